// Package lobby is the first screen: the menu, who is here, and the latest news.
package lobby

import (
	"context"
	"fmt"
	"slices"

	"ssh-arcade/arcade/internal/backend"
	"ssh-arcade/arcade/internal/daily"
	"ssh-arcade/arcade/internal/news"
	"ssh-arcade/arcade/internal/play"
	"ssh-arcade/arcade/internal/ui/screen"
	"ssh-arcade/arcade/internal/ui/widget"
	"ssh-arcade/games"
	"ssh-arcade/games/maze"
	"ssh-arcade/games/sokoban"
	"ssh-arcade/leaderboard"
	"ssh-arcade/levels"
)

type item struct {
	name, about string
	poster      *games.Rules
	route       screen.Route
	// note gives what is shown beside the name.
	note func(*backend.Client) string
}

func progressIn(game *games.Rules) func(*backend.Client) string {
	return func(c *backend.Client) string {
		p := c.Progress(c.Packs(game)...)
		return fmt.Sprintf("%d/%d", p.Won, p.Total)
	}
}

func streak(c *backend.Client) string {
	if days := c.Streak(c.Daily.Today()); days > 0 {
		return backend.Count(days, "day")
	}
	return ""
}

func rank(c *backend.Client) string {
	if total, ranked := c.Boards.OverallStanding(leaderboard.AllTime(), c.Me().ID); ranked {
		return fmt.Sprintf("#%d", total.Rank)
	}
	return ""
}

var menu = [...]item{
	{"Sokoban", "Push every box onto a goal. No pulling!", sokoban.Rules(), screen.Picker{Game: sokoban.Rules()}, progressIn(sokoban.Rules())},
	{"Maze", "Run for the granary before time is up.", maze.Rules(), screen.Picker{Game: maze.Rules()}, progressIn(maze.Rules())},
	{"Random maze", "A maze that nobody has seen, in four sizes.", maze.Rules(), screen.Picker{Game: maze.Rules(), Level: levels.ID{Pack: screen.RandomPack}}, nil},
	{"Race", "Up to eight players on one fresh level.", maze.Rules(), screen.RaceMenu{}, nil},
	{"Daily", "Two new levels a day, the same for all.", sokoban.Rules(), screen.Daily{}, streak},
	{"Watch", "Look over somebody's shoulder, live.", sokoban.Rules(), screen.People{}, nil},
	{"Leaderboard", "The best runs, level by level.", sokoban.Rules(), screen.Ranking{}, nil},
	{"Top players", "Points across all levels.", sokoban.Rules(), screen.Overall{}, rank},
	{"Workshop", "Make levels, and play everyone else's.", maze.Rules(), screen.Studio{}, nil},
	{"Profile", "Your name, progress, theme and keys.", maze.Rules(), screen.Profile{}, nil},
}

type lobby struct {
	*screen.Context
	list    widget.List
	notes   [len(menu)]string
	defeats []news.Defeat // not yet answered or dismissed; the first is on show
	taken   []news.Defeat // answered or dismissed, which the store may not know yet
	live    screen.Task
}

// New returns the lobby.
func New(c *screen.Context) screen.Screen {
	l := &lobby{Context: c}
	l.Resume()
	return l
}

// Resume catches up, and follows the lobby again.
func (l *lobby) Resume() {
	for i, it := range menu {
		if it.note != nil {
			l.notes[i] = it.note(l.Client)
		}
	}
	l.live.FollowLobby(l.Context, func() {})
	if me := l.Me(); me.CanReturn() {
		l.Go(func(ctx context.Context) func() {
			defeats, err := l.News.Defeats(ctx, me.ID)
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
			l.News.Told(d)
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

// describe spells a defeat, unless the record has been won back or its level is gone.
func (l *lobby) describe(d news.Defeat) (text string, stands bool) {
	level, known := l.KnownInfo(d.Level)
	if !known || level.Key != d.Key {
		return "", false
	}
	board := play.MainBoard(level)
	mine, ranked := l.Boards.Standing(board, l.Me().ID)
	top := l.Boards.Top(board, 0, 1)
	if !ranked || mine.Rank == 1 || len(top) == 0 {
		return "", false
	}
	return fmt.Sprintf("%s beat your record on %s: %s to your %s.", l.Players.Get(top[0].Player).Name, d.Level,
		backend.Spell(top[0].Score, board.By), backend.Spell(mine.Score, board.By)), true
}

// contestable reports whether a record can be won back. A daily that has closed
// is final, and whoever held the daily maze's record has used their one attempt.
func (l *lobby) contestable(d news.Defeat) bool {
	game, isDaily := daily.GameOf(d.Level.Pack)
	return !isDaily || game != maze.Rules() && l.Sealed(d.Level)
}

// takeDefeat removes the defeat on show, for good.
func (l *lobby) takeDefeat() news.Defeat {
	d := l.defeats[0]
	l.defeats, l.taken = l.defeats[1:], append(l.taken, d)
	l.News.Told(d)
	return d
}

func (l *lobby) Actions() []screen.Action {
	beaten := func() bool { return len(l.defeats) > 0 }
	return []screen.Action{
		screen.Vertical("choose", func(by int) { l.list.Cursor = widget.Cycle(l.list.Cursor, by, len(menu)) }),
		screen.On("open", func() { l.Open(menu[l.list.Cursor].route) }, "enter", "space"),
		screen.On("rematch", func() { l.PlayLevel(l.takeDefeat().Level, l.Open) }, "r").If(func() bool { return beaten() && l.contestable(l.defeats[0]) }),
		screen.On("dismiss", func() { l.takeDefeat() }, "x").If(beaten),
		screen.On("return", l.enterCode, "c").If(l.passing).Means("enter the return code of an earlier visit"),
		screen.On("code", l.getCode, "o").If(l.passing).Means("get a return code, which brings you back"),
		l.HelpAction(),
		screen.Leave("leave", l.Back),
	}
}
