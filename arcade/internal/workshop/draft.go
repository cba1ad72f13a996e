package workshop

import (
	"cmp"
	"fmt"
	"math/rand/v2"

	"ssh-arcade/arcade/internal/player"
	"ssh-arcade/games"
	"ssh-arcade/games/grid"
	"ssh-arcade/levels"
)

// Draft is a level in the making, which need not be legal. It is a value: its
// edits return a new draft, and never change Tiles in place.
type Draft struct {
	ID    int64
	Owner player.ID
	// Number is the N of draft/N. The store gives it.
	Number int
	Game   *levels.Game
	Title  string
	// Author is the one that an uploaded file names, if any.
	Author string
	levels.Settings
	Tiles *grid.Grid
	// Proof is the author's last winning route. An edit may have outdated it.
	Proof string
}

// Blank returns what a game's new levels start from.
func Blank(game *levels.Game) Draft {
	return Draft{ID: rand.Int64(), Game: game, Tiles: game.Editor.Blank()}
}

// CopyOf returns a new draft with a level's board.
func CopyOf(title string, board games.Level) Draft {
	d := Draft{ID: rand.Int64(), Game: levels.GameOf(board), Title: title}
	if open := d.Game.Editor.Open; open != nil {
		d.Tiles, d.Settings = open(board)
		return d
	}
	width, height := board.Size()
	d.Tiles = grid.New(width, height, grid.Floor)
	for p := range d.Tiles.All {
		if t := board.Start().Tile(p); t != grid.Void {
			d.Tiles.Set(p, t)
		}
	}
	return d
}

// Size returns about how many bytes the draft takes, in memory or stored.
func (d Draft) Size() int {
	width, height := d.Tiles.Size()
	return width*height + len(d.Proof) + 300
}

// SizeOf adds up the sizes of drafts.
func SizeOf(drafts []Draft) (bytes int) {
	for _, d := range drafts {
		bytes += d.Size()
	}
	return bytes
}

// Name returns the draft's title, or a stand-in.
func (d Draft) Name() string { return cmp.Or(d.Title, "Untitled") }

// Level returns the draft as a level, or what keeps it from being a legal one.
func (d Draft) Level() (levels.Level, error) {
	board, err := d.Game.Editor.Build(d.Tiles, d.Settings)
	if err != nil {
		return levels.Level{}, err
	}
	return levels.Describe(levels.ID{}, d.Name(), d.Author, board), nil
}

// Info describes the draft under its name, draft/N.
func (d Draft) Info() levels.Info {
	level, _ := d.Level()
	info := level.Info
	info.ID, info.Game, info.Title = levels.ID{Pack: DraftPack, Number: d.Number}, d.Game, d.Name()
	info.Width, info.Height = d.Tiles.Size()
	return info
}

// Resized returns the draft at another size, anchored at the top left. A wall
// all round stays all round, and the pieces that there is one of stay on the board.
func (d Draft) Resized(width, height int) (Draft, error) {
	const minSide = 4
	if width < minSide || height < minSide || width > grid.MaxSide || height > grid.MaxSide {
		return d, fmt.Errorf("each side must be from %d to %d", minSide, grid.MaxSide)
	}
	old, walled := d.Tiles, true
	for p, t := range old.All {
		walled = walled && (t == grid.Wall || !old.OnEdge(p))
	}
	margin := 0
	d.Tiles = grid.New(width, height, grid.Floor)
	if walled {
		d.Tiles, margin = levels.WalledRoom(width, height), 1
	}
	for p, t := range old.All {
		if !walled || !old.OnEdge(p) && !d.Tiles.OnEdge(p) {
			d.Tiles.Set(p, t)
		}
	}
	for _, from := range old.Find(grid.Granary, grid.Mouse, grid.Player, grid.PlayerOnGoal) {
		to := grid.Point{X: min(from.X, width-1-margin), Y: min(from.Y, height-1-margin)}
		if to == from {
			continue
		}
		if IsPiece(d.Tiles.Tile(to)) { // the other piece is there; a side of 4 leaves room beside it
			to.X--
			if to.X < margin {
				to.X += 2
			}
		}
		d.Tiles.Set(to, withoutGoal(old.Tile(from)))
	}
	return d, nil
}
