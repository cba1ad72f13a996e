package generate

import "math/rand/v2"

// dice uses only the raw output of ChaCha8, which its specification fixes, so
// that no release of Go can change a level.
type dice struct{ source *rand.ChaCha8 }

func newDice(seed [32]byte) dice { return dice{rand.NewChaCha8(seed)} }

func (d dice) below(n int) int { return int(d.source.Uint64() % uint64(n)) }

// half returns each square with an even chance.
func (d dice) half() squares { return squares(d.source.Uint64()) }

// pick returns one of the squares, or none if there are none.
func (d dice) pick(s squares) squares {
	if s == 0 {
		return 0
	}
	for range d.below(s.count()) {
		s &= s - 1
	}
	return s.first()
}
