package workshop

import (
	"cmp"
	"fmt"
	"math/rand/v2"
	"time"

	"ssh-arcade/arcade/internal/player"
	"ssh-arcade/games"
	"ssh-arcade/games/grid"
	"ssh-arcade/games/maze"
	"ssh-arcade/games/sokoban"
	"ssh-arcade/levels"
)

// Draft is a level in the making, which need not be legal. It is a value: its
// edits return a new draft, and never change Tiles in place.
type Draft struct {
	ID    int64
	Owner player.ID
	// Number is the N of draft/N. The store gives it.
	Number int
	Game   *games.Rules
	Title  string
	// Author is the one that an uploaded file names, if any.
	Author string
	// Limit is a maze's own time limit, or zero.
	Limit time.Duration
	Tiles *grid.Grid
	// Proof is the author's last winning route. An edit may have outdated it.
	Proof string
	// Origin is the level that the draft was copied from, if any.
	Origin levels.Key
}

// DraftAlphabet spells the tiles of any draft.
var DraftAlphabet = grid.Alphabet{
	grid.Floor: '-', grid.Wall: '#', grid.Goal: '.', grid.Box: '$', grid.BoxOnGoal: '*',
	grid.Player: '@', grid.PlayerOnGoal: '+', grid.Mouse: 'M', grid.Granary: 'G',
}

// Blank returns an empty walled room with a game's pieces in it.
func Blank(game *games.Rules) Draft {
	if game == maze.Rules() {
		tiles := room(19, 9)
		tiles.Set(grid.Point{X: 9, Y: 4}, grid.Mouse)
		tiles.Set(grid.Point{X: 17, Y: 7}, grid.Granary)
		return Draft{ID: rand.Int64(), Game: game, Tiles: tiles}
	}
	tiles := room(9, 7)
	tiles.Set(grid.Point{X: 2, Y: 3}, grid.Player)
	return Draft{ID: rand.Int64(), Game: game, Tiles: tiles}
}

func room(width, height int) *grid.Grid {
	tiles := grid.New(width, height, grid.Floor)
	for p := range tiles.All {
		if onEdge(tiles, p) {
			tiles.Set(p, grid.Wall)
		}
	}
	return tiles
}

func onEdge(tiles *grid.Grid, p grid.Point) bool {
	width, height := tiles.Size()
	return p.X == 0 || p.Y == 0 || p.X == width-1 || p.Y == height-1
}

// CopyOf returns a new draft with a level's board.
func CopyOf(title string, board games.Level) Draft {
	d := Draft{ID: rand.Int64(), Game: board.Rules(), Title: title}
	width, height := board.Size()
	d.Tiles = grid.New(width, height, grid.Floor)
	for p := range d.Tiles.All {
		if t := board.Start().Tile(p); t != grid.Void {
			d.Tiles.Set(p, t)
		}
	}
	if m, isMaze := board.(*maze.Level); isMaze {
		d.Limit = m.OwnLimit()
	}
	return d
}

// ParseUnfinished reads a Sokoban draft as DraftAlphabet spells it, legal or not.
func ParseUnfinished(title, text string) (Draft, bool) {
	tiles, err := DraftAlphabet.Parse(text)
	if err != nil || len(tiles.Find(grid.Player, grid.PlayerOnGoal)) != 1 || len(tiles.Find(grid.Void, grid.Mouse, grid.Granary)) > 0 {
		return Draft{}, false
	}
	return Draft{ID: rand.Int64(), Game: sokoban.Rules(), Title: title, Tiles: tiles}, true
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
	var (
		board games.Level
		err   error
	)
	if d.Game == maze.Rules() {
		board, err = maze.New(d.Tiles, d.Limit)
	} else {
		board, err = sokoban.New(d.Tiles)
	}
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
		walled = walled && (t == grid.Wall || !onEdge(old, p))
	}
	margin := 0
	if d.Tiles = grid.New(width, height, grid.Floor); walled {
		d.Tiles, margin = room(width, height), 1
	}
	for p, t := range old.All {
		if !walled || !onEdge(old, p) && !onEdge(d.Tiles, p) {
			d.Tiles.Set(p, t)
		}
	}
	for _, from := range old.Find(grid.Granary, grid.Mouse, grid.Player, grid.PlayerOnGoal) {
		to := grid.Point{X: min(from.X, width-1-margin), Y: min(from.Y, height-1-margin)}
		if to == from {
			continue
		}
		if IsPiece(d.Tiles.Tile(to)) { // the other piece is there; a side of 4 leaves room beside it
			if to.X--; to.X < margin {
				to.X += 2
			}
		}
		d.Tiles.Set(to, withoutGoal(old.Tile(from)))
	}
	return d, nil
}
