// Package help explains the keys and the games. It leaves the top row of the
// screen beneath in view, so that a running clock still shows.
package help

import (
	"cmp"
	"strings"

	"ssh-arcade/arcade/internal/canvas"
	"ssh-arcade/arcade/internal/ui/screen"
	"ssh-arcade/arcade/internal/ui/widget"
)

// entry is a term and what it means.
type entry struct{ term, text string }

type topic struct {
	name    string
	entries []entry
}

type help struct {
	*screen.Context
	topics []topic
	tab    int
	first  int // row
	more   bool
}

// New returns the help screen.
func New(c *screen.Context, route screen.Help) screen.Screen {
	keys := topic{name: "Keys here"}
	for _, action := range route.Actions {
		if action.Show != "" && action.Offered() {
			show := action.Show
			if len(action.Keys) == 2 && action.Keys[0] == show {
				show = strings.Join(action.Keys, ", ")
			}
			keys.entries = append(keys.entries, entry{show, cmp.Or(action.Help, action.Label)})
		}
	}
	keys.entries = append(keys.entries, entry{"ctrl+c", "leave the arcade, from anywhere"})
	return &help{Context: c, topics: append([]topic{keys}, topics(c.Games(), c.SSHLine())...)}
}

func (*help) Overlay() {}

func (h *help) Actions() []screen.Action {
	return []screen.Action{
		screen.Horizontal("topic", func(by int) { h.tab, h.first = widget.Cycle(h.tab, by, len(h.topics)), 0 }),
		screen.Vertical("scroll", func(by int) { h.first = max(h.first+by, 0) }).If(func() bool { return h.more }),
		screen.On("back", h.Back, "q", "esc", "?", "enter"),
	}
}

func (h *help) Draw(c canvas.Canvas) {
	t := h.Theme()
	area := c.Sub(0, 1, c.Width(), c.Height()-2)
	area.Fill(' ', t.On(t.Text))
	inside := widget.Box(area.Middle(min(area.Width()-2, 90), min(area.Height(), 30)), t, "Help", t.Accent)
	widget.Tabs(inside.Row(0), t, len(h.topics), h.tab, func(i int) string { return h.topics[i].name })

	page, indent := inside.Sub(0, 2, inside.Width(), inside.Height()), 0
	for _, e := range h.topics[h.tab].entries {
		indent = max(indent, canvas.Width(e.term)+2)
	}
	var rows []entry
	for _, e := range h.topics[h.tab].entries {
		for _, line := range canvas.Wrap(e.text, page.Width()-indent-1) {
			rows, e.term = append(rows, entry{e.term, line}), ""
		}
	}
	h.more, h.first = len(rows) > page.Height(), max(min(h.first, len(rows)-page.Height()), 0)
	for y, row := range rows[h.first:] {
		page.Text(0, y, row.term, t.Strong(t.Accent))
		page.Text(indent, y, row.text, t.On(t.Text))
	}
	if h.first+page.Height() < len(rows) {
		page.Right(page.Height()-1, "▼", t.On(t.Dim))
	}
}
