package main

import (
	"slices"

	"ssh-arcade/games/grid"
	"ssh-arcade/levels/internal/mazepack/layout"
)

// A recipe and a seed make a maze.
type recipe struct {
	title string
	seed  uint64
	plan  layout.Plan
	with  extras
}

// extras say how a maze differs from a plain one with its ends far apart.
type extras struct {
	central bool // the granary is in the middle
	cheese  int  // pieces
	cat     bool
	sight   int // the radius of a dark maze
}

// plan spells a layout in one short line.
func plan(width, height int, outline layout.Outline, texture layout.Texture, loops int, more ...option) layout.Plan {
	p := layout.Plan{Width: width, Height: height, Outline: outline, Texture: texture, Loops: loops}
	for _, set := range more {
		set(&p)
	}
	return p
}

type option func(*layout.Plan)

func mirrored(p *layout.Plan)  { p.Symmetry = layout.Mirrored }
func turned(p *layout.Plan)    { p.Symmetry = layout.Turned }
func quartered(p *layout.Plan) { p.Symmetry = layout.Quartered }
func rooms(n int) option       { return func(p *layout.Plan) { p.Rooms = n } }

// furnish puts the granary, the mouse, the cheese and the cat on the floor.
func (e extras) furnish(tiles *grid.Grid, dice layout.Dice) {
	floor := tiles.Find(grid.Floor)
	width, height := tiles.Size()
	center := grid.Point{X: width / 2, Y: height / 2}
	granary := farFrom(tiles, dice, dice.Pick(floor))
	if e.central {
		granary = slices.MinFunc(floor, func(a, b grid.Point) int { return a.Beeline(center) - b.Beeline(center) })
	}
	mouse := farFrom(tiles, dice, granary)
	tiles.Set(granary, grid.Granary)
	tiles.Set(mouse, grid.Mouse)
	taken := []grid.Point{granary, mouse}
	for range e.cheese {
		piece := farFrom(tiles, dice, taken...)
		tiles.Set(piece, grid.Cheese)
		taken = append(taken, piece)
	}
	if e.cat {
		tiles.Set(dice.Pick(tiles.Find(grid.Floor)), grid.Cat)
	}
}

// farFrom picks one of the fifth of all squares that are the longest walk from the others.
func farFrom(tiles *grid.Grid, dice layout.Dice, others ...grid.Point) grid.Point {
	reached := tiles.Flood(tiles.Open, others...).Reached
	return dice.Pick(reached[len(reached)*4/5:])
}
