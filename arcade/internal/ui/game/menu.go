package game

import (
	"slices"

	tea "charm.land/bubbletea/v2"

	"ssh-arcade/arcade/internal/canvas"
	"ssh-arcade/arcade/internal/ui/screen"
	"ssh-arcade/arcade/internal/ui/widget"
)

// item is a row of a menu, with the key that does the same, there and in the game.
type item struct {
	key, text, note string
	do              func()
	// remove may be nil.
	remove func()
}

// menu is a dialog that is worked by keys or by the mouse.
type menu struct {
	*screen.Context
	title, empty string
	items        func() []item
	rows         []item
	list         widget.List
	x, y, width  int // of the rows on the screen
}

func (m *model) openMenu(title, empty string, items func() []item) {
	m.Open(screen.Dialog(func(c *screen.Context) screen.Screen {
		return &menu{Context: c, title: title, empty: empty, items: items, rows: items()}
	}))
}

func (*menu) Overlay() {}

func (m *menu) Actions() []screen.Action {
	some := func() bool { return len(m.rows) > 0 }
	removable := func() bool { return some() && m.rows[m.list.Cursor].remove != nil }
	actions := []screen.Action{
		screen.Vertical("move", func(by int) { m.list.Move(by, len(m.rows)) }).If(some),
		screen.On("choose", m.choose, "enter", "space").If(some),
		screen.On("remove", m.remove, "x", "delete").If(removable),
		screen.On("back", m.Back, "q", "esc"),
	}
	for _, it := range m.rows {
		row := func() int { return slices.IndexFunc(m.rows, func(other item) bool { return other.key == it.key }) }
		actions = append(actions, screen.Action{
			Keys: []string{it.key}, When: func() bool { return row() >= 0 },
			Do: func(string) {
				m.list.Cursor = row()
				m.choose()
			},
		})
	}
	return actions
}

func (m *menu) choose() {
	m.Back()
	m.rows[m.list.Cursor].do()
}

func (m *menu) remove() {
	m.rows[m.list.Cursor].remove()
	m.rows = m.items()
	m.list.Move(0, len(m.rows))
}

// Point chooses the row that is clicked, or removes it by the cross at its end. A click elsewhere closes the menu.
func (m *menu) Point(msg tea.MouseMsg) {
	click, pressed := msg.(tea.MouseClickMsg)
	row, column := click.Y-m.y, click.X-m.x
	switch {
	case !pressed:
	case row < 0 || row >= len(m.rows) || column < 0 || column >= m.width:
		m.Back()
	case m.rows[row].remove != nil && column >= m.width-4:
		m.list.Cursor = row
		m.remove()
	default:
		m.list.Cursor = row
		m.choose()
	}
}

func (m *menu) Draw(c canvas.Canvas) {
	t := m.Theme()
	inside := widget.Box(c.Middle(52, max(len(m.rows), 1)+4), t, m.title, t.Accent).Inset(0, 1)
	if len(m.rows) == 0 {
		inside.Centered(0, m.empty, t.On(t.Dim))
	}
	m.x, m.y = inside.Origin()
	m.width = inside.Width()
	m.list.Draw(inside, t, len(m.rows), func(row widget.Row) {
		it := m.rows[row.Index]
		row.Text(0, 0, it.key, row.Ink(t.Accent))
		row.Text(3, 0, it.text, row.Ink(t.Text))
		if it.remove != nil {
			row.Right(0, it.note+"  ×", row.Ink(t.Dim))
		}
	})
}

// openTools is the mouse's way to what the keys do.
func (m *model) openTools() {
	line, playing := m.game.Timeline(), !m.over()
	items := []item{
		{key: "u", text: "Undo", do: m.undo},
		{key: "y", text: "Redo", do: m.redo},
		{key: "[", text: "Back by a push", do: func() { m.seek(line.PushBack()) }},
		{key: "]", text: "Ahead by a push", do: func() { m.seek(line.PushAhead()) }},
	}
	offer := func(when bool, key, text string, do func()) {
		if when {
			items = append(items, item{key: key, text: text, do: do})
		}
	}
	offer(playing && m.coach.canRewind(), "z", "Back to before it was lost", m.rewind)
	offer(true, "r", "Restart", m.askRestart)
	offer(playing, "n", "Set a bookmark here", m.addBookmark)
	offer(playing, "v", "Bookmarks", m.listBookmarks)
	offer(m.game.Ranked(), "o", "Open your best solution", m.openBest)
	offer(m.best.rejoined, "f", "Finish along your best", m.finishAlongBest)
	offer(true, "x", "Copy the moves", m.copyMoves)
	offer(true, "c", "Copy the position", m.copyPosition)
	m.openMenu("Workbench", "", func() []item { return items })
}
