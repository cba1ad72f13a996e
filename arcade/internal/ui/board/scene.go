package board

import (
	"cmp"

	"ssh-arcade/arcade/internal/ui/theme"
	"ssh-arcade/games"
	"ssh-arcade/games/grid"
	"ssh-arcade/levels"
)

// Of returns the scene of a position. If moved is set, last is the move that led to it.
func Of(level games.Level, state games.State, last games.Move, moved bool) Scene {
	width, height := level.Size()
	facing := last.Dir
	if !moved {
		facing = restingDir(state.Tile, state.Player())
	}
	tile := state.Tile
	if state.Won() && level.Start().Tile(state.Player()) == grid.Granary {
		tile = func(p grid.Point) grid.Tile { // the mouse has gone in
			if p == state.Player() {
				return grid.Granary
			}
			return state.Tile(p)
		}
	}
	return OfTiles(level.Rules(), width, height, tile, state.Player(), facing)
}

// AtStart returns the scene of a level before the first move.
func AtStart(level games.Level) Scene { return Of(level, level.Start(), games.Move{}, false) }

// OfTiles returns the scene of any tiles, with the player at a square and facing a way.
func OfTiles(game *games.Rules, width, height int, tile func(grid.Point) grid.Tile, player grid.Point, facing grid.Dir) Scene {
	corner := grid.Point{X: width - 2, Y: height - 2}
	bigGranary := tile(corner) == grid.Granary && tile(corner.Step(grid.Right)) == grid.Wall &&
		tile(corner.Step(grid.Down)) == grid.Wall && tile(corner.Step(grid.Right).Step(grid.Down)) == grid.Wall
	hasBody, body := tile(player) == grid.Mouse, player.Step(facing.Opposite())
	return Scene{Game: game, Width: width, Height: height, Focus: player, Look: func(p grid.Point) theme.Look {
		switch t := tile(p); {
		case t == grid.Mouse:
			return theme.MouseHead + theme.Look(facing)
		case hasBody && p == body && t == grid.Floor:
			return theme.MouseBody + theme.Look(facing)
		case bigGranary && p.X >= corner.X && p.Y >= corner.Y:
			return theme.BigGranary + theme.Look(p.X-corner.X+2*(p.Y-corner.Y))
		default:
			return theme.Look(t)
		}
	}}
}

// OfGrid returns the scene of tiles that need not be a legal level.
func OfGrid(game *games.Rules, tiles *grid.Grid) Scene {
	var player grid.Point
	for _, p := range tiles.Find(grid.Mouse, grid.Player, grid.PlayerOnGoal) {
		player = p
	}
	width, height := tiles.Size()
	return OfTiles(game, width, height, tiles.Tile, player, restingDir(tiles.Tile, player))
}

// restingDir turns a mouse that has not moved yet so that its body has room.
func restingDir(tile func(grid.Point) grid.Tile, at grid.Point) grid.Dir {
	for _, d := range [...]grid.Dir{grid.Right, grid.Left, grid.Down, grid.Up} {
		if tile(at.Step(d.Opposite())) == grid.Floor {
			return d
		}
	}
	return grid.Right
}

// Fogged returns the scene of a maze that is not to be seen yet: its outline,
// the mouse and the granary.
func Fogged(level games.Level) Scene {
	width, height := level.Size()
	start := level.Start()
	mouse := start.Player()
	scene := OfTiles(level.Rules(), width, height, func(p grid.Point) grid.Tile {
		switch t := start.Tile(p); {
		case t == grid.Mouse || t == grid.Granary:
			return t
		case p.X == 0 || p.Y == 0 || p.X == width-1 || p.Y == height-1:
			return grid.Wall
		default:
			return grid.Floor
		}
	}, mouse, grid.Right)
	return scene.With(func(_ grid.Point, look theme.Look) theme.Look {
		if look == theme.Look(grid.Floor) {
			return theme.Fog
		}
		return look
	})
}

// With returns the scene with some of its looks changed.
func (s Scene) With(change func(grid.Point, theme.Look) theme.Look) Scene {
	look := s.Look
	s.Look = func(p grid.Point) theme.Look { return change(p, look(p)) }
	return s
}

// Caption returns what heads a level's screen: its name and title, and its author's credit.
func Caption(level levels.Info) (title, credit string) {
	switch {
	case level.ID.Pack == "":
		title = cmp.Or(level.Title, "Untitled")
	case level.Title == "":
		title = level.ID.String()
	default:
		title = level.ID.String() + " · " + level.Title
	}
	if level.Author != "" {
		credit = "by " + level.Credit()
	}
	return title, credit
}

var samples = map[string][]grid.Tile{
	"sokoban": {grid.Wall, grid.Player, grid.Box, grid.Goal, grid.BoxOnGoal, grid.Wall},
	"maze":    {grid.Wall, grid.Floor, grid.Mouse, grid.Floor, grid.Granary, grid.Wall},
}

// Sample returns a row of a game's tiles, to show them off.
func Sample(game *games.Rules) Scene {
	row := grid.New(len(samples[game.Name]), 1, grid.Void)
	for x, tile := range samples[game.Name] {
		row.Set(grid.Point{X: x}, tile)
	}
	return OfGrid(game, row)
}
