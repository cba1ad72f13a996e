package generate

import "slices"

// A symmetry lists the ways in which a frame is laid on itself, the first of which moves nothing.
type symmetry [][maxSquares]uint8

// A motion says where a square goes, in a frame whose last square is at right and bottom.
type motion func(x, y, right, bottom int) (int, int)

func mirror(x, y, right, _ int) (int, int)        { return right - x, y }
func flip(x, y, _, bottom int) (int, int)         { return x, bottom - y }
func halfTurn(x, y, right, bottom int) (int, int) { return right - x, bottom - y }
func turnRight(x, y, right, _ int) (int, int)     { return right - y, x }
func turnLeft(x, y, _, bottom int) (int, int)     { return y, bottom - x }
func stay(x, y, _, _ int) (int, int)              { return x, y }

func newSymmetry(f *frame, motions ...motion) symmetry {
	s := make(symmetry, 1+len(motions))
	for i, move := range append([]motion{stay}, motions...) {
		for square := range f.all.each {
			x, y := f.place(square)
			s[i][square] = uint8(f.square(move(x, y, f.width-1, f.height-1)))
		}
	}
	return s
}

// randomSymmetry chooses among those that suit the frame and the number of boxes.
func randomSymmetry(s site) symmetry {
	switch {
	case s.boxes%4 == 0 && s.width == s.height:
		return newSymmetry(s.frame, turnRight, halfTurn, turnLeft)
	case s.boxes%4 == 0:
		return newSymmetry(s.frame, mirror, halfTurn, flip)
	case s.boxes%2 == 0 && s.below(2) == 0:
		return newSymmetry(s.frame, halfTurn)
	default:
		return newSymmetry(s.frame, mirror)
	}
}

// of returns some squares together with their images.
func (s symmetry) of(some squares) squares {
	all := some
	for i := 1; i < len(s); i++ {
		for square := range some.each {
			all = all.or(only(int(s[i][square])))
		}
	}
	return all
}

// pulls appends a pull and each different image of it.
func (s symmetry) pulls(p pull, to []pull) []pull {
	to = append(to, p)
	for i := 1; i < len(s); i++ {
		if image := (pull{s[i][p.from], s[i][p.to]}); !slices.Contains(to, image) {
			to = append(to, image)
		}
	}
	return to
}
