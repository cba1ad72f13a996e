package terminal

import (
	"github.com/charmbracelet/x/ansi"

	"ssh-arcade/arcade/internal/canvas"
)

const (
	// Wrapping is off so that writing the last cell cannot scroll the screen.
	enterScreen = ansi.SetModeAltScreenSaveCursor + ansi.HideCursor + ansi.ResetModeAutoWrap + ansi.SetModeBracketedPaste
	// The screen is wiped for a terminal that has no alternate one to leave.
	leaveScreen = ansi.ResetModeBracketedPaste + ansi.ResetStyle + ansi.CursorHomePosition + ansi.EraseScreenBelow +
		ansi.SetModeAutoWrap + ansi.ShowCursor + ansi.ResetModeAltScreenSaveCursor
	mouseOn  = ansi.SetModeMouseButtonEvent + ansi.SetModeMouseExtSgr
	mouseOff = ansi.ResetModeMouseButtonEvent + ansi.ResetModeMouseExtSgr

	// strokeBatch is how many strokes are put in order at a time, which takes
	// their number squared. It is enough for a push.
	strokeBatch = 64

	// maxFrame bounds what waits for a client that does not read. The rows of a
	// very large window that do not fit come with the next frame.
	maxFrame = 24 << 10
)

// painter turns frames into the bytes that change the terminal from the last
// frame to this one.
type painter struct {
	colors  Colors
	shown   shown
	cursor  cursor
	entered bool
	mouse   bool
	// asksWidth has the first frame begin with askWidth, which the frame then wipes.
	asksWidth bool
	// unfinished is set if the last frame left rows for the next.
	unfinished bool
}

// stroke is changed cells, side by side, that one style can paint.
type stroke struct {
	x, y, length int16
	// blank is set if all are spaces, which show only the background.
	blank bool
	// spills is set if the last is a wide character.
	spills bool
	style  canvas.Style
}

// invalidate makes the next frame repaint everything. Terminals reflow or crop
// on a resize, even one that ends at the old size.
func (p *painter) invalidate() { p.shown.width = 0 }

// paint appends to out the bytes that show a frame.
func (p *painter) paint(out []byte, frame canvas.Canvas, mouse bool) []byte {
	if !p.entered {
		out, p.entered = append(out, enterScreen...), true
		if p.asksWidth {
			out = append(out, askWidth...)
		}
	}
	out = p.trackMouse(out, mouse)
	if width := frame.Width(); width != p.shown.width || frame.Height() != len(p.shown.rowHashes) {
		p.shown.forget(width, frame.Height())
		p.cursor = cursor{colors: p.colors, width: int16(width), x: unknownColumn}
		out = append(out, ansi.ResetStyle+ansi.EraseEntireScreen...)
	}
	return p.paintAreas(out, frame.Cells(), frame)
}

// shows reports whether all of the last frame is on the terminal, at a size.
func (p *painter) shows(width, height int) bool {
	return width == p.shown.width && height == len(p.shown.rowHashes) && !p.unfinished
}

// patch is paint for the parts that have changed, of a frame that it shows.
func (p *painter) patch(out []byte, patch *canvas.Patch, mouse bool) []byte {
	return p.paintAreas(p.trackMouse(out, mouse), patch.Frame().Cells(), patch.Areas()...)
}

func (p *painter) paintAreas(out []byte, cells []canvas.Cell, areas ...canvas.Canvas) []byte {
	strokes := make([]stroke, 0, strokeBatch)
	for _, area := range areas {
		left, top := area.Origin()
		for y := range area.Height() {
			p.unfinished = len(out) > maxFrame
			if p.unfinished {
				break
			}
			row := area.RowCells(y)
			for x := range p.shown.changes(left, top+y, row) {
				spills := x+1 < len(row) && row[x+1].Rune == canvas.Covered
				next := stroke{int16(left + x), int16(top + y), 1, row[x].Rune == ' ', spills, p.colors.reduce(row[x].Style)}
				if row[x].Rune == canvas.Covered || len(strokes) > 0 && strokes[len(strokes)-1].absorb(next) {
					continue
				}
				if len(strokes) == strokeBatch {
					out, strokes = p.paintStrokes(out, strokes, cells), strokes[:0]
				}
				strokes = append(strokes, next)
			}
		}
	}
	return p.paintStrokes(out, strokes, cells)
}

// absorb lengthens a stroke by the next, if it can.
func (s *stroke) absorb(next stroke) bool {
	if next.y != s.y || next.x != s.x+s.length || next.style.BG != s.style.BG || !s.blank && !next.blank && next.style != s.style {
		return false
	}
	s.length, s.spills = s.length+next.length, next.spills
	if s.blank {
		s.blank, s.style = next.blank, next.style
	}
	return true
}

// paintStrokes always takes next the stroke that is the fewest bytes away, in
// place and colour. Most of a frame is colours, and this sends each less often.
func (p *painter) paintStrokes(out []byte, strokes []stroke, cells []canvas.Cell) []byte {
	for ; len(strokes) > 0; strokes = strokes[1:] {
		nearest := p.cursor.nearest(strokes)
		s := strokes[nearest]
		copy(strokes[1:], strokes[:nearest])
		out = p.cursor.draw(out, s, cells[int(s.y)*p.shown.width+int(s.x):][:s.length])
	}
	return out
}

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
