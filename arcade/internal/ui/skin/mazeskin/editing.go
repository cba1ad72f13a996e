package mazeskin

import (
	"math/rand/v2"

	"ssh-arcade/arcade/internal/ui/skin"
	"ssh-arcade/arcade/internal/workshop"
	"ssh-arcade/games/grid"
	"ssh-arcade/games/maze"
	"ssh-arcade/levels"
)

var starts = []skin.Start{
	{Name: "New blank maze", About: "An empty field to plant hedges in.", Draft: func() workshop.Draft { return workshop.Blank(levels.Maze) }},
	{Name: "New random maze", About: "A generated maze to make your own.", Draft: randomDraft},
}

var tools = []skin.Tool{
	{Key: "m", Label: "mouse", Help: "move the mouse here", Apply: skin.Mover(grid.Mouse)},
	{Key: "g", Label: "granary", Help: "move the granary here", Apply: skin.Mover(grid.Granary)},
	{Key: "o", Label: "cheese", Help: "put cheese here, or take it away", Apply: toggler(grid.Cheese, false)},
	{Key: "e", Label: "cat", Help: "put the cat here, or take it away", Apply: toggler(grid.Cat, true)},
	{Key: "v", Label: "dark", Help: "make the maze dark, see further in it, or light it again", Apply: nextRadius},
}

func toggler(tile grid.Tile, single bool) func(workshop.Draft, grid.Point) (workshop.Draft, bool) {
	return func(d workshop.Draft, at grid.Point) (workshop.Draft, bool) { return d.Toggled(tile, at, single) }
}

// nextRadius starts at 2, the least that goes with a cat.
func nextRadius(d workshop.Draft, _ grid.Point) (workshop.Draft, bool) {
	d.Dark = max(d.Dark+1, 2) % (maze.MaxDark + 1)
	return d, true
}

func randomDraft() workshop.Draft {
	board, err := levels.Maze.Endless[0].Make(rand.Uint64())
	if err != nil {
		return workshop.Blank(levels.Maze)
	}
	return workshop.CopyOf("", board)
}
