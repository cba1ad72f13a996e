// Package lobby is the first screen: the menu, who is here, and the latest news.
package lobby

import (
	"context"
	"fmt"
	"slices"

	"ssh-arcade/arcade/internal/backend"
	"ssh-arcade/arcade/internal/news"
	"ssh-arcade/arcade/internal/ui/screen"
	"ssh-arcade/arcade/internal/ui/skin"
	"ssh-arcade/arcade/internal/ui/widget"
	"ssh-arcade/arcade/internal/words"
	"ssh-arcade/leaderboard"
	"ssh-arcade/levels"
)

type item struct {
	name, about string
	poster      *levels.Game
	route       screen.Route
	// note gives what is shown beside the name.
	note func(*backend.Client) string
}

func progressIn(game *levels.Game) func(*backend.Client) string {
	return func(c *backend.Client) string {
		p := c.Progress(c.Packs(game)...)
		return fmt.Sprintf("%d/%d", p.Won, p.Total)
	}
}

func streak(c *backend.Client) string {
	if days := c.Streak(c.Today()); days > 0 {
		return words.Count(days, "day")
	}
	return ""
}

func rank(c *backend.Client) string {
	if total, ranked := c.OverallStanding(leaderboard.AllTime()); ranked {
		return fmt.Sprintf("#%d", total.Rank)
	}
	return ""
}

// menuOf lists each game, each game's random levels, and then the rest, with the games as posters in turn.
func menuOf(games []*levels.Game) (menu []item) {
	for _, game := range games {
		menu = append(menu, item{game.Title, skin.Of(game).About, game, screen.Picker{Game: game}, progressIn(game)})
	}
	for _, game := range games {
		if sizes := len(game.Endless); sizes > 0 {
			about := fmt.Sprintf("A %s that nobody has seen, in %s.", game.Name, words.Count(sizes, "size"))
			random := screen.Picker{Game: game, Level: levels.ID{Pack: screen.RandomPack}}
			menu = append(menu, item{"Random " + game.Name, about, game, random, nil})
		}
	}
	for i, it := range modes {
		it.poster = games[(i+1)%len(games)]
		menu = append(menu, it)
	}
	return menu
}

var modes = []item{
	{name: "Race", about: "Up to eight players on one fresh level.", route: screen.RaceMenu{}},
	{name: "Daily", about: "New levels each day, the same for all.", route: screen.Daily{}, note: streak},
	{name: "Watch", about: "Look over somebody's shoulder, live.", route: screen.People{}},
	{name: "Leaderboard", about: "The best runs, level by level.", route: screen.Ranking{}},
	{name: "Top players", about: "Points across all levels.", route: screen.Overall{}, note: rank},
	{name: "Workshop", about: "Make levels, and play everyone else's.", route: screen.Studio{}},
	{name: "Profile", about: "Your name, progress, theme and keys.", route: screen.Profile{}},
}

type lobby struct {
	*screen.Context
	list    widget.List
	menu    []item
	notes   []string
	defeats []news.Defeat // not yet answered or dismissed; the first is on show
	taken   []news.Defeat // answered or dismissed, which the store may not know yet
	live    screen.Task
}

// New returns the lobby.
func New(c *screen.Context) screen.Screen {
	l := &lobby{Context: c, menu: menuOf(c.Games())}
	l.notes = make([]string, len(l.menu))
	l.Resume()
	return l
}

// Resume catches up, and follows the lobby again.
func (l *lobby) Resume() {
	for i, it := range l.menu {
		if it.note != nil {
			l.notes[i] = it.note(l.Client)
		}
	}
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
func (l *lobby) Suspend() { l.live.Stop() }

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
	return []screen.Action{
		screen.Vertical("choose", func(by int) { l.list.Cursor = widget.Cycle(l.list.Cursor, by, len(l.menu)) }),
		screen.On("open", func() { l.Open(l.menu[l.list.Cursor].route) }, "enter", "space"),
		screen.On("rematch", func() { l.PlayLevel(l.takeDefeat().Level, l.Open) }, "r").If(func() bool { return beaten() && l.contestable(l.defeats[0]) }),
		screen.On("dismiss", func() { l.takeDefeat() }, "x").If(beaten),
		screen.On("return", l.enterCode, "c").If(l.passing).Means("enter the return code of an earlier visit"),
		screen.On("code", l.getCode, "o").If(l.passing).Means("get a return code, which brings you back"),
		l.HelpAction(),
		screen.Leave("leave", l.Back),
	}
}
