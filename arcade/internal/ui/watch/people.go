package watch

import (
	"slices"

	"ssh-arcade/arcade/internal/canvas"
	"ssh-arcade/arcade/internal/presence"
	"ssh-arcade/arcade/internal/ui/screen"
	"ssh-arcade/arcade/internal/ui/widget"
	"ssh-arcade/arcade/internal/words"
)

const maxListed = 200

type people struct {
	*screen.Context
	others []presence.Person
	list   widget.List
	live   screen.Task
}

// NewList returns the list of players to watch.
func NewList(c *screen.Context) screen.Screen {
	p := &people{Context: c}
	p.Resume()
	return p
}

func (p *people) Resume() {
	p.live.FollowLobby(p.Context, p.refresh)
	p.refresh()
}

func (p *people) Suspend() { p.live.Stop() }

// refresh keeps the cursor on the same player while the list moves.
func (p *people) refresh() {
	before, me := p.others, p.Me().ID
	p.others = slices.DeleteFunc(p.Who(maxListed), func(person presence.Person) bool { return person.ID == me })
	if p.list.Cursor < len(before) {
		chosen := before[p.list.Cursor].ID
		if i := slices.IndexFunc(p.others, func(person presence.Person) bool { return person.ID == chosen }); i >= 0 {
			p.list.Cursor = i
		}
	}
	p.list.Move(0, len(p.others))
}

func (p *people) Actions() []screen.Action {
	anyone := func() bool { return len(p.others) > 0 }
	return []screen.Action{
		screen.Vertical("choose", func(by int) { p.list.Move(by, len(p.others)) }).If(anyone),
		screen.On("watch", func() {
			who := p.Player(p.others[p.list.Cursor].ID)
			if err := p.Watchable(who); err != nil {
				p.Notify(err.Error() + ".")
				return
			}
			p.Open(screen.Watch{Player: who.ID})
		}, "enter", "space").If(anyone),
		p.HelpAction(),
		p.BackAction(),
	}
}

func (p *people) Draw(c canvas.Canvas) {
	t := p.Theme()
	page := widget.Page(c, t, "WATCH", "", p.Me().Label())
	inside := widget.Box(page.Sub(0, 1, page.Width(), page.Height()).Middle(70, page.Height()-1), t, words.Count(p.Lobby().Online, "player")+" here", t.Line)
	if len(p.others) == 0 {
		inside.Centered(inside.Height()/2-1, "Nobody else is here. Invite someone:", t.On(t.Text))
		inside.Centered(inside.Height()/2, p.SSHLine(), t.Strong(t.Accent))
		inside.Centered(inside.Height()/2+2, "Or replay a run, with p on any leaderboard.", t.On(t.Dim))
	}
	p.list.Draw(inside.Inset(0, 1), t, len(p.others), func(row widget.Row) {
		person := p.others[row.Index]
		row.Text(0, 0, p.Player(person.ID).Label(), row.Ink(t.Text))
		row.Text(26, 0, words.Doing(person.Doing), row.Ink(t.Dim))
	})
}
