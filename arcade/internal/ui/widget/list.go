package widget

import (
	"ssh-arcade/arcade/internal/canvas"
	"ssh-arcade/arcade/internal/ui/theme"
)

// List is a cursor in rows that scroll.
type List struct {
	Cursor int
	first  int
	page   int
}

// Move moves the cursor, and stops at the ends.
func (l *List) Move(by, count int) { l.Cursor = max(min(l.Cursor+by, count-1), 0) }

// Page returns how many rows were last in view.
func (l *List) Page() int { return max(l.page, 1) }

// Row is one row of a list, to the right of the cursor's mark.
type Row struct {
	canvas.Canvas
	Index  int
	Chosen bool
	theme  *theme.Theme
}

// Ink returns the style of text in this row: a colour, or the highlight.
func (r Row) Ink(color canvas.Color) canvas.Style {
	if r.Chosen {
		return Highlight(r.theme)
	}
	return r.theme.On(color)
}

// Draw calls draw for each row in view, and marks where there are more.
func (l *List) Draw(c canvas.Canvas, t *theme.Theme, count int, draw func(Row)) {
	l.Move(0, count)
	l.page = c.Height()
	l.first = max(min(l.first, l.Cursor, count-l.page), l.Cursor-l.page+1, 0)
	for y := range min(l.page, count-l.first) {
		row, chosen := c.Sub(0, y, c.Width()-1, 1), l.first+y == l.Cursor
		if chosen {
			row.Fill(' ', Highlight(t))
			row.Text(0, 0, "►", Highlight(t))
		}
		draw(Row{row.Sub(2, 0, row.Width()-3, 1), l.first + y, chosen, t})
	}
	if l.first > 0 {
		c.Right(0, "▲", t.On(t.Dim))
	}
	if l.first+l.page < count {
		c.Right(l.page-1, "▼", t.On(t.Dim))
	}
}
