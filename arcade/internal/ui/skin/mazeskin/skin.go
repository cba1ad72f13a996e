// Package mazeskin is the skin of the maze, with the screen that shows a maze's routes.
package mazeskin

import (
	"ssh-arcade/arcade/internal/ui/skin"
	"ssh-arcade/arcade/internal/ui/sprite"
	"ssh-arcade/games/grid"
	"ssh-arcade/levels"
)

// Skin is that of the maze.
var Skin = skin.Define(skin.Skin{
	Game: levels.Maze, Style: &style, Dress: dress,
	Sample: []grid.Tile{grid.Wall, grid.Floor, grid.Mouse, grid.Floor, grid.Granary, grid.Wall},
	About:  "Run for the granary before time is up.",
	Run:    "run to the next junction", Aim: "Reach the granary", TimeUp: "The mouse goes hungry.",
	Lost: skin.Term{Name: "Caught", Text: "The cat has the mouse. It moves only when you do, so there is time to think."},
	Help: help, Study: newRoutes, Starts: starts, Tools: tools,
})

// dress makes the mouse two squares long, and a granary in the corner four squares large.
func dress(tiles skin.Tiles) func(grid.Point) sprite.Look {
	at, facing := tiles.At, tiles.Facing
	if tiles.Won {
		at = func(p grid.Point) grid.Tile { // the mouse has gone in
			if p == tiles.Player {
				return grid.Granary
			}
			return tiles.At(p)
		}
	}
	if !tiles.Moved {
		facing = restingDir(at, tiles.Player)
	}
	corner := grid.Point{X: tiles.Width - 2, Y: tiles.Height - 2}
	inCorner := at(corner) == grid.Granary && at(corner.Step(grid.Right)) == grid.Wall &&
		at(corner.Step(grid.Down)) == grid.Wall && at(corner.Step(grid.Right).Step(grid.Down)) == grid.Wall
	hasBody, body := at(tiles.Player) == grid.Mouse, tiles.Player.Step(facing.Opposite())
	return func(p grid.Point) sprite.Look {
		switch t := at(p); {
		case t == grid.Mouse:
			return mouseHead + sprite.Look(facing)
		case hasBody && p == body && isOpen(t):
			return mouseBody + sprite.Look(facing)
		case inCorner && p.X >= corner.X && p.Y >= corner.Y:
			return bigGranary + sprite.Look(p.X-corner.X+2*(p.Y-corner.Y))
		default:
			return sprite.Of(t)
		}
	}
}

func isOpen(t grid.Tile) bool { return t == grid.Floor || t == grid.Unseen }

// restingDir turns a mouse that has not moved yet so that its body has room.
func restingDir(tile func(grid.Point) grid.Tile, at grid.Point) grid.Dir {
	for _, d := range [...]grid.Dir{grid.Right, grid.Left, grid.Down, grid.Up} {
		if isOpen(tile(at.Step(d.Opposite()))) {
			return d
		}
	}
	return grid.Right
}
