package canvas

import "slices"

// Patch is the parts of a frame that are drawn anew. The rest stays as it is on the terminal.
type Patch struct {
	whole Canvas // whose cells mean nothing outside the areas
	areas []Canvas
}

// Reset empties the patch, for a frame of a size.
func (p *Patch) Reset(width, height int) {
	cells := slices.Grow(p.whole.cells[:0], width*height)[:width*height]
	p.whole, p.areas = Canvas{cells: cells, stride: width, width: width, height: height}, p.areas[:0]
}

// Frame returns the whole frame, for measuring. Only what Clear returns is for drawing on.
func (p *Patch) Frame() Canvas { return p.whole }

// Clear adds the place of an area, in this frame or an earlier one, and returns it filled with spaces.
// No wide character may straddle its edge.
func (p *Patch) Clear(area Canvas, style Style) Canvas {
	area = p.whole.Sub(area.left, area.top, area.width, area.height)
	for y := range area.height {
		fill(area.RowCells(y), Cell{' ', style})
	}
	p.areas = append(p.areas, area)
	return area
}

// Areas returns what has been cleared.
func (p *Patch) Areas() []Canvas { return p.areas }
