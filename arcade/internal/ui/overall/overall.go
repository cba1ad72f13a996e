// Package overall is the ranking across all levels.
package overall

import (
	"fmt"
	"strconv"

	"ssh-arcade/arcade/internal/canvas"
	"ssh-arcade/arcade/internal/ui/screen"
	"ssh-arcade/arcade/internal/ui/widget"
	"ssh-arcade/arcade/internal/words"
	"ssh-arcade/leaderboard"
)

var periods = []string{"All time", "This week"}

type overall struct {
	*screen.Context
	tab  int
	list widget.List
	live screen.Task
}

// New returns the overall ranking.
func New(c *screen.Context) screen.Screen {
	o := &overall{Context: c}
	o.live.FollowBoards(c, leaderboard.AllLevels)
	return o
}

func (o *overall) period() leaderboard.Period {
	if o.tab == 0 {
		return leaderboard.AllTime()
	}
	return leaderboard.WeekOf(o.Now())
}

func (o *overall) size() int {
	_, size := o.Overall(o.period(), 0, 0)
	return size
}

func (o *overall) Actions() []screen.Action {
	return []screen.Action{
		screen.Horizontal("period", func(by int) { o.tab, o.list = widget.Cycle(o.tab, by, len(periods)), widget.List{} }),
		screen.Vertical("scroll", func(by int) { o.list.Move(by, o.size()) }),
		o.HelpAction(),
		o.BackAction(),
	}
}

func (o *overall) Draw(c canvas.Canvas) {
	t, period, size := o.Theme(), o.period(), o.size()
	page := widget.Page(c, t, "TOP PLAYERS", "weeks start on Monday, UTC", o.Me().Label())
	page = page.Middle(min(page.Width(), 90), page.Height())
	widget.Tabs(page.Row(1), t, len(periods), o.tab, func(i int) string { return periods[i] })
	y := page.Paragraph(3, words.PointsRule, t.On(t.Dim)) + 1
	inside := widget.Box(page.Sub(0, y, page.Width(), page.Height()), t, words.Count(size, "player"), t.Line)
	if size == 0 {
		inside.Centered(inside.Height()/2, "Nobody has points yet. Win a level to lead.", t.On(t.Text))
		return
	}
	draw := func(row canvas.Canvas, total leaderboard.Total, ink func(canvas.Color) canvas.Style) {
		widget.Standing(row, t, ink, widget.Place{
			Rank: total.Rank, Name: o.Player(total.Player).Label(), Own: total.Player == o.Me().ID,
			Score: strconv.Itoa(total.Points) + " points", Detail: fmt.Sprintf("%12s", words.Count(total.Levels, "level")),
		})
	}
	rows, foot := widget.Table(inside, t)
	o.list.Draw(rows, t, size, func(row widget.Row) {
		if totals, _ := o.Overall(period, row.Index, 1); len(totals) > 0 {
			draw(row.Canvas, totals[0], row.Ink)
		}
	})
	if mine, ranked := o.OverallStanding(period); ranked {
		draw(foot, mine, t.Strong)
	} else {
		foot.Text(0, 0, "You have no points here yet.", t.On(t.Dim))
	}
}
