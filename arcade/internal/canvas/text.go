package canvas

import (
	"strings"
	"unicode"

	"github.com/clipperhouse/displaywidth"
)

// RuneWidth returns the columns that r takes on a canvas. Controls, marks and
// format codes take none: they are left out.
func RuneWidth(r rune) int {
	if r >= ' ' && r <= '~' {
		return 1
	}
	return otherWidth(r) // kept apart so that the usual case is inlined
}

func otherWidth(r rune) int {
	switch {
	case r >= '←' && r <= '↓', r >= '─' && r <= '▟':
		return 1
	case !unicode.IsGraphic(r), unicode.IsMark(r), joinsItsNeighbour(r):
		return 0
	default:
		return displaywidth.Rune(r)
	}
}

// joinsItsNeighbour reports the runes that some terminals fuse with the one
// before and others do not: flag letters, skin tones and Hangul jamo.
func joinsItsNeighbour(r rune) bool {
	return r >= 0x1F1E6 && r <= 0x1F1FF || r >= 0x1F3FB && r <= 0x1F3FF || r >= 0x1100 && r <= 0x11FF
}

// Width returns the columns that text takes on a canvas.
func Width(text string) int {
	width := 0
	for _, r := range text {
		width += RuneWidth(r)
	}
	return width
}

// Text writes on one row, ending in an ellipsis if it does not fit, and returns
// the column after it.
func (c Canvas) Text(x, y int, text string, style Style) int {
	room := c.width
	cut := x+len(text) > room && x+Width(text) > room // no rune is wider than it is long
	if cut {
		room--
	}
	for _, r := range text {
		width := RuneWidth(r)
		if x+width > room {
			break
		}
		if width > 0 && c.contains(x, y) {
			cells := c.claim(x, y, width)
			cells[width-1] = Cell{Covered, style}
			cells[0] = Cell{r, style}
		}
		x += width
	}
	if cut && x < c.width {
		c.Set(x, y, Cell{'…', style})
		x++
	}
	return x
}

// Centered writes text in the middle of a row.
func (c Canvas) Centered(y int, text string, style Style) {
	c.Text(max((c.width-Width(text))/2, 0), y, text, style)
}

// Right writes text at the end of a row, and returns the column where it starts.
func (c Canvas) Right(y int, text string, style Style) int {
	x := max(c.width-Width(text), 0)
	c.Text(x, y, text, style)
	return x
}

// Paragraph writes wrapped text from row y, and returns the row after it.
func (c Canvas) Paragraph(y int, text string, style Style) int {
	for ; text != ""; y++ {
		line, rest := cutLine(text, c.width)
		c.Text(0, y, line, style)
		text = rest
	}
	return y
}

// Wrap breaks text into lines of at most width columns, at spaces where it can.
func Wrap(text string, width int) []string {
	var lines []string
	for text != "" {
		line, rest := cutLine(text, width)
		lines, text = append(lines, line), rest
	}
	return lines
}

func cutLine(text string, width int) (line, rest string) {
	end, space, used := len(text), 0, 0
	for i, r := range text {
		if r == ' ' {
			space = i
		}
		used += RuneWidth(r)
		if used > width && i > 0 {
			end = i
			break
		}
	}
	if end < len(text) && space > 0 {
		end = space
	}
	return text[:end], strings.TrimLeft(text[end:], " ")
}
