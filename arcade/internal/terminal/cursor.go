package terminal

import (
	"math"
	"unicode/utf8"

	"ssh-arcade/arcade/internal/canvas"
)

const (
	unknownColumn = -1

	// lastChrome ends the blocks that hold the arcade's own glyphs. A
	// terminal that draws them wide is sent none.
	firstChrome, lastChrome = '─', '▟'

	// Typical lengths of control codes, in bytes.
	jumpLength, colorLength, boldLength = 8, 10, 3
)

// cursor is where, and in which style, the terminal writes next.
type cursor struct {
	colors   Colors
	width    int16 // of the screen, at whose edge the cursor stops
	x, y     int16
	pen      canvas.Style
	penKnown bool
}

// nearest returns the first of the strokes that need the fewest bytes before their text.
func (c *cursor) nearest(strokes []stroke) (index int) {
	least := math.MaxInt
	for i := range strokes {
		s := &strokes[i]
		bytes := c.penLength(s)
		if bytes >= least { // most strokes lose on their colours alone
			continue
		}
		bytes += c.moveLength(s)
		if bytes < least {
			index, least = i, bytes
		}
	}
	return index
}

// moveLength is about the length of what moveTo writes.
func (c *cursor) moveLength(s *stroke) int {
	if c.x == unknownColumn {
		return jumpLength
	}
	return min(jumpLength, shiftLength(s.y-c.y, false)+shiftLength(s.x-c.x, true))
}

// penLength is about the length of what setPen writes.
func (c *cursor) penLength(s *stroke) (bytes int) {
	if s.style.BG != c.pen.BG {
		bytes += colorLength
	}
	if s.blank {
		return bytes
	}
	if s.style.FG != c.pen.FG {
		bytes += colorLength
	}
	if s.style.Bold != c.pen.Bold {
		bytes += boldLength
	}
	return bytes
}

// shiftLength is about the length of what appendShift writes.
func shiftLength(by int16, across bool) int {
	switch {
	case by == 0, across && by < 0 && by >= -3:
		return int(-by)
	case by == 1, by == -1:
		return 3
	default:
		return 4
	}
}

// draw appends the bytes that paint a stroke's cells.
func (c *cursor) draw(out []byte, s stroke, cells []canvas.Cell) []byte {
	if s.blank && c.penKnown {
		s.style.FG, s.style.Bold = c.pen.FG, c.pen.Bold
	}
	out = c.setPen(out, s.style)
	if s.spills { // a terminal that takes the character for narrow would leave its right half as it was
		out = append(c.moveTo(out, s.x+s.length, s.y), ' ')
		c.x = unknownColumn
	}
	for i, cell := range cells {
		if x := s.x + int16(i); x != c.x || s.y != c.y {
			out = c.moveTo(out, x, s.y)
		}
		out = utf8.AppendRune(out, cell.Rune)
		c.x++
		// Terminals disagree on the width of other characters. Placing the
		// cursor afresh keeps one disagreement from shifting the rest of the row.
		if cell.Rune >= utf8.RuneSelf && (cell.Rune < firstChrome || cell.Rune > lastChrome) || c.x == c.width {
			c.x = unknownColumn
		}
	}
	if s.spills { // even if it is a line or a block
		c.x = unknownColumn
	}
	return out
}

func (c *cursor) moveTo(out []byte, x, y int16) []byte {
	start := len(out)
	out = append(appendNumber(append(out, "\x1b["...), int(y+1)), ';')
	out = append(appendNumber(out, int(x+1)), 'H')
	if jumpEnd := len(out); c.x != unknownColumn {
		out = appendShift(appendShift(out, y-c.y, 'A', 'B'), x-c.x, 'D', 'C')
		if shifts := out[jumpEnd:]; len(shifts) < jumpEnd-start {
			out = append(out[:start], shifts...)
		} else {
			out = out[:jumpEnd]
		}
	}
	c.x, c.y = x, y
	return out
}

// appendShift appends a move along one axis, given the final letters for back and forward.
func appendShift(out []byte, by int16, back, forward byte) []byte {
	letter := forward
	if by < 0 {
		by, letter = -by, back
	}
	switch {
	case by == 0:
		return out
	case letter == 'D' && by <= 3:
		return append(out, "\b\b\b"[:by]...)
	case by == 1:
		return append(out, '\x1b', '[', letter)
	default:
		return append(appendNumber(append(out, "\x1b["...), int(by)), letter)
	}
}

func (c *cursor) setPen(out []byte, style canvas.Style) []byte {
	if c.penKnown && style == c.pen {
		return out
	}
	out = append(out, "\x1b["...)
	if !c.penKnown || style.Bold != c.pen.Bold {
		if style.Bold {
			out = append(out, "1;"...)
		} else {
			out = append(out, "22;"...)
		}
	}
	if c.colors != NoColor && (!c.penKnown || style.FG != c.pen.FG) {
		out = appendColor(out, 30, style.FG)
	}
	if c.colors != NoColor && (!c.penKnown || style.BG != c.pen.BG) {
		out = appendColor(out, 40, style.BG)
	}
	out[len(out)-1] = 'm'
	c.pen, c.penKnown = style, true
	return out
}

// appendColor appends an SGR parameter; base is 30 for text and 40 for background.
func appendColor(out []byte, base int, color canvas.Color) []byte {
	switch {
	case color < 8:
		out = appendNumber(out, base+int(color))
	case color < 16:
		out = appendNumber(out, base+60+int(color)-8)
	default:
		out = appendNumber(append(appendNumber(out, base+8), ";5;"...), int(color))
	}
	return append(out, ';')
}

// appendNumber appends a number below 1,000. It is quicker than strconv, and one move needs about a hundred.
func appendNumber(out []byte, n int) []byte {
	if n >= 100 {
		out = append(out, byte('0'+n/100))
	}
	if n >= 10 {
		out = append(out, byte('0'+n/10%10))
	}
	return append(out, byte('0'+n%10))
}
