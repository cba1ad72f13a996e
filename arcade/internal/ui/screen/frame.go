package screen

import (
	"fmt"

	"ssh-arcade/arcade/internal/canvas"
	"ssh-arcade/arcade/internal/ui/theme"
)

// The smallest window that every screen fits.
const (
	MinWidth  = 60
	MinHeight = 20
)

// Draw draws the top screen, over the ones that show through it.
func (s *Stack) Draw(c canvas.Canvas) {
	t := s.top().Theme()
	s.drawScreens(c, t)
	t.Finish(c)
	if s.profile.Wide {
		c.Widen()
	}
	s.drawn, s.drawnNotice = s.setting(c.Width()), s.notice
}

func (s *Stack) drawScreens(c canvas.Canvas, t *theme.Theme) {
	c.Fill(' ', t.On(t.Text))
	s.tooSmall = c.Width() < MinWidth || c.Height() < MinHeight
	if s.tooSmall {
		message := fmt.Sprintf("This window is too small: it is %dx%d, and the arcade needs %dx%d. Enlarge it, or press Ctrl+C to leave.",
			c.Width(), c.Height(), MinWidth, MinHeight)
		lines := canvas.Wrap(message, c.Width())
		for i, line := range lines {
			c.Centered(max(c.Height()-len(lines), 0)/2+i, line, t.On(t.Accent))
		}
		return
	}
	first := len(s.layers) - 1
	for ; first > 0; first-- {
		if _, overlay := s.layers[first].screen.(Overlay); !overlay {
			break
		}
	}
	for _, layer := range s.layers[first:] {
		layer.screen.Draw(c)
	}
	s.top().drawKeyBar(c.Row(c.Height()-1), t)
	s.drawNotice(c.Sub(0, 0, c.Width(), c.Height()-1), t)
}

func (s *Stack) drawNotice(c canvas.Canvas, t *theme.Theme) {
	n := s.notice
	if n.text == "" {
		n.text = s.client.Announcement()
	}
	if n.text == "" {
		return
	}
	style := canvas.Style{FG: t.OnSelect, BG: t.Selected, Bold: true}
	if n.bad {
		style = canvas.Style{FG: t.Back, BG: t.Bad}
	}
	lines := canvas.Wrap(n.text, c.Width()-2)
	for i, line := range lines {
		row := c.Row(c.Height() - len(lines) + i)
		row.Fill(' ', style)
		row.Centered(0, line, style)
	}
}
