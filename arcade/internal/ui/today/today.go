// Package today is the daily challenge: today's two levels, the streak and the archive.
package today

import (
	"context"
	"fmt"
	"time"

	"ssh-arcade/arcade/internal/backend"
	"ssh-arcade/arcade/internal/canvas"
	"ssh-arcade/arcade/internal/daily"
	"ssh-arcade/arcade/internal/ui/dialog"
	"ssh-arcade/arcade/internal/ui/screen"
	"ssh-arcade/arcade/internal/ui/widget"
	"ssh-arcade/arcade/internal/words"
	"ssh-arcade/levels"
)

type today struct {
	*screen.Context
	today daily.Day
	list  widget.List // of days, today first
	game  int
	// spent has today's levels whose one attempt is used.
	spent map[levels.ID]bool

	clock, asking screen.Task
}

// New returns the daily screen.
func New(c *screen.Context) screen.Screen {
	d := &today{Context: c}
	d.Resume()
	return d
}

// Resume finds out what has been played in the meantime.
func (d *today) Resume() {
	d.tick()
	results := d.DailyResults(d.today)
	d.asking.Go(d.Context, func(ctx context.Context) func() {
		spent := map[levels.ID]bool{}
		for _, result := range results {
			spent[result.ID] = result.Game.OneAttempt && d.AttemptUsed(ctx, result.ID)
		}
		return func() { d.spent = spent }
	})
}

// tick follows the clock, over midnight too.
func (d *today) tick() {
	if day := d.Today(); day != d.today {
		d.asking.Stop()
		d.today, d.list, d.spent = day, widget.List{}, nil
	}
	d.clock.After(d.Context, time.Second, d.tick)
}

func (d *today) Suspend() { d.clock.Stop() }

func (d *today) days() int { return max(int(d.today-d.FirstDay())+1, 1) }

func (d *today) day() daily.Day { return d.today - daily.Day(d.list.Cursor) }

func (d *today) id() levels.ID { return d.day().ID(d.Games()[d.game]) }

func (d *today) Actions() []screen.Action {
	return []screen.Action{
		screen.Horizontal("game", func(by int) { d.game = widget.Cycle(d.game, by, len(d.Games())) }),
		screen.Vertical("day", func(by int) { d.list.Move(by, d.days()) }).If(func() bool { return d.days() > 1 }),
		screen.On("play", func() { d.PlayLevel(d.id(), d.Open) }, "enter", "space"),
		screen.On("board", func() {
			id := d.id()
			screen.Await(d.Context, func(ctx context.Context) (levels.Info, error) { return d.Info(ctx, id) },
				func(level levels.Info) { d.Open(screen.Ranking{Level: level}) })
		}, "b"),
		screen.On("share", func() {
			d.Open(dialog.Sheet("SHARE", d.shareLine(), "Select the line to copy it. It gives away no move."))
		}, "x").
			If(func() bool { return d.shareLine() != "" }),
		d.HelpAction(),
		d.BackAction(),
	}
}

func (d *today) shareLine() string {
	return words.ShareLine(d.Day(d.day()), d.ArcadeName(), d.SSHLine())
}

func (d *today) result(day daily.Day, r backend.DailyResult) (text string, won bool) {
	switch {
	case r.Won:
		return fmt.Sprintf("√ %s, #%d", words.Spell(r.Entry.Score, r.Game.Metrics[0]), r.Entry.Rank), true
	case r.Unranked:
		return "√ not ranked", true
	case d.spent[r.ID]:
		return "attempt used", false
	case day == d.today:
		return "open", false
	default:
		return "-", false
	}
}

func (d *today) Draw(c canvas.Canvas) {
	t := d.Theme()
	left := (d.today + 1).Start().Sub(d.Now()).Truncate(time.Minute)
	page := widget.Page(c, t, "DAILY", fmt.Sprintf("today closes in %d h %02d min", left/time.Hour, left%time.Hour/time.Minute), d.Me().Label())
	page = page.Middle(min(page.Width(), 90), page.Height())

	streak := d.Streak(d.today)
	top := widget.Box(page.Sub(0, 1, 17, 6), t, "Streak", t.Line)
	widget.Digits.Banner(top, t, 0, fmt.Sprint(streak), t.Accent)
	top.Centered(3, words.Count(streak, "day"), t.On(t.Dim))
	rules := "Everyone here gets the same Sokoban level and the same maze. Win either to add to your streak. The maze gives one ranked attempt, and leaving uses it up."
	if d.day() != d.today {
		rules = "This day has closed, and its main boards are final. Runs on it now go on the assisted boards, and hints and replays are open."
	}
	page.Sub(19, 2, page.Width(), 5).Paragraph(0, rules, t.On(t.Text))

	inside := widget.Box(page.Sub(0, 7, page.Width(), page.Height()), t, "", t.Line)
	column := func(i int) int { return 12 + i*(inside.Width()-15)/len(d.Games()) }
	for i, game := range d.Games() {
		inside.Text(column(i)+3, 0, game.Title, t.Strong(t.Second))
	}
	d.list.Draw(inside.Sub(0, 1, inside.Width(), inside.Height()), t, d.days(), func(row widget.Row) {
		day := d.today - daily.Day(row.Index)
		if row.Index == 0 {
			row.Text(0, 0, "Today", row.Ink(t.Accent))
		} else {
			row.Text(0, 0, day.String(), row.Ink(t.Text))
		}
		for i, result := range d.DailyResults(day) {
			text, won := d.result(day, result)
			style := row.Ink(t.Dim)
			if won {
				style = row.Ink(t.Good)
			}
			text = " " + text
			if row.Chosen && i == d.game {
				text, style = "["+text[1:]+"]", canvas.Style{FG: t.Back, BG: t.Accent}
			}
			row.Text(column(i), 0, text, style)
		}
	})
}
