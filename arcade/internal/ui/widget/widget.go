// Package widget draws the parts that screens share: headers, boxes, tabs,
// meters and lists.
package widget

import (
	"ssh-arcade/arcade/internal/canvas"
	"ssh-arcade/arcade/internal/ui/theme"
)

// Page draws a header, and returns the room between it and the key bar.
func Page(c canvas.Canvas, t *theme.Theme, title, detail, right string) canvas.Canvas {
	Header(c, t, title, detail, right, t.Text)
	return c.Sub(1, 1, c.Width()-2, c.Height()-3)
}

// Header draws the top row. The right part is never cut.
func Header(c canvas.Canvas, t *theme.Theme, title, detail, right string, rightColor canvas.Color) {
	row := c.Row(0)
	row.Fill(' ', t.Bar(t.Text, false))
	row = row.Inset(1, 0)
	left := row.Sub(0, 0, row.Right(0, right, t.Bar(rightColor, true))-2, 1)
	if x := left.Text(0, 0, title, t.Bar(t.Accent, true)); x+6 < left.Width() {
		left.Text(x+2, 0, detail, t.Bar(t.Dim, false))
	}
}

// Box draws a titled frame round the edge of c, and returns its cleared inside
// with a column of padding.
func Box(c canvas.Canvas, t *theme.Theme, title string, color canvas.Color) canvas.Canvas {
	style, right, bottom := t.On(color), c.Width()-1, c.Height()-1
	c.Fill('│', style)
	c.Row(0).Fill('─', style)
	c.Row(bottom).Fill('─', style)
	c.Inset(1, 1).Fill(' ', t.On(t.Text))
	c.Set(0, 0, canvas.Cell{Rune: '┌', Style: style})
	c.Set(right, 0, canvas.Cell{Rune: '┐', Style: style})
	c.Set(0, bottom, canvas.Cell{Rune: '└', Style: style})
	c.Set(right, bottom, canvas.Cell{Rune: '┘', Style: style})
	if title != "" {
		top := c.Sub(2, 0, c.Width()-4, 1)
		top.Set(0, 0, canvas.Cell{Rune: ' ', Style: style})
		top.Set(top.Text(1, 0, title, t.Strong(t.Text)), 0, canvas.Cell{Rune: ' ', Style: style})
	}
	return c.Inset(2, 1)
}

// Field writes a dim label and its value on one row.
func Field(c canvas.Canvas, t *theme.Theme, y int, label, value string, color canvas.Color) {
	const valueColumn = 8
	c.Text(max(c.Text(0, y, label, t.On(t.Dim))+1, valueColumn), y, value, t.On(color))
}

// Meter fills a row in proportion.
func Meter(row canvas.Canvas, t *theme.Theme, part, whole int, color canvas.Color) {
	row.Fill('·', t.On(t.Line))
	if whole <= 0 || part <= 0 {
		return
	}
	row.Sub(0, 0, max(row.Width()*min(part, whole)/whole, 1), 1).Fill('■', t.On(color))
}

// Tabs draws a row of names, scrolled so that the current one shows.
func Tabs(row canvas.Canvas, t *theme.Theme, count, current int, name func(int) string) {
	if count == 0 {
		return
	}
	width := func(i int) int { return canvas.Width(name(i)) + 3 }
	first, used := current, width(current)
	for first > 0 && used+width(first-1) <= row.Width()-4 {
		first--
		used += width(first)
	}
	x := 0
	if first > 0 {
		x = row.Text(0, 0, "◄ ", t.On(t.Dim))
	}
	for i := first; i < count; i++ {
		if i > current && x+width(i) > row.Width()-1 {
			row.Right(0, "►", t.On(t.Dim))
			return
		}
		if i == current {
			x = row.Text(x, 0, "["+name(i)+"]", Highlight(t)) + 1
		} else {
			x = row.Text(x+1, 0, name(i), t.On(t.Dim)) + 2
		}
	}
}

// Highlight is the style of what is chosen.
func Highlight(t *theme.Theme) canvas.Style {
	return canvas.Style{FG: t.OnSelect, BG: t.Selected, Bold: true}
}

// Cycle steps through count choices, wrapping round.
func Cycle(current, by, count int) int { return ((current+by)%count + count) % count }
