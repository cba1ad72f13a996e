package board

import (
	"cmp"

	"ssh-arcade/arcade/internal/play"
	"ssh-arcade/arcade/internal/ui/skin"
	"ssh-arcade/arcade/internal/ui/sprite"
	"ssh-arcade/games/grid"
	"ssh-arcade/levels"
)

// Scene is a board to draw.
type Scene struct {
	Style         *sprite.Style
	Width, Height int
	// Focus is the square that scrolling keeps in view.
	Focus  grid.Point
	Player grid.Point
	Facing grid.Dir
	Tile   func(grid.Point) grid.Tile
	Look   func(grid.Point) sprite.Look
	Rivals []Rival
	// Walled is set if there is nothing but wall on the outermost squares.
	Walled bool
}

// Of returns the scene of a position.
func Of(level levels.Info, at play.Position) Scene {
	scene := OfTiles(level.Game, skin.Tiles{
		Width: level.Width, Height: level.Height, At: at.State.Tile, Player: at.State.Player(),
		Facing: at.Last.Dir, Moved: at.Score.Moves > 0, Won: at.State.Won(),
	})
	scene.Walled = scene.Style.ThinRim && walled(scene)
	return scene
}

// AtStart returns the scene of a level before the first move.
func AtStart(level levels.Level) Scene {
	return Of(level.Info, play.Position{State: level.Board.Start()})
}

// OfTiles returns the scene of any tiles.
func OfTiles(game *levels.Game, tiles skin.Tiles) Scene {
	s := skin.Of(game)
	scene := Scene{
		Style: s.Style, Width: tiles.Width, Height: tiles.Height,
		Focus: tiles.Player, Player: tiles.Player, Facing: tiles.Facing, Tile: tiles.At,
	}
	switch {
	case tiles.Moved:
	case s.Rest != nil:
		scene.Facing = s.Rest(tiles)
	default:
		scene.Facing = grid.Down
	}
	if s.Dress != nil {
		scene.Look = s.Dress(tiles)
	} else {
		scene.Look = func(p grid.Point) sprite.Look { return sprite.Of(tiles.At(p)) }
	}
	return scene
}

// OfGrid returns the scene of tiles that need not be a legal level.
func OfGrid(game *levels.Game, tiles *grid.Grid) Scene {
	width, height := tiles.Size()
	return OfTiles(game, skin.Tiles{Width: width, Height: height, At: tiles.Tile, Player: tiles.Player()})
}

// With returns the scene with some of its looks changed.
func (s Scene) With(change func(grid.Point, sprite.Look) sprite.Look) Scene {
	look := s.Look
	s.Look = func(p grid.Point) sprite.Look { return change(p, look(p)) }
	return s
}

// Caption returns what heads a level's screen: its name and title, and its author's credit.
func Caption(level levels.Info) (title, credit string) {
	switch {
	case level.ID.Pack == "":
		title = cmp.Or(level.Title, "Untitled")
	case level.OwnTitle() == "":
		title = level.ID.String()
	default:
		title = level.ID.String() + " · " + level.Title
	}
	if level.Credit() != "" {
		credit = "by " + level.Credit()
	}
	return title, credit
}

// Sample returns a row of a game's tiles, to show them off.
func Sample(game *levels.Game) Scene {
	row := grid.New(len(skin.Of(game).Sample), 1, grid.Void)
	for x, tile := range skin.Of(game).Sample {
		row.Set(grid.Point{X: x}, tile)
	}
	return OfGrid(game, row)
}
