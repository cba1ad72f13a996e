// Package overall shows standings: of all time, of this week, and of each pack.
package overall

import (
	"cmp"
	"fmt"

	"ssh-arcade/arcade/internal/canvas"
	"ssh-arcade/arcade/internal/ui/screen"
	"ssh-arcade/arcade/internal/ui/theme"
	"ssh-arcade/arcade/internal/ui/widget"
	"ssh-arcade/arcade/internal/words"
	"ssh-arcade/leaderboard"
)

// tab is one of the standings.
type tab struct {
	name         leaderboard.Name
	title, scope string
}

// acrossPacks come before the packs' own.
var acrossPacks = []tab{
	{leaderboard.Overall, "All time", "Built-in levels and dailies"},
	{leaderboard.ThisWeek, "This week", "Built-in levels and dailies, since Monday 00:00 UTC"},
}

type overall struct {
	*screen.Context
	chosen int
	list   widget.List
	live   screen.Task
}

// New returns the standings screen.
func New(c *screen.Context) screen.Screen {
	o := &overall{Context: c}
	o.live.FollowBoards(c, leaderboard.AllLevels)
	return o
}

func (o *overall) tabs() int { return len(acrossPacks) + len(o.RankedPacks()) }

func (o *overall) tab(index int) tab {
	packs := o.RankedPacks()
	index = min(index, len(acrossPacks)+len(packs)-1)
	if index < len(acrossPacks) {
		return acrossPacks[index]
	}
	pack := packs[index-len(acrossPacks)]
	scope := pack.Name + " · " + words.Count(len(pack.Levels), "level")
	return tab{leaderboard.OfPack(pack.Name), cmp.Or(pack.Title, pack.Name), scope}
}

func (o *overall) page(skip, limit int) leaderboard.Page {
	return o.Standings(o.tab(o.chosen).name, skip, limit)
}

func (o *overall) turn(by int) {
	o.chosen, o.list = widget.Cycle(o.chosen, by, o.tabs()), widget.List{}
}

func (o *overall) openProfile() {
	for _, total := range o.page(o.list.Cursor, 1).Totals {
		o.Open(screen.Profile{Player: total.Player})
	}
}

func (o *overall) Actions() []screen.Action {
	move := func(by int) { o.list.Move(by, o.page(0, 0).Players) }
	return []screen.Action{
		screen.Horizontal("period or pack", o.turn),
		screen.Pair([]string{"shift+tab", "tab"}, "tab", "", o.turn).Means("period or pack"),
		screen.Vertical("scroll", move),
		screen.Pair([]string{"pgup", "pgdown"}, "pgup pgdn", "", func(by int) { move(by * o.list.Page()) }).
			Means("a page of players"),
		screen.On("profile", o.openProfile, "i", "enter").If(func() bool { return o.page(0, 0).Players > 0 }).
			Means("the chosen player's profile"),
		o.HelpAction(),
		o.BackAction(),
	}
}

func (o *overall) Draw(c canvas.Canvas) {
	t, shown, whole := o.Theme(), o.tab(o.chosen), o.page(0, 0)
	page := widget.Page(c, t, "TOP PLAYERS", words.Count(whole.Players, "player"), o.Me().Label())
	page = page.Middle(min(page.Width(), 90), page.Height())
	widget.Tabs(page.Row(1), t, o.tabs(), min(o.chosen, o.tabs()-1), func(i int) string { return o.tab(i).title })
	y := page.Paragraph(3, words.Rule(whole.Rule), t.On(t.Dim)) + 1
	inside := widget.Box(page.Sub(0, y, page.Width(), page.Height()), t, shown.scope, t.Line)
	if whole.Players == 0 {
		invitation := fmt.Sprintf("Nobody has %s yet. Win a level to lead.", whole.Rule)
		inside.Centered(inside.Height()/2, invitation, t.On(t.Text))
		return
	}
	rows, foot := widget.Table(inside, t)
	o.list.Draw(rows, t, whole.Players, func(row widget.Row) {
		for _, total := range o.page(row.Index, 1).Totals {
			o.drawTotal(row.Canvas, t, whole.Rule, total, row.Ink)
		}
	})
	if mine, ranked := o.Total(shown.name, o.Me().ID); ranked {
		o.drawTotal(foot, t, whole.Rule, mine, t.Strong)
	} else {
		foot.Text(0, 0, fmt.Sprintf("You have no %s here yet.", whole.Rule), t.On(t.Dim))
	}
}

func (o *overall) drawTotal(
	row canvas.Canvas, t *theme.Theme, rule leaderboard.Rule, total leaderboard.Total,
	ink func(canvas.Color) canvas.Style,
) {
	won := words.Count(total.Levels, "level")
	place := widget.Place{
		Rank: total.Rank, Name: o.Player(total.Player).Label(), Own: total.Player == o.Me().ID,
		Score: words.Count(total.Points, "point"), Detail: fmt.Sprintf("%12s", won),
	}
	if rule == leaderboard.ByLevels {
		place.Score, place.Detail = won, fmt.Sprintf("  %24s", words.TotalScore(total.Score))
	}
	widget.Standing(row, t, ink, place)
}
