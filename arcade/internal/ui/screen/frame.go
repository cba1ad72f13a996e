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
	s.drawNotice(c.Sub(0, 0, c.Width(), c.Height()-drawKeyBar(c, t, s.top().actions())), t)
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

// drawKeyBar lists the actions on offer at the foot of the window, on as many
// rows as they need, and returns that number.
func drawKeyBar(c canvas.Canvas, t *theme.Theme, actions []Action) int {
	keys, rows := layOutKeys(make([]placedKey, 0, usualKeys), actions, c.Width())
	bar := c.Sub(0, c.Height()-rows, c.Width(), rows)
	bar.Fill(' ', t.Bar(t.Dim, false))
	for _, key := range keys {
		bar.Text(bar.Text(key.x, key.row, key.Show, t.Bar(t.Accent, true))+1, key.row, key.Label, t.Bar(t.Dim, false))
	}
	return rows
}

// KeyRows returns the rows that this screen's key bar takes in a window.
func (c *Context) KeyRows(window canvas.Canvas) int {
	_, rows := layOutKeys(make([]placedKey, 0, usualKeys), c.actions(), window.Width())
	return rows
}

type placedKey struct {
	*Action
	x, row int
}

// usualKeys is room enough to keep a layout off the heap.
const usualKeys = 16

// layOutKeys appends the actions on offer to keys.
func layOutKeys(keys []placedKey, actions []Action, room int) (_ []placedKey, rows int) {
	const margin, gap = 1, 2
	x := margin
	for i := range actions {
		a := &actions[i]
		if a.Label == "" || !a.Offered() {
			continue
		}
		width := canvas.Width(a.Show) + 1 + canvas.Width(a.Label)
		if x+width > room {
			x, rows = margin, rows+1
		}
		keys = append(keys, placedKey{a, x, rows})
		x += width + gap
	}
	return keys, rows + 1
}
