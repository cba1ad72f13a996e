package contest

import (
	"slices"
	"time"

	"ssh-arcade/arcade/internal/canvas"
	"ssh-arcade/arcade/internal/contest"
	"ssh-arcade/arcade/internal/ui/screen"
	"ssh-arcade/arcade/internal/ui/widget"
	"ssh-arcade/arcade/internal/words"
)

type list struct {
	*screen.Context
	rows           widget.List
	clock, changes screen.Task
}

func newList(c *screen.Context) screen.Screen {
	l := &list{Context: c}
	l.Resume()
	return l
}

func (l *list) Resume() {
	l.changes.FollowContests(l.Context, l.tick)
	l.tick()
}

func (l *list) Suspend() {
	l.clock.Stop()
	l.changes.Stop()
}

func (l *list) tick() {
	if slices.ContainsFunc(l.Contests(), func(c contest.Contest) bool { return c.State != contest.Final }) {
		l.clock.After(l.Context, time.Second, l.tick)
	}
}

func (l *list) open() {
	if all := l.Contests(); l.rows.Cursor < len(all) {
		l.Open(screen.Contest{Name: all[l.rows.Cursor].Name})
	}
}

func (l *list) Actions() []screen.Action {
	some := func() bool { return len(l.Contests()) > 0 }
	return []screen.Action{
		screen.Vertical("choose", func(by int) { l.rows.Move(by, len(l.Contests())) }).If(some),
		screen.On("open", l.open, "enter", "space").If(some),
		l.HelpAction(),
		l.BackAction(),
	}
}

func (l *list) Draw(c canvas.Canvas) {
	const statusWidth = 20
	t, all := l.Theme(), l.Contests()
	page := widget.Page(c, t, "CONTESTS", "", l.Me().Label())
	page = page.Middle(min(page.Width(), 90), page.Height())
	inside := widget.Box(page.Sub(0, 1, page.Width(), page.Height()), t, "", t.Line)
	if len(all) == 0 {
		inside.Centered(inside.Height()/2, "None yet. An admin makes one with admin contest create.", t.On(t.Text))
	}
	color := map[contest.State]canvas.Color{contest.Running: t.Good, contest.Upcoming: t.Second, contest.Final: t.Dim}
	l.rows.Draw(inside, t, len(all), func(row widget.Row) {
		one := all[row.Index]
		row.Right(0, words.ContestStatus(one, l.Now()), row.Ink(color[one.State]))
		rest := row.Sub(0, 0, row.Width()-statusWidth, 1)
		rest = rest.Sub(0, 0, rest.Right(0, words.Moment(one.Starts), row.Ink(t.Dim))-1, 1)
		rest.Text(0, 0, one.Name, row.Ink(t.Text))
	})
}
