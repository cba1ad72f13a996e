package maze

import (
	"iter"

	"ssh-arcade/games/grid"
)

const bandRows = 16

// squares is a set of squares, in bands of rows. Copies share the bands that
// neither has changed, so a step in the largest maze copies no more than in a small one.
type squares [(grid.MaxSide + 1) / bandRows]*band

type band [bandRows][(grid.MaxSide + 1) / 64]uint64

func (s *squares) has(p grid.Point) bool {
	b := s[p.Y/bandRows]
	return b != nil && b[p.Y%bandRows][p.X/64]&(1<<(p.X%64)) != 0
}

func (s *squares) hasAny(points iter.Seq[grid.Point]) bool {
	for p := range points {
		if s.has(p) {
			return true
		}
	}
	return false
}

// set puts p in or takes it out, and leaves alone the original of which s is a copy.
func (s *squares) set(p grid.Point, in bool, original *squares) {
	if s.has(p) == in {
		return
	}
	i := p.Y / bandRows
	if s[i] == original[i] {
		s[i] = new(band)
		if original[i] != nil {
			*s[i] = *original[i]
		}
	}
	s[i][p.Y%bandRows][p.X/64] ^= 1 << (p.X % 64)
}
