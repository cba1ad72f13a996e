// Package lobby is the first screen: the logo and the menu.
package lobby

import (
	"fmt"

	"ssh-arcade/arcade/internal/canvas"
	"ssh-arcade/arcade/internal/ui/board"
	"ssh-arcade/arcade/internal/ui/screen"
	"ssh-arcade/arcade/internal/ui/widget"
	"ssh-arcade/games"
	"ssh-arcade/games/maze"
	"ssh-arcade/games/sokoban"
	"ssh-arcade/levels"
)

const menuWidth = 28

type item struct {
	name, about string
	poster      games.Level
	route       screen.Route
	// progressIn is the game whose progress is shown beside the name, if any.
	progressIn *games.Rules
}

var (
	sokobanPoster = poster(sokoban.Rules(), "#######\n#@$ .*#\n#######\n")
	mazePoster    = poster(maze.Rules(), "#######\n#..M.G#\n#######\n")
)

func poster(game *games.Rules, text string) games.Level {
	level, err := game.Parse(text)
	if err != nil {
		panic(err)
	}
	return level
}

var menu = []item{
	{"Sokoban", "Push every box onto a goal. You cannot pull, so think first.", sokobanPoster, screen.Picker{Game: sokoban.Rules()}, sokoban.Rules()},
	{"Maze", "Run the mouse to the granary before the clock runs out.", mazePoster, screen.Picker{Game: maze.Rules()}, maze.Rules()},
	{"Random maze", "A maze that nobody has seen, in the size that you choose.", mazePoster, screen.Picker{Game: maze.Rules(), Level: levels.ID{Pack: screen.RandomPack}}, nil},
	{"Leaderboard", "Fewest moves, fewest pushes and best times, level by level.", sokobanPoster, screen.Ranking{}, nil},
	{"Workshop", "Make your own mazes and levels, publish them, and play everyone else's.", mazePoster, screen.Studio{}, nil},
	{"Profile", "Your name, your progress, your theme and your keys.", mazePoster, screen.Profile{}, nil},
}

type lobby struct {
	*screen.Context
	list     widget.List
	progress map[*games.Rules]string
}

// New returns the lobby.
func New(c *screen.Context) screen.Screen {
	l := &lobby{Context: c}
	l.Resume()
	return l
}

// Resume counts the player's wins again.
func (l *lobby) Resume() {
	l.progress = map[*games.Rules]string{}
	for _, it := range menu {
		if it.progressIn != nil {
			p := l.Progress(l.Packs(it.progressIn)...)
			l.progress[it.progressIn] = fmt.Sprintf("%d/%d", p.Won, p.Total)
		}
	}
}

func (l *lobby) Actions() []screen.Action {
	return []screen.Action{
		screen.Vertical("choose", func(by int) { l.list.Cursor = widget.Cycle(l.list.Cursor, by, len(menu)) }),
		screen.On("open", func() { l.Open(menu[l.list.Cursor].route) }, "enter", "space"),
		l.HelpAction(),
		screen.Leave("leave", l.Back),
	}
}

func (l *lobby) Draw(c canvas.Canvas) {
	t, chosen := l.Theme(), menu[l.list.Cursor]
	page := c.Sub(0, 0, c.Width(), c.Height()-1).Middle(min(c.Width()-2, 100), min(c.Height()-2, 30))
	widget.Logo.Banner(page, t, 1, "SSH ARCADE", t.Logo[:]...)
	page.Centered(5, "Welcome, "+l.Me().Label(), t.On(t.Second))

	body := page.Sub(0, 7, page.Width(), page.Height()-7)
	inside := widget.Box(body.Sub(0, 0, menuWidth, body.Height()), t, "Menu", t.Line)
	l.list.Draw(inside.Inset(0, 1), t, len(menu), func(row widget.Row) {
		row.Text(0, 0, menu[row.Index].name, row.Ink(t.Text))
		row.Right(0, l.progress[menu[row.Index].progressIn], row.Ink(t.Dim))
	})

	inside = widget.Box(body.Sub(menuWidth+1, 0, body.Width(), body.Height()), t, chosen.name, t.Line)
	board.Preview(inside.Sub(0, 0, inside.Width(), inside.Height()-2), t, board.AtStart(chosen.poster))
	lines := canvas.Wrap(chosen.about, inside.Width())
	for i, line := range lines {
		inside.Centered(inside.Height()-len(lines)+i, line, t.On(t.Text))
	}
}
