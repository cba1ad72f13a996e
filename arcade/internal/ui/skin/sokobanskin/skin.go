// Package sokobanskin is the skin of Sokoban.
package sokobanskin

import (
	"ssh-arcade/arcade/internal/ui/skin"
	"ssh-arcade/arcade/internal/workshop"
	"ssh-arcade/games/grid"
	"ssh-arcade/levels"
)

// Skin is that of Sokoban.
var Skin = skin.Define(skin.Skin{
	Game: levels.Sokoban, Style: &style,
	Sample: []grid.Tile{grid.Wall, grid.Player, grid.Box, grid.Goal, grid.BoxOnGoal, grid.Wall},
	About:  "Push every box onto a goal. No pulling!",
	Run:    "walk until something is in the way", ToGo: "Boxes to go",
	Help: []skin.Term{
		{Name: "Aim", Text: "Push every box onto a goal. You push one box at a time, and can never pull."},
		{Name: "Score", Text: "Moves and pushes. Undone moves and bumps into walls do not count. Par is the fewest moves known."},
		{Name: "Undo", Text: "u undoes and y redoes. r goes back to the start, and u undoes that too. After a win, u steps back in to improve on it."},
		{Name: "Picking", Text: "Click a box, and then where it is to go; or a square, to walk there. " +
			"p does the same by keys. Neither is help, nor are bookmarks or your own best."},
		{Name: "Pasting", Text: "A pasted LURD route is played from where you stand, as one action to undo. " +
			"A win that has pasted moves goes on the assisted board."},
		{Name: "Saving", Text: "With an SSH key or a return code, your position is kept when you leave, undo history and all."},
		{Name: "Lost", Text: "When a push makes the level unwinnable, the game says so. z then undoes to the last position not known to be lost."},
		{Name: "Hints", Text: "t shows the next push. Your later runs on that level then go on its assisted board."},
	},
	Bench: &bench,
	Starts: []skin.Start{{
		Name: "New Sokoban level", About: "An empty warehouse. Add boxes and goals.",
		Draft: func() workshop.Draft { return workshop.Blank(levels.Sokoban) },
	}},
	Tools: []skin.Tool{
		{Key: "m", Label: "player", Help: "move the player here", Apply: skin.Mover(grid.Player)},
		{Key: "b", Label: "box", Help: "add or remove a box", Apply: workshop.Draft.BoxToggled},
		{Key: "g", Label: "goal", Help: "add or remove a goal", Apply: workshop.Draft.GoalToggled},
	},
})
