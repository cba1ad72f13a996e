package terminal

import (
	"iter"
	"math"
	"slices"

	"ssh-arcade/arcade/internal/canvas"
)

// shown remembers what is on a terminal, in a fifth of the memory that its
// cells would take: a screen has few different ones, so each is a byte.
type shown struct {
	width     int
	rowHashes []uint64
	cells     []uint8 // indexes into palette
	// palette begins with the zero Cell, which equals none that is drawn.
	palette []canvas.Cell
	// guesses is where in the palette a cell was last found, by a hash of it.
	guesses [1 << 8]uint8
}

// forget begins a screen on which nothing is known.
func (s *shown) forget(width, height int) {
	s.width = width
	s.rowHashes = append(s.rowHashes[:0], make([]uint64, height)...)
	s.cells = append(s.cells[:0], make([]uint8, width*height)...)
	s.palette = append(s.palette[:0], canvas.Cell{})
}

// changes records a row, or its part from a column, and yields the indexes at which it may differ from what was there.
func (s *shown) changes(left, y int, row []canvas.Cell) iter.Seq[int] {
	return func(yield func(int) bool) {
		var hash uint64 // stays zero, for unknown, if this is only part of the row
		if len(row) == s.width {
			hash = canvas.Hash(row)
			if hash == s.rowHashes[y] {
				return
			}
		}
		s.rowHashes[y] = hash
		indexes := s.cells[y*s.width+left:][:len(row)]
		for x, cell := range row {
			if cell == s.palette[indexes[x]] {
				continue
			}
			guess := &s.guesses[uint8(cell.Rune)*67+uint8(cell.Style.FG)*29+uint8(cell.Style.BG)]
			if int(*guess) >= len(s.palette) || cell != s.palette[*guess] {
				*guess = s.indexOf(cell)
			}
			indexes[x] = *guess
			if !yield(x) {
				return
			}
		}
	}
}

// indexOf empties a palette that is full. Each row is then sent whole when it next changes.
func (s *shown) indexOf(cell canvas.Cell) uint8 {
	if i := slices.Index(s.palette, cell); i >= 0 {
		return uint8(i)
	}
	if len(s.palette) > math.MaxUint8 {
		clear(s.cells)
		s.palette = s.palette[:1]
	}
	s.palette = append(s.palette, cell)
	return uint8(len(s.palette) - 1)
}
