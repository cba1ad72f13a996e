// Package canvas is the rectangle of character cells that screens draw on.
//
// Drawing allocates nothing and cannot leave the rectangle, and text can only
// ever become printable cells: no string from a player or a file reaches the
// terminal as a control code.
package canvas

import (
	"hash/maphash"
	"slices"
	"unsafe"
)

// Color is an index into the xterm palette of 256 colours.
type Color uint8

// Style is how a cell looks.
type Style struct {
	FG, BG Color
	Bold   bool
	// Without padding, a Cell is one word to copy, compare and hash.
	zero uint8
}

// Cell is one column of one row.
type Cell struct {
	// Rune is Covered in the right half of a wide character.
	Rune  rune
	Style Style
}

// Covered marks the cell that the wide character on its left spills into.
const Covered rune = -1

// Canvas is a view of a rectangle of cells. Copies share the cells.
type Canvas struct {
	cells         []Cell
	stride        int
	left, top     int
	width, height int
}

// New returns a canvas of spaces. It reuses buffer if that is large enough.
func New(width, height int, buffer []Cell) Canvas {
	cells := slices.Grow(buffer[:0], width*height)[:width*height]
	fill(cells, Cell{Rune: ' '})
	return Canvas{cells: cells, stride: width, width: width, height: height}
}

func fill(cells []Cell, cell Cell) {
	if len(cells) > 0 {
		cells[0] = cell
	}
	for done := 1; done < len(cells); done *= 2 {
		copy(cells[done:], cells[:done])
	}
}

var hashSeed = maphash.MakeSeed()

// Hash returns a number that, in one process, tells these cells from any others.
func Hash(cells []Cell) uint64 {
	first := (*byte)(unsafe.Pointer(unsafe.SliceData(cells)))
	return maphash.Bytes(hashSeed, unsafe.Slice(first, len(cells)*int(unsafe.Sizeof(Cell{}))))
}

// Cells returns all the cells behind the view, row by row.
func (c Canvas) Cells() []Cell { return c.cells }

// RowCells returns the cells of one row of the view.
func (c Canvas) RowCells(y int) []Cell { return c.cells[c.index(0, y):][:c.width] }

// Width returns the number of columns.
func (c Canvas) Width() int { return c.width }

// Height returns the number of rows.
func (c Canvas) Height() int { return c.height }

// Origin returns the view's top left corner on the whole screen.
func (c Canvas) Origin() (x, y int) { return c.left, c.top }

// Sub returns the part of a rectangle that lies within c.
func (c Canvas) Sub(x, y, width, height int) Canvas {
	right, bottom := min(x+width, c.width), min(y+height, c.height)
	x, y = min(max(x, 0), c.width), min(max(y, 0), c.height)
	c.left, c.top = c.left+x, c.top+y
	c.width, c.height = max(right-x, 0), max(bottom-y, 0)
	return c
}

// Inset returns c without a margin.
func (c Canvas) Inset(columns, rows int) Canvas {
	return c.Sub(columns, rows, c.width-2*columns, c.height-2*rows)
}

// Middle returns a rectangle in the middle of c.
func (c Canvas) Middle(width, height int) Canvas {
	return c.Sub((c.width-width)/2, (c.height-height)/2, width, height)
}

// Row returns one row of c.
func (c Canvas) Row(y int) Canvas { return c.Sub(0, y, c.width, 1) }

// At returns a cell, or the zero Cell off the canvas.
func (c Canvas) At(x, y int) Cell {
	if !c.contains(x, y) {
		return Cell{}
	}
	return c.cells[c.index(x, y)]
}

// Set writes a cell whose rune is one column wide. Off the canvas it does nothing.
func (c Canvas) Set(x, y int, cell Cell) {
	if c.contains(x, y) {
		c.claim(x, y, 1)[0] = cell
	}
}

// claim returns cells of one row for overwriting. Half of a wide character
// cannot stay, so one that straddles either end is blanked.
func (c *Canvas) claim(x, y, width int) []Cell {
	start := c.index(x, y)
	end := start + width
	if c.cells[start].Rune == Covered {
		c.cells[start-1].Rune = ' '
	}
	if end < len(c.cells) && c.cells[end].Rune == Covered {
		c.cells[end].Rune = ' '
	}
	return c.cells[start:end]
}

// Fill covers the canvas with one narrow rune.
func (c Canvas) Fill(r rune, style Style) {
	if c.width == 0 || c.height == 0 {
		return
	}
	first := c.claim(0, 0, c.width)
	fill(first, Cell{r, style})
	for y := 1; y < c.height; y++ {
		copy(c.claim(0, y, c.width), first)
	}
}

// Blit copies a sprite of narrow runes, given row by row, if all of it fits, and reports whether it did.
func (c Canvas) Blit(x, y, width int, sprite []Cell) bool {
	if !c.contains(x, y) || x+width > c.width || len(sprite) > (c.height-y)*width {
		return false
	}
	for ; len(sprite) > 0; sprite, y = sprite[width:], y+1 {
		copy(c.claim(x, y, width), sprite)
	}
	return true
}

func (c *Canvas) contains(x, y int) bool { return x >= 0 && y >= 0 && x < c.width && y < c.height }

func (c *Canvas) index(x, y int) int { return (c.top+y)*c.stride + c.left + x }
