// Package lobby is the first screen: the menu, who is here, and the latest news.
package lobby

import (
	"context"
	"fmt"
	"slices"

	"ssh-arcade/arcade/internal/backend"
	"ssh-arcade/arcade/internal/news"
	"ssh-arcade/arcade/internal/ui/screen"
	"ssh-arcade/arcade/internal/ui/widget"
	"ssh-arcade/arcade/internal/words"
)

type lobby struct {
	*screen.Context
	menu    []item // empty until it is known whether the player is new
	list    widget.List
	group   *item // the entry of the menu that is open, if one is
	within  widget.List
	next    backend.Continuation
	defeats []news.Defeat // not yet answered or dismissed; the first is on show
	taken   []news.Defeat // answered or dismissed, which the store may not know yet

	live, loading, host, contests, clock screen.Task
}

// New returns the lobby.
func New(c *screen.Context) screen.Screen {
	l := &lobby{Context: c}
	l.Resume()
	return l
}

// Resume catches up, and follows the lobby again.
func (l *lobby) Resume() {
	l.host.FollowHost(l.Context, l.refresh)
	l.contests.FollowContests(l.Context, func() {
		l.countDown()
		l.refresh()
	})
	l.countDown()
	l.refresh()
	l.live.FollowLobby(l.Context, func() {})
	if l.Me().CanReturn() {
		l.Go(func(ctx context.Context) func() {
			defeats, err := l.Defeats(ctx)
			if err != nil {
				return nil // they keep until next time
			}
			return func() { l.hear(defeats) }
		})
	}
}

// Suspend makes the lobby cost nothing while it is covered.
func (l *lobby) Suspend() {
	l.live.Stop()
	l.host.Stop()
	l.contests.Stop()
	l.clock.Stop()
	l.loading.Stop()
}

func (l *lobby) hear(defeats []news.Defeat) {
	first := l.defeats == nil
	l.taken = slices.DeleteFunc(l.taken, func(d news.Defeat) bool { return !slices.Contains(defeats, d) })
	l.defeats = slices.DeleteFunc(append([]news.Defeat{}, defeats...), func(d news.Defeat) bool {
		_, stands := l.describe(d)
		if !stands {
			l.Dismiss(d)
		}
		return !stands || slices.Contains(l.taken, d)
	})
	if first && len(l.defeats) > 0 && l.Covered() { // the player went straight into a game
		text, _ := l.describe(l.defeats[0])
		if l.contestable(l.defeats[0]) {
			text += " The lobby offers a rematch."
		}
		l.Notify(text)
	}
}

// describe spells a defeat, if it stands.
func (l *lobby) describe(d news.Defeat) (text string, stands bool) {
	lost, stands := l.LostRecord(d)
	return fmt.Sprintf("%s beat your record on %s: %s to your %s.",
		lost.Holder, d.Level, words.Spell(lost.Record, lost.By), words.Spell(lost.Mine, lost.By)), stands
}

func (l *lobby) contestable(d news.Defeat) bool {
	lost, _ := l.LostRecord(d)
	return lost.Contestable
}

// takeDefeat removes the defeat on show, for good.
func (l *lobby) takeDefeat() news.Defeat {
	d := l.defeats[0]
	l.defeats, l.taken = l.defeats[1:], append(l.taken, d)
	l.Dismiss(d)
	return d
}

func (l *lobby) Actions() []screen.Action {
	beaten := func() bool { return len(l.defeats) > 0 }
	ready := func() bool { return len(l.menu) > 0 }
	grouped := func() bool { return l.group != nil }
	return []screen.Action{
		screen.Vertical("choose", l.move).If(ready),
		screen.On("open", l.open, "enter", "space").If(ready),
		l.joinAction(),
		l.contestAction(),
		screen.On("rematch", func() { l.PlayLevel(l.takeDefeat().Level, l.Open) }, "r").
			If(func() bool { return beaten() && l.contestable(l.defeats[0]) }),
		screen.On("dismiss", func() { l.takeDefeat() }, "x").If(beaten),
		screen.On("return", l.enterCode, "c").If(l.passing).Means("enter the return code of an earlier visit"),
		screen.On("code", l.getCode, "o").If(l.passing).Means("get a return code, which brings you back"),
		l.HelpAction(),
		screen.On("back", func() { l.group = nil }, "q", "esc", "left").If(grouped),
		screen.Leave("leave", l.Back).If(func() bool { return !grouped() }),
	}
}
