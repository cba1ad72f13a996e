package generate

import "ssh-arcade/games/grid"

// A frame is the rectangle inside the outer wall.
type frame struct {
	width, height int
	stride        uint
	all           squares
}

func newFrame(width, height int) *frame {
	f := &frame{width: width, height: height, stride: uint(width + 1)}
	f.all = f.rectangle(0, 0, width, height)
	return f
}

// rectangle returns as much of a rectangle as is within the frame.
func (f *frame) rectangle(left, top, width, height int) (s squares) {
	var row squares
	for x := max(left, 0); x < min(left+width, f.width); x++ {
		row = row.or(only(f.square(x, max(top, 0))))
	}
	for y := max(top, 0); y < min(top+height, f.height); y++ {
		s, row = s.or(row), row.ahead(f.stride)
	}
	return s
}

func (f *frame) square(x, y int) int { return y*int(f.stride) + x }

func (f *frame) place(square int) (x, y int) { return square % int(f.stride), square / int(f.stride) }

// offset is what a step adds to a square.
func (f *frame) offset(d grid.Dir) int {
	return [...]int{grid.Up: -int(f.stride), grid.Right: 1, grid.Down: int(f.stride), grid.Left: -1}[d]
}

// step moves every square one way. Some may leave the frame.
func (f *frame) step(s squares, d grid.Dir) squares {
	if by := f.offset(d); by > 0 {
		return s.ahead(uint(by))
	}
	return s.back(uint(-f.offset(d)))
}

// beside returns the squares next to any of s. Some may be outside the frame.
func (f *frame) beside(s squares) squares {
	return s.ahead(1).or(s.back(1)).or(s.ahead(f.stride)).or(s.back(f.stride))
}

// around returns s with every square of the frame that touches it, if only at a corner.
func (f *frame) around(s squares) squares {
	s = s.or(s.ahead(1)).or(s.back(1))
	return s.or(s.ahead(f.stride)).or(s.back(f.stride)).and(f.all)
}

// between returns the squares that have a on one side and b on the other.
func (f *frame) between(a, b squares) (gaps squares) {
	for _, d := range grid.Dirs() {
		gaps = gaps.or(f.step(a, d).and(f.step(b, d.Opposite())))
	}
	return gaps.and(f.all)
}

// flood returns the part of open that can be walked to from a square within it.
func (f *frame) flood(from int, open squares) squares {
	reach, stride := only(from), f.stride
	for {
		wider := reach.or(reach.ahead(1).or(reach.back(1)).and(open))
		wider = wider.or(wider.ahead(stride).or(wider.back(stride)).and(open))
		if wider == reach {
			return reach
		}
		reach = wider
	}
}

// distances returns how many steps each square of open is from the nearest of some squares.
func (f *frame) distances(from, open squares) (steps [maxSquares]uint8) {
	for ring, n := from, uint8(0); !ring.empty(); n++ {
		for square := range ring.each {
			steps[square] = n
		}
		open = open.without(ring)
		ring = f.beside(ring).and(open)
	}
	return steps
}

// nooks returns the squares of floor with fewer than two ways out.
func (f *frame) nooks(floor squares) squares {
	var once, twice squares
	for _, d := range grid.Dirs() {
		open := f.step(floor, d)
		twice = twice.or(once.and(open))
		once = once.or(open)
	}
	return floor.without(twice)
}

// corners counts the outer corners of a shape: four for a rectangle, and more
// the more ragged it is.
func (f *frame) corners(s squares) int {
	count := 0
	for _, d := range grid.Dirs() {
		count += s.without(f.step(s, d)).without(f.step(s, (d+1)%4)).count()
	}
	return count
}

// pinches counts the places where two squares of floor touch only at a corner.
func (f *frame) pinches(floor squares) int {
	below := f.step(floor, grid.Up)
	count := 0
	for _, d := range []grid.Dir{grid.Left, grid.Right} {
		count += floor.and(f.step(below, d)).without(below).without(f.step(floor, d)).count()
	}
	return count
}

// pairs counts the places where two of the squares are side by side.
func (f *frame) pairs(s squares) int {
	return s.and(s.ahead(1)).count() + s.and(s.ahead(f.stride)).count()
}

// pillars counts the pieces of wall that a connected floor surrounds, by Euler's
// formula.
func (f *frame) pillars(floor squares) int {
	across := floor.and(floor.ahead(1))
	return 1 - floor.count() + f.pairs(floor) - across.and(across.ahead(f.stride)).count()
}
