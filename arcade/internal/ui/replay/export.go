package replay

import (
	"ssh-arcade/arcade/internal/canvas"
	"ssh-arcade/arcade/internal/ui/screen"
	"ssh-arcade/arcade/internal/ui/widget"
)

// sheet shows a route with nothing beside it, so that selecting it copies only the route.
type sheet struct {
	*screen.Context
	run   screen.Replay
	route string
	first int // row
	more  bool
}

func export(run screen.Replay) screen.Dialog {
	return func(c *screen.Context) screen.Screen { return &sheet{Context: c, run: run, route: run.Log.Route()} }
}

func (s *sheet) Actions() []screen.Action {
	return []screen.Action{
		screen.Vertical("scroll", func(by int) { s.first = max(s.first+by, 0) }).If(func() bool { return s.more }),
		s.BackAction(),
	}
}

func (s *sheet) Draw(c canvas.Canvas) {
	t := s.Theme()
	page := widget.Page(c, t, "LURD", "left, up, right, down; a capital is a push", s.run.Level.ID.String())
	y := page.Paragraph(1, "Select the route to copy it.", t.On(t.Dim))
	if s.SSHLine != "" && s.run.Level.ID.Pack != "" && !s.Me().Guest {
		y = page.Paragraph(y, "To save your best as a file: "+s.SSHLine+" solution "+s.run.Level.ID.String()+" > route.txt", t.On(t.Dim))
	}
	text := c.Sub(0, y+2, c.Width(), page.Height()-y-1)
	rows := (len(s.route) + text.Width() - 1) / text.Width()
	s.more, s.first = rows > text.Height(), max(min(s.first, rows-text.Height()), 0)
	for row := range min(rows, text.Height()) {
		rest := s.route[(s.first+row)*text.Width():]
		text.Text(0, row, rest[:min(len(rest), text.Width())], t.Strong(t.Text))
	}
}
