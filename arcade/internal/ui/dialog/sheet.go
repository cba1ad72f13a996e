package dialog

import (
	"strings"

	"ssh-arcade/arcade/internal/canvas"
	"ssh-arcade/arcade/internal/ui/screen"
	"ssh-arcade/arcade/internal/ui/widget"
)

type sheet struct {
	*screen.Context
	title, text string
	notes       []string

	lines []string // text, wrapped at width
	width int
	first int
	more  bool
}

// Sheet shows a long text with nothing beside it, so that selecting it copies only the text. One of several
// lines is not wrapped.
func Sheet(title, text string, notes ...string) screen.Dialog {
	return func(c *screen.Context) screen.Screen {
		return &sheet{Context: c, title: title, text: text, notes: notes}
	}
}

func (s *sheet) Actions() []screen.Action {
	return []screen.Action{
		screen.Vertical("scroll", func(by int) { s.first = max(s.first+5*by, 0) }).If(func() bool { return s.more }),
		s.BackAction(),
	}
}

func (s *sheet) Draw(c canvas.Canvas) {
	t := s.Theme()
	page, y := widget.Page(c, t, s.title, "", ""), 1
	for _, note := range s.notes {
		y = page.Paragraph(y, note, t.On(t.Dim))
	}
	text := c.Sub(0, y+2, c.Width(), page.Height()-y-1)
	if s.width != text.Width() {
		s.lines, s.width = strings.Split(strings.TrimSuffix(s.text, "\n"), "\n"), text.Width()
		if len(s.lines) == 1 {
			s.lines = canvas.Wrap(s.text, text.Width())
		}
	}
	s.more, s.first = len(s.lines) > text.Height(), max(min(s.first, len(s.lines)-text.Height()), 0)
	for row := range min(len(s.lines), text.Height()) {
		text.Text(0, row, s.lines[s.first+row], t.Strong(t.Text))
	}
}
