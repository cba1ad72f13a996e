package terminal

import (
	"slices"
	"strconv"
	"unicode/utf8"

	"github.com/charmbracelet/x/ansi"

	"ssh-arcade/arcade/internal/canvas"
)

const (
	// Wrapping is off so that writing the last cell cannot scroll the screen.
	enterScreen = ansi.SetModeAltScreenSaveCursor + ansi.HideCursor + ansi.ResetModeAutoWrap
	leaveScreen = ansi.ResetStyle + ansi.SetModeAutoWrap + ansi.ShowCursor + ansi.ResetModeAltScreenSaveCursor
	mouseOn     = ansi.SetModeMouseButtonEvent + ansi.SetModeMouseExtSgr
	mouseOff    = ansi.ResetModeMouseButtonEvent + ansi.ResetModeMouseExtSgr

	// lastChrome ends the blocks that hold the arcade's own glyphs, which every
	// terminal draws one column wide.
	firstChrome, lastChrome = '─', '▟'
)

// painter turns frames into the bytes that change the terminal from the last
// frame to this one.
type painter struct {
	colors Colors

	shown         []canvas.Cell
	width, height int
	entered       bool
	mouse         bool

	x, y     int // the cursor; x is -1 when it is not known
	pen      canvas.Style
	penKnown bool
}

// invalidate makes the next frame repaint everything. Terminals reflow or crop
// on a resize, even one that ends at the old size.
func (p *painter) invalidate() { p.width = 0 }

// paint appends to out the bytes that show a frame.
func (p *painter) paint(out []byte, frame canvas.Canvas, mouse bool) []byte {
	if !p.entered {
		out, p.entered = append(out, enterScreen...), true
	}
	out = p.trackMouse(out, mouse)
	cells := frame.Cells()
	if frame.Width() != p.width || frame.Height() != p.height {
		p.width, p.height = frame.Width(), frame.Height()
		p.shown = make([]canvas.Cell, len(cells)) // the zero Cell equals none that is drawn
		p.x, p.penKnown = -1, false
		out = append(out, ansi.ResetStyle+ansi.EraseEntireScreen...)
	}
	for y := range p.height {
		row, shown := cells[y*p.width:][:p.width], p.shown[y*p.width:][:p.width]
		if !slices.Equal(row, shown) {
			out = p.paintRow(out, y, row, shown)
			copy(shown, row)
		}
	}
	return out
}

func (p *painter) paintRow(out []byte, y int, row, shown []canvas.Cell) []byte {
	for x, cell := range row {
		if cell == shown[x] || cell.Rune == canvas.Covered {
			continue
		}
		out = p.moveTo(out, x, y)
		out = p.setPen(out, cell)
		out = utf8.AppendRune(out, cell.Rune)
		p.x++
		// Terminals disagree on the width of other characters. Placing the
		// cursor afresh keeps one disagreement from shifting the rest of the row.
		if cell.Rune >= utf8.RuneSelf && (cell.Rune < firstChrome || cell.Rune > lastChrome) {
			p.x = -1
		}
	}
	return out
}

func (p *painter) moveTo(out []byte, x, y int) []byte {
	switch {
	case p.x == x && p.y == y:
	case p.x >= 0 && p.x < x && p.y == y:
		out = append(appendNumber(append(out, "\x1b["...), x-p.x), 'C')
	default:
		out = append(appendNumber(append(out, "\x1b["...), y+1), ';')
		out = append(appendNumber(out, x+1), 'H')
	}
	p.x, p.y = x, y
	return out
}

func (p *painter) setPen(out []byte, cell canvas.Cell) []byte {
	style := p.colors.reduce(cell.Style)
	if p.penKnown && cell.Rune == ' ' { // a space shows only its background
		style.FG, style.Bold = p.pen.FG, p.pen.Bold
	}
	if p.penKnown && style == p.pen {
		return out
	}
	out = append(out, "\x1b["...)
	if !p.penKnown || style.Bold != p.pen.Bold {
		if style.Bold {
			out = append(out, "1;"...)
		} else {
			out = append(out, "22;"...)
		}
	}
	if p.colors != NoColor && (!p.penKnown || style.FG != p.pen.FG) {
		out = appendColor(out, 30, style.FG)
	}
	if p.colors != NoColor && (!p.penKnown || style.BG != p.pen.BG) {
		out = appendColor(out, 40, style.BG)
	}
	out[len(out)-1] = 'm'
	p.pen, p.penKnown = style, true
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

func appendNumber(out []byte, n int) []byte { return strconv.AppendInt(out, int64(n), 10) }

func (p *painter) trackMouse(out []byte, on bool) []byte {
	switch was := p.mouse; {
	case on && !was:
		out = append(out, mouseOn...)
	case was && !on:
		out = append(out, mouseOff...)
	}
	p.mouse = on
	return out
}

// restore appends the bytes that give the terminal back as it was found.
func (p *painter) restore(out []byte) []byte {
	if !p.entered {
		return out
	}
	return append(p.trackMouse(out, false), leaveScreen...)
}
