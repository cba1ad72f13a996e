package lobby

import (
	"strings"

	"ssh-arcade/arcade/internal/canvas"
	"ssh-arcade/arcade/internal/host"
	"ssh-arcade/arcade/internal/ui/theme"
	"ssh-arcade/arcade/internal/ui/widget"
)

const (
	titleRows = 4
	// headRows are the least that stand above the menu, so that it stays in place as hints come and go.
	headRows       = 7
	maxWelcomeRows = 3
)

// drawHead draws the name, the greeting and the host's welcome, and returns the room that is left.
func (l *lobby) drawHead(page canvas.Canvas, t *theme.Theme) canvas.Canvas {
	name, welcome := l.Identity()
	greeting, style, y := "Welcome, "+l.Me().Label(), t.On(t.Second), 1
	if canvas.Width(welcome) > page.Width() && page.Height() < 26 { // the margin gives way to a long welcome
		y = 0
	}
	switch capitals := strings.ToUpper(name); {
	case name == host.DefaultName:
		widget.Logo.Banner(page, t, y, capitals, t.Logo[:]...)
	case widget.Logo.Fits(capitals, page.Width()) && !t.ASCII:
		widget.Logo.Banner(page, t, y, capitals, t.Logo[:]...)
		greeting += ", to " + name
	default:
		drawSign(page.Sub(0, y, page.Width(), titleRows-1), t, name)
	}
	y += titleRows
	if len(l.defeats) > 0 {
		if text, stands := l.describe(l.defeats[0]); stands {
			greeting, style = text, t.Strong(t.Bad)
		}
	}
	write := func(text string, most int, style canvas.Style) {
		lines := canvas.Wrap(text, page.Width())
		for _, line := range lines[:min(len(lines), most)] {
			page.Centered(y, line, style)
			y++
		}
	}
	write(greeting, 2, style)
	if welcome != "" {
		write(welcome, maxWelcomeRows, t.On(t.Text))
	}
	if l.passing() {
		write(l.codeHint(), 1, t.On(t.Dim))
	}
	return page.Sub(0, max(y, headRows), page.Width(), page.Height())
}

// drawSign puts a name that large letters cannot spell in a ring of lamps.
func drawSign(c canvas.Canvas, t *theme.Theme, name string) {
	lamps := min(canvas.Width(name)/2+8, (c.Width()+1)/2)
	sign := c.Middle(2*lamps-1, c.Height())
	lamp := func(x, y int) { sign.Text(2*x, y, "♦", t.On(t.Logo[(x+y)%len(t.Logo)])) }
	for x := range lamps {
		lamp(x, 0)
		lamp(x, 2)
	}
	lamp(0, 1)
	lamp(lamps-1, 1)
	sign.Centered(1, name, t.Strong(t.Accent))
}
