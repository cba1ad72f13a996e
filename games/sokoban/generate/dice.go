package generate

import (
	"encoding/binary"
	"math/rand/v2"
)

// dice uses only the raw output of ChaCha8, which its specification fixes, so
// that no release of Go can change a level.
type dice struct{ source *rand.ChaCha8 }

func newDice(seed [32]byte) dice { return dice{rand.NewChaCha8(seed)} }

func diceFor(seed uint64) dice {
	var key [32]byte
	binary.LittleEndian.PutUint64(key[:], seed)
	return newDice(key)
}

func (d dice) below(n int) int { return int(d.source.Uint64() % uint64(n)) }

// from returns a number from least to most.
func (d dice) from(least, most int) int { return least + d.below(most-least+1) }

// half returns each square of the first word with an even chance.
func (d dice) half() squares { return squares{low: d.source.Uint64()} }

// pick returns one of the squares, or none if there are none.
func (d dice) pick(s squares) squares {
	if s.empty() {
		return s
	}
	skip := d.below(s.count())
	for square := range s.each {
		if skip == 0 {
			return only(square)
		}
		skip--
	}
	return squares{}
}
