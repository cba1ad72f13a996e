package generate

import "math/bits"

// squares is a set of squares inside the outer wall, one to a bit, row by row.
// A spare bit ends each row, so that a shift never carries a square into the next.
// It is not an array, which the compiler would keep out of registers.
type squares struct{ low, middle, high uint64 }

const (
	wordSize   = 64
	maxSquares = 3 * wordSize
)

// only returns the set of one square, which is empty if there is no such square.
func only(square int) squares {
	i := uint(square)
	return squares{1 << i, 1 << (i - wordSize), 1 << (i - 2*wordSize)}
}

func (s squares) and(t squares) squares {
	return squares{s.low & t.low, s.middle & t.middle, s.high & t.high}
}

func (s squares) or(t squares) squares {
	return squares{s.low | t.low, s.middle | t.middle, s.high | t.high}
}

func (s squares) xor(t squares) squares {
	return squares{s.low ^ t.low, s.middle ^ t.middle, s.high ^ t.high}
}

func (s squares) without(t squares) squares {
	return squares{s.low &^ t.low, s.middle &^ t.middle, s.high &^ t.high}
}

// ahead moves every square on by n bits, fewer than a word has.
func (s squares) ahead(n uint) squares {
	n, rest := n%wordSize, -n%wordSize
	return squares{s.low << n, s.middle<<n | s.low>>rest, s.high<<n | s.middle>>rest}
}

// back is the opposite of ahead.
func (s squares) back(n uint) squares {
	n, rest := n%wordSize, -n%wordSize
	return squares{s.low>>n | s.middle<<rest, s.middle>>n | s.high<<rest, s.high >> n}
}

func (s squares) empty() bool { return s.low|s.middle|s.high == 0 }

func (s squares) meets(t squares) bool { return !s.and(t).empty() }

func (s squares) has(square int) bool { return s.meets(only(square)) }

func (s squares) count() int {
	return bits.OnesCount64(s.low) + bits.OnesCount64(s.middle) + bits.OnesCount64(s.high)
}

// first returns the lowest square, or maxSquares if there is none.
func (s squares) first() int {
	switch {
	case s.low != 0:
		return bits.TrailingZeros64(s.low)
	case s.middle != 0:
		return wordSize + bits.TrailingZeros64(s.middle)
	default:
		return 2*wordSize + bits.TrailingZeros64(s.high)
	}
}

// each yields the squares from the lowest up.
func (s squares) each(yield func(int) bool) {
	for i, word := range [...]uint64{s.low, s.middle, s.high} {
		for ; word != 0; word &= word - 1 {
			if !yield(i*wordSize + bits.TrailingZeros64(word)) {
				return
			}
		}
	}
}
