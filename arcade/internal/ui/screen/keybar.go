package screen

import (
	"ssh-arcade/arcade/internal/canvas"
	"ssh-arcade/arcade/internal/ui/theme"
)

const keyBarMargin, keyBarGap = 1, 2

// barEntry is an action that the key bar has a label for, measured once and not for every frame.
type barEntry struct {
	action, width uint8
	// pinned is set for the help and the way out, which always show.
	pinned bool
}

func barEntries(actions []Action) (entries []barEntry) {
	for i := range actions {
		if a := &actions[i]; a.Label != "" {
			width := canvas.Width(a.Show) + 1 + canvas.Width(a.Label) + keyBarGap
			entries = append(entries, barEntry{uint8(i), uint8(width), a.Show == "?" || a.Show == "q" || a.Show == "esc"})
		}
	}
	return entries
}

// barChoice has a bit for each barEntry that shows.
type barChoice uint64

// chooseKeys returns the first of the actions on offer, as many as fit in the key bar. The help has the rest.
func (c *Context) chooseKeys(width int) (chosen barChoice) {
	if c.bar == nil {
		c.bar = barEntries(c.actions())
	}
	room := width - keyBarMargin + keyBarGap
	for i, e := range c.bar {
		if e.pinned && c.listed[e.action].Offered() {
			room, chosen = room-int(e.width), chosen|1<<i
		}
	}
	for i, e := range c.bar {
		if e.pinned || !c.listed[e.action].Offered() {
			continue
		}
		if room < int(e.width) {
			break
		}
		room, chosen = room-int(e.width), chosen|1<<i
	}
	return chosen
}

func (c *Context) drawKeyBar(bar canvas.Canvas, t *theme.Theme) {
	bar.Fill(' ', t.Bar(t.Dim, false))
	x, chosen := keyBarMargin, c.chooseKeys(bar.Width())
	for i, e := range c.bar {
		if chosen&(1<<i) != 0 {
			a := &c.listed[e.action]
			bar.Text(bar.Text(x, 0, a.Show, t.Bar(t.Accent, true))+1, 0, a.Label, t.Bar(t.Dim, false))
			x += int(e.width)
		}
	}
}
