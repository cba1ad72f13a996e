package game

import (
	"fmt"
	"slices"

	tea "charm.land/bubbletea/v2"

	"ssh-arcade/arcade/internal/canvas"
	"ssh-arcade/arcade/internal/ui/screen"
	"ssh-arcade/arcade/internal/ui/widget"
	"ssh-arcade/arcade/internal/words"
	"ssh-arcade/games"
)

func (m *model) addBookmark() {
	number, err := m.game.AddBookmark()
	if err != nil {
		m.Fail(err)
		return
	}
	m.Notify(fmt.Sprintf("Bookmark %d is here. %[1]d comes back to it, and v lists them all.", number))
}

func (m *model) goToBookmark(number int) {
	all := m.game.Timeline().Bookmarks()
	i := slices.IndexFunc(all, func(b games.Bookmark) bool { return b.Number == number })
	if i < 0 {
		m.Notify(fmt.Sprintf("There is no bookmark %d. n sets one.", number))
		return
	}
	if err := m.game.Jump(m.Life(), all[i].Moves, len(all[i].Moves)); err != nil {
		m.Fail(err)
		return
	}
	m.Notify(fmt.Sprintf("This is bookmark %d. u goes back to where you were.", number))
	m.arrived()
}

// arrived follows up on a jump, which may be to another line of the same length.
func (m *model) arrived() {
	m.resetCoach()
	m.jumped(m.moves(), nil)
}

// bookmarkList is the dialog in which bookmarks are chosen and removed.
type bookmarkList struct {
	*screen.Context
	game *model
	all  []games.Bookmark
	list widget.List
	top  int // the screen's row of the first
}

func (m *model) listBookmarks() {
	m.Open(screen.Dialog(func(c *screen.Context) screen.Screen {
		return &bookmarkList{Context: c, game: m, all: m.game.Timeline().Bookmarks()}
	}))
}

func (*bookmarkList) Overlay() {}

func (l *bookmarkList) Actions() []screen.Action {
	some := func() bool { return len(l.all) > 0 }
	return []screen.Action{
		screen.Vertical("choose", func(by int) { l.list.Move(by, len(l.all)) }).If(some),
		screen.On("go there", l.goThere, "enter", "space").If(some),
		screen.On("remove", l.remove, "x", "delete").If(some),
		screen.On("back", l.Back, "q", "esc", "v"),
	}
}

func (l *bookmarkList) goThere() {
	l.Back()
	l.game.goToBookmark(l.all[l.list.Cursor].Number)
}

func (l *bookmarkList) remove() {
	l.game.game.RemoveBookmark(l.all[l.list.Cursor].Number)
	l.all = l.game.game.Timeline().Bookmarks()
	l.list.Move(0, len(l.all))
}

// Point goes to the bookmark that is clicked.
func (l *bookmarkList) Point(msg tea.MouseMsg) {
	click, pressed := msg.(tea.MouseClickMsg)
	if row := click.Y - l.top; pressed && row >= 0 && row < len(l.all) {
		l.list.Cursor = row
		l.goThere()
	} else if pressed {
		l.Back()
	}
}

func (l *bookmarkList) Draw(c canvas.Canvas) {
	t := l.Theme()
	inside := widget.Box(c.Middle(48, max(len(l.all), 1)+4), t, "Bookmarks", t.Accent).Inset(0, 1)
	if len(l.all) == 0 {
		inside.Centered(0, "None yet. In the game, n sets one.", t.On(t.Dim))
	}
	_, l.top = inside.Origin()
	l.list.Draw(inside, t, len(l.all), func(row widget.Row) {
		b := l.all[row.Index]
		score := b.Moves.Score()
		row.Text(0, 0, fmt.Sprint(b.Number), row.Ink(t.Accent))
		row.Text(3, 0, words.Spell(score, games.ByMoves)+", "+words.Spell(score, games.ByPushes), row.Ink(t.Text))
		if !l.game.game.Timeline().OnLine(b) {
			row.Right(0, "other line", row.Ink(t.Dim))
		}
	})
}
