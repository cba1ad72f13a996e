// Package canvas is the rectangle of character cells that screens draw on.
//
// Drawing allocates nothing and cannot leave the rectangle, and text can only
// ever become printable cells: no string from a player or a file reaches the
// terminal as a control code.
package canvas

import "slices"

// Color is an index into the xterm palette of 256 colours.
type Color uint8

// Style is how a cell looks.
type Style struct {
	FG, BG Color
	Bold   bool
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
	for i := range cells {
		cells[i] = Cell{Rune: ' '}
	}
	return Canvas{cells: cells, stride: width, width: width, height: height}
}

// Cells returns all the cells behind the view, row by row.
func (c Canvas) Cells() []Cell { return c.cells }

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
	if !c.contains(x, y) {
		return
	}
	i := c.index(x, y)
	// Half of a wide character cannot stay.
	if c.cells[i].Rune == Covered {
		c.cells[i-1].Rune = ' '
	} else if i+1 < len(c.cells) && c.cells[i+1].Rune == Covered {
		c.cells[i+1].Rune = ' '
	}
	c.cells[i] = cell
}

// Fill covers the canvas with one narrow rune.
func (c Canvas) Fill(r rune, style Style) {
	if c.width == 0 {
		return
	}
	cell := Cell{r, style}
	for y := range c.height {
		c.Set(0, y, cell)
		c.Set(c.width-1, y, cell)
		row := c.cells[c.index(0, y):][:c.width]
		for x := range row {
			row[x] = cell
		}
	}
}

// Blit copies a sprite of narrow runes, given row by row, to a place where all of it fits.
func (c Canvas) Blit(x, y, width int, sprite []Cell) {
	if !c.contains(x, y) || !c.contains(x+width-1, y+len(sprite)/width-1) {
		return
	}
	for ; len(sprite) > 0; sprite, y = sprite[width:], y+1 {
		c.Set(x, y, sprite[0])
		c.Set(x+width-1, y, sprite[width-1])
		copy(c.cells[c.index(x, y):], sprite[:width])
	}
}

func (c Canvas) contains(x, y int) bool { return x >= 0 && y >= 0 && x < c.width && y < c.height }

func (c Canvas) index(x, y int) int { return (c.top+y)*c.stride + c.left + x }
