// Package mazeskin is the skin of the maze, with the screen that shows a maze's routes.
package mazeskin

import (
	"ssh-arcade/arcade/internal/ui/skin"
	"ssh-arcade/games/grid"
	"ssh-arcade/levels"
)

// Skin is that of the maze.
var Skin = skin.Define(skin.Skin{
	Game: levels.Maze, Style: &style, Dress: dress, Rest: rest,
	Sample: []grid.Tile{grid.Wall, grid.Floor, grid.Mouse, grid.Floor, grid.Granary, grid.Wall},
	About:  "Run for the granary before time is up.",
	Run:    "run to the next junction", Aim: "Reach the granary", TimeUp: "The mouse goes hungry.",
	ToGo: "Cheese to go",
	Lost: skin.Term{Name: "Caught", Text: "The cat has the mouse. It moves only when you do, so there is time to think."},
	Help: help, Study: newRoutes, Starts: starts, Tools: tools,
})
