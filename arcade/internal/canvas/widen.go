package canvas

import (
	"slices"
	"unicode/utf8"

	"github.com/clipperhouse/displaywidth"
)

// Widen gives two columns to each character of ambiguous width, such as é or Ж,
// for an East Asian terminal that draws them so. The room is taken from the
// next gaps in the row, so that what stands beyond them keeps its place.
func (c Canvas) Widen() {
	for y := range c.height {
		row := c.RowCells(y)
		if slices.ContainsFunc(row, ambiguous) {
			widenRow(row)
		}
	}
}

func ambiguous(cell Cell) bool {
	return cell.Rune >= utf8.RuneSelf &&
		displaywidth.Options{EastAsianWidth: true}.Rune(cell.Rune) > displaywidth.Rune(cell.Rune)
}

func widenRow(row []Cell) {
	wide := make([]Cell, 0, 2*len(row))
	for x, cell := range row {
		switch {
		case ambiguous(cell):
			wide = append(wide, cell, Cell{Covered, cell.Style})
		case len(wide) > x && cell.Rune == ' ' && row[x-1].Rune == ' ':
		default:
			wide = append(wide, cell)
		}
	}
	if len(wide) > len(row) && wide[len(row)].Rune == Covered {
		wide[len(row)-1].Rune = ' '
	}
	copy(row, wide)
}
