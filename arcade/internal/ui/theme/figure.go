package theme

import (
	"strings"

	"ssh-arcade/arcade/internal/canvas"
	"ssh-arcade/arcade/internal/ui/sprite"
)

// Ink returns the colour of a letter of the art.
func (t *Theme) Ink(letter byte) canvas.Color { return t.inks[letter] }

// Paint draws art over what c holds, from the cell (left, top), with sprite.Fur in a colour.
func (t *Theme) Paint(c canvas.Canvas, left, top int, a sprite.Art, fur canvas.Color) {
	color := func(ink byte, beneath canvas.Color) canvas.Color {
		switch ink {
		case '.':
			return beneath
		case sprite.Fur:
			return fur
		}
		return t.inks[ink]
	}
	for y := range len(a.Pixels) / 2 {
		for x := range len(a.Pixels[2*y]) {
			if upper, lower := a.Pixels[2*y][x], a.Pixels[2*y+1][x]; upper != '.' || lower != '.' {
				above, below := Halves(c.At(left+x, top+y))
				c.Set(left+x, top+y, Pixels(color(upper, above), color(lower, below)))
			}
		}
	}
	for y, row := range a.Text {
		x := 0
		for i, r := range row {
			// A drawing in letters alone is solid within its outline.
			inside := a.Pixels == nil && strings.TrimSpace(row[:i]) != "" && strings.TrimSpace(row[i:]) != ""
			if r != ' ' || inside {
				ink, _ := a.InkAt(x, y)
				style := canvas.Style{FG: color(ink, fur), BG: c.At(left+x, top+y).Style.BG, Bold: a.Pixels == nil}
				c.Set(left+x, top+y, canvas.Cell{Rune: r, Style: style})
			}
			x++
		}
	}
}

// Halves returns the colours of a cell's two pixels.
func Halves(cell canvas.Cell) (top, bottom canvas.Color) {
	if cell.Rune == '▄' {
		return cell.Style.BG, cell.Style.FG
	}
	return cell.Style.BG, cell.Style.BG
}
