package generate

import (
	"math/bits"

	"ssh-arcade/games/grid"
)

// squares is a set of squares inside the outer wall, one to a bit, row by row.
// A spare bit ends each row, so that a shift never carries a square into the next.
type squares uint64

const maxSquares = 64

func (s squares) count() int { return bits.OnesCount64(uint64(s)) }

func (s squares) first() squares { return s & -s }

// each yields the squares one by one.
func (s squares) each(yield func(squares) bool) {
	for ; s != 0; s &= s - 1 {
		if !yield(s.first()) {
			return
		}
	}
}

// A frame is the rectangle inside the outer wall.
type frame struct {
	width, height int
	stride        uint
	all           squares
}

func newFrame(width, height int) frame {
	f := frame{width: width, height: height, stride: uint(width + 1)}
	for y := range height {
		f.all |= (1<<width - 1) << (y * (width + 1))
	}
	return f
}

// point places a square on the board, outer wall included.
func (f frame) point(square squares) grid.Point {
	bit := bits.TrailingZeros64(uint64(square))
	return grid.Point{X: bit%int(f.stride) + 1, Y: bit/int(f.stride) + 1}
}

// step moves every square one way. Some may leave the frame.
func (f frame) step(s squares, d grid.Dir) squares {
	switch d {
	case grid.Up:
		return s >> f.stride
	case grid.Right:
		return s << 1
	case grid.Down:
		return s << f.stride
	default:
		return s >> 1
	}
}

// beside returns the squares next to any of s. Some may be outside the frame.
func (f frame) beside(s squares) squares {
	stride := f.stride % maxSquares // spares the check on each shift
	return s<<1 | s>>1 | s<<stride | s>>stride
}

// flood returns the part of open that can be walked to from a set within it.
func (f frame) flood(from, open squares) squares {
	for {
		wider := from | f.beside(from)&open
		if wider == from {
			return from
		}
		from = wider
	}
}

// nooks returns the squares of floor with fewer than two ways out.
func (f frame) nooks(floor squares) squares {
	var once, twice squares
	for _, d := range grid.Dirs() {
		open := f.step(floor, d)
		twice |= once & open
		once |= open
	}
	return floor &^ twice
}

// corners counts the outer corners of a shape: four for a rectangle, and more
// the more ragged it is.
func (f frame) corners(s squares) int {
	count := 0
	for _, d := range grid.Dirs() {
		count += (s &^ f.step(s, d) &^ f.step(s, (d+1)%4)).count()
	}
	return count
}

// pinches counts the places where two squares of floor touch only at a corner.
func (f frame) pinches(floor squares) int {
	below := f.step(floor, grid.Up)
	count := 0
	for _, d := range []grid.Dir{grid.Left, grid.Right} {
		count += (floor & f.step(below, d) &^ below &^ f.step(floor, d)).count()
	}
	return count
}

// pillars counts the pieces of wall that a connected floor surrounds, by Euler's
// formula.
func (f frame) pillars(floor squares) int {
	across, down := floor&(floor<<1), floor&(floor<<f.stride)
	blocks := across & (across << f.stride)
	return 1 - floor.count() + across.count() + down.count() - blocks.count()
}
