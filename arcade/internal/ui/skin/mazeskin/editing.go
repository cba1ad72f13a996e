package mazeskin

import (
	"math/rand/v2"

	"ssh-arcade/arcade/internal/ui/skin"
	"ssh-arcade/arcade/internal/workshop"
	"ssh-arcade/games/grid"
	"ssh-arcade/levels"
)

var starts = []skin.Start{
	{Name: "New blank maze", About: "An empty field to plant hedges in.", Draft: func() workshop.Draft { return workshop.Blank(levels.Maze) }},
	{Name: "New random maze", About: "A generated maze to make your own.", Draft: randomDraft},
}

var tools = []skin.Tool{
	{Key: "m", Label: "mouse", Help: "move the mouse here", Apply: skin.Mover(grid.Mouse)},
	{Key: "g", Label: "granary", Help: "move the granary here", Apply: skin.Mover(grid.Granary)},
}

func randomDraft() workshop.Draft {
	board, err := levels.Maze.Endless[0].Make(rand.Uint64())
	if err != nil {
		return workshop.Blank(levels.Maze)
	}
	return workshop.CopyOf("", board)
}
