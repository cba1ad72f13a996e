package game

import (
	"strconv"

	tea "charm.land/bubbletea/v2"

	"ssh-arcade/arcade/internal/canvas"
	"ssh-arcade/arcade/internal/ui/theme"
)

// nearEnd is how many undone moves leave the timeline without a label, which ordinary play would keep repainting.
const nearEnd = 2

// timeline is where the bar of moves was last drawn. Its width is zero if it was not.
type timeline struct {
	x, y, width int
	dragged     bool
}

// column returns the place on the bar of a number of moves, of a line's.
func (l timeline) column(moves, line int) int { return (moves*(l.width-1) + line/2) / line }

func (m *model) hasTimeline() bool { return m.undoable() && !m.timed() }

func (m *model) seek(moves int) {
	before := m.moves()
	moved, err := m.game.Seek(m.Life(), moves)
	if moved {
		m.jumped(before, err)
	} else {
		m.after(false, err)
	}
}

// scrub reports whether a mouse report was for the timeline.
func (m *model) scrub(msg tea.MouseMsg) bool {
	l, mouse := &m.timeline, msg.Mouse()
	switch msg.(type) {
	case tea.MouseWheelMsg:
		by := map[tea.MouseButton]int{tea.MouseWheelUp: -1, tea.MouseWheelDown: 1}[mouse.Button]
		m.seek(m.moves() + by)
		return true
	case tea.MouseClickMsg:
		l.dragged = l.width > 1 && mouse.Button == tea.MouseLeft && mouse.Y == l.y && mouse.X <= l.x+l.width
	case tea.MouseReleaseMsg:
		l.dragged = false
	}
	if l.dragged && l.width > 1 {
		m.seek(m.movesAt(mouse.X - l.x))
	}
	return l.dragged
}

// movesAt returns the moves that a column of the bar stands for, which are a bookmark's if one is drawn there.
func (m *model) movesAt(column int) int {
	l, history := m.timeline, m.game.Timeline()
	for _, b := range history.Bookmarks() {
		if history.OnLine(b) && l.column(len(b.Moves), history.Line()) == column {
			return len(b.Moves)
		}
	}
	return (column*history.Line() + (l.width-1)/2) / (l.width - 1)
}

// drawTimeline shows the moves that stand, those that can be redone, and the bookmarks among them.
func (m *model) drawTimeline(row canvas.Canvas, t *theme.Theme) {
	history := m.game.Timeline()
	line, l := history.Line(), &m.timeline
	l.width = 0
	if !m.hasTimeline() || line == 0 {
		return
	}
	row.Fill(' ', t.On(t.Text))
	row = row.Inset(1, 0)
	label, color, room := "of "+strconv.Itoa(line), t.Dim, len("of 100")
	room = max(room, len(label))
	if line-m.moves() <= nearEnd {
		label = ""
	}
	if m.best.log != nil {
		label, color = m.againstBest(t)
		room = max(len(label), bestLabelWidth)
	}
	row.Right(0, label, t.On(color))
	bar := row.Sub(0, 0, row.Width()-room-1, 1)
	l.x, l.y = bar.Origin()
	l.width = bar.Width()
	here := l.column(m.moves(), line)
	bar.Fill('─', t.On(t.Dim)) // alike on both sides of the knob, so that an undo repaints two cells
	bar.Set(here, 0, canvas.Cell{Rune: '■', Style: t.Strong(t.Accent)})
	for _, b := range history.Bookmarks() {
		if history.OnLine(b) {
			column, style := l.column(len(b.Moves), line), t.Strong(t.Good)
			if column == here {
				style = canvas.Style{FG: t.Back, BG: t.Accent}
			}
			bar.Set(column, 0, canvas.Cell{Rune: rune('0' + b.Number), Style: style})
		}
	}
}
