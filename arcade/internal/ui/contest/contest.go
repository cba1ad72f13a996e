// Package contest shows a contest: its countdown, its levels and its standings.
package contest

import (
	"context"
	"time"

	"ssh-arcade/arcade/internal/contest"
	"ssh-arcade/arcade/internal/ui/dialog"
	"ssh-arcade/arcade/internal/ui/screen"
	"ssh-arcade/arcade/internal/ui/widget"
	"ssh-arcade/leaderboard"
	"ssh-arcade/levels"
)

type model struct {
	*screen.Context
	name string
	// contest is the zero Contest once it has been cancelled.
	contest contest.Contest
	// level is the index of the chosen one, and firstColumn that of the first in view.
	level, firstColumn int
	players            widget.List
	// spent has the levels whose one attempt is used.
	spent map[levels.Key]bool

	clock, changes, boards, asking screen.Task
}

// New returns the screen of a contest, or the list of them.
func New(c *screen.Context, route screen.Contest) screen.Screen {
	if route.Name == "" {
		return newList(c)
	}
	m := &model{Context: c, name: route.Name}
	m.Resume()
	return m
}

// Resume catches up, and follows the contest from now on.
func (m *model) Resume() {
	m.changes.FollowContests(m.Context, m.refresh)
	m.boards.FollowBoards(m.Context, leaderboard.AllLevels)
	m.refresh()
}

// Suspend spares a player who is in a level the redraws for everyone else's wins.
func (m *model) Suspend() {
	m.clock.Stop()
	m.changes.Stop()
	m.boards.Stop()
}

// Hear keeps the choice on the level that was played last.
func (m *model) Hear(message any) {
	if id, isLevel := message.(levels.ID); isLevel && id.Pack == m.name {
		m.level = id.Number - 1
	}
}

func (m *model) refresh() {
	latest, _ := m.Contest(m.name)
	if len(m.contest.Levels) == 0 && latest.State == contest.Running {
		if next, found := m.NextInContest(latest, 0, nil); found {
			m.level = next.ID.Number - 1
		}
	}
	m.contest, m.level = latest, max(min(m.level, len(latest.Levels)-1), 0)
	m.asking.Go(m.Context, func(ctx context.Context) func() {
		spent := m.ContestAttempts(ctx, latest)
		return func() { m.spent = spent }
	})
	m.tick()
}

// tick redraws the countdown when its digits change.
func (m *model) tick() {
	if left := m.left(); left > 0 {
		m.clock.After(m.Context, left%time.Second+time.Millisecond, m.tick)
	}
}

// left is the time until the start, or else until the end.
func (m *model) left() time.Duration {
	switch m.contest.State {
	case contest.Upcoming:
		return m.contest.Starts.Sub(m.Now())
	case contest.Running:
		return m.contest.Ends.Sub(m.Now())
	default:
		return 0
	}
}

func (m *model) begun() bool { return len(m.contest.Levels) > 0 }

func (m *model) chosen() levels.Info { return m.contest.Levels[m.level] }

func (m *model) page(skip, limit int) leaderboard.Page {
	return m.Standings(m.contest.Standings(), skip, limit)
}

func (m *model) openProfile() {
	for _, total := range m.page(m.players.Cursor, 1).Totals {
		m.Open(screen.Profile{Player: total.Player})
	}
}

func (m *model) Actions() []screen.Action {
	ranked := func() bool { return m.begun() && m.page(0, 0).Players > 0 }
	scroll := func(by int) { m.players.Move(by, m.page(0, 0).Players) }
	return []screen.Action{
		screen.On("play", func() { m.PlayLevel(m.chosen().ID, m.Open) }, "enter", "space").If(m.begun).
			Means("play the chosen level"),
		screen.Horizontal("level", func(by int) { m.level = widget.Cycle(m.level, by, len(m.contest.Levels)) }).
			If(m.begun),
		screen.Vertical("scroll", scroll).If(ranked),
		screen.Pair([]string{"pgup", "pgdown"}, "pgup pgdn", "", func(by int) { scroll(by * m.players.Page()) }).
			If(ranked).Means("a page of players"),
		screen.On("name", func() { m.Open(dialog.Rename(m.Context)) }, "n").If(func() bool { return !m.Me().Named }).
			Means("choose your name in the standings"),
		screen.On("code", func() { dialog.GetReturnCode(m.Context) }, "o").
			If(func() bool { return !m.Me().CanReturn() }).Means("get a code that brings you back as this player"),
		screen.On("board", func() { m.Open(screen.Ranking{Level: m.chosen()}) }, "b").If(m.begun).
			Means("the chosen level's leaderboard"),
		screen.On("profile", m.openProfile, "i").If(ranked).Means("the chosen player's profile"),
		m.HelpAction(),
		m.BackAction(),
	}
}
