// Package routes lists, counts and searches for the routes through a maze.
//
// A route is a walk from the mouse to the granary that visits no square twice,
// spelled in lower-case LURD notation. With cheese or a cat, it is a shortest walk that wins.
package routes

import (
	"ssh-arcade/games/grid"
	"ssh-arcade/games/maze"
)

// A board numbers a maze's squares row by row, with a margin of wall all round
// so that a step from an open square needs no bounds check.
type board struct {
	width          int32
	open           []bool
	mouse, granary int32
	strides        [4]int32 // by direction
}

func newBoard(level *maze.Level) *board {
	width, height := level.Size()
	row := int32(width + 2)
	b := &board{
		width:   row,
		open:    make([]bool, (width+2)*(height+2)),
		strides: [4]int32{grid.Up: -row, grid.Right: 1, grid.Down: row, grid.Left: -1},
	}
	for y := range height {
		for x := range width {
			p := grid.Point{X: x, Y: y}
			b.open[b.square(p)] = level.Open(p)
		}
	}
	b.mouse, b.granary = b.square(level.Mouse()), b.square(level.Granary())
	return b
}

func (b *board) square(p grid.Point) int32 { return int32(p.Y+1)*b.width + int32(p.X+1) }
