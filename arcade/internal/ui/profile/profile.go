// Package profile shows the player's progress, and changes name, theme and settings.
package profile

import (
	"fmt"
	"slices"

	"ssh-arcade/arcade/internal/backend"
	"ssh-arcade/arcade/internal/canvas"
	"ssh-arcade/arcade/internal/player"
	"ssh-arcade/arcade/internal/ui/board"
	"ssh-arcade/arcade/internal/ui/dialog"
	"ssh-arcade/arcade/internal/ui/screen"
	"ssh-arcade/arcade/internal/ui/widget"
	"ssh-arcade/arcade/internal/words"
	"ssh-arcade/leaderboard"
)

type setting struct {
	name, about string
	value       func() string
	// change is given -1 for left, and +1 for right or Enter.
	change func(by int)
}

type profile struct {
	*screen.Context
	settings []setting
	list     widget.List
	raceWins int
	progress []backend.Progress
}

// New returns the profile screen.
func New(c *screen.Context) screen.Screen {
	p := &profile{Context: c}
	p.Resume()
	return p
}

func (p *profile) listSettings() []setting {
	settings := []setting{
		{"Name", "What the boards call you.", func() string { return p.Me().Name },
			func(int) { p.Open(dialog.Rename(p.Context)) }},
		{"Theme", "Colours and tiles. The ascii theme works on any terminal.",
			func() string { return p.Theme().Name }, p.nextTheme},
		p.toggle("Lost alerts", "Says when a Sokoban position is lost. This is not help.",
			func(prefs *player.Prefs) *bool { return &prefs.NoAlerts }, false),
		p.toggle("Mouse", "Click to walk in Sokoban, and to draw in the editor.",
			func(prefs *player.Prefs) *bool { return &prefs.Mouse }, true),
	}
	if p.SSHLine() == "" {
		return settings
	}
	spectators := p.toggle("Spectators", "Lets others watch you play.",
		func(prefs *player.Prefs) *bool { return &prefs.Private }, false)
	return append(append(settings, spectators), p.codeSettings()...)
}

// Resume counts again, since a code may have made this another player.
func (p *profile) Resume() {
	p.settings = p.listSettings()
	p.list.Cursor = min(p.list.Cursor, len(p.settings)-1)
	p.progress = nil
	for _, game := range p.Games() {
		p.progress = append(p.progress, p.Progress(p.Packs(game)...))
	}
	screen.Await(p.Context, p.RaceWins, func(wins int) { p.raceWins = wins })
}

func (p *profile) toggle(name, about string, field func(*player.Prefs) *bool, onWhen bool) setting {
	return setting{name, about, func() string {
		if *field(new(p.Me().Prefs)) == onWhen {
			return "on"
		}
		return "off"
	}, func(int) {
		p.ChangePrefs(func(prefs *player.Prefs) { *field(prefs) = !*field(prefs) })
	}}
}

func (p *profile) nextTheme(by int) {
	themes := p.Themes()
	if len(themes) == 1 {
		p.Notify("Your terminal shows only ASCII, so this is its only theme.")
		return
	}
	next := themes[widget.Cycle(slices.Index(themes, p.Theme()), by, len(themes))]
	p.ChangePrefs(func(prefs *player.Prefs) { prefs.Theme = next.Name })
}

func (p *profile) Actions() []screen.Action {
	change := func(by int) { p.settings[p.list.Cursor].change(by) }
	return []screen.Action{
		screen.Vertical("choose", func(by int) { p.list.Move(by, len(p.settings)) }),
		screen.On("change", func() { change(1) }, "enter", "space"),
		screen.Horizontal("theme", p.nextTheme),
		p.HelpAction(),
		p.BackAction(),
	}
}

func (p *profile) Draw(c canvas.Canvas) {
	t, me, played := p.Theme(), p.Me(), p.Games()
	top := len(played) + 4
	page := widget.Page(c, t, "PROFILE", "", me.Label())
	page = page.Sub(0, 1, page.Width(), page.Height()).Middle(min(page.Width(), 100), min(page.Height()-1, 28))

	inside := widget.Box(page.Sub(0, 0, page.Width(), top), t, me.Label(), t.Line)
	for i, game := range played {
		done := p.progress[i]
		inside.Text(0, i, game.Title, t.On(t.Text))
		x := inside.Right(i, fmt.Sprintf(" %9s won %4d at par %11s", fmt.Sprintf("%d/%d", done.Won, done.Total), done.AtPar, words.Count(done.Records, "record")), t.On(t.Dim))
		widget.Meter(inside.Sub(8, i, x-8, 1), t, done.Won, done.Total, t.Good)
	}
	points := "No points yet"
	if total, ranked := p.Total(leaderboard.Overall, p.Me().ID); ranked {
		points = fmt.Sprintf("%d points, #%d", total.Points, total.Rank)
	}
	inside.Text(0, len(played), fmt.Sprintf("%s · streak %d · %s", points, p.Streak(p.Today()), words.Count(p.raceWins, "race win")), t.On(t.Accent))
	inside.Text(0, len(played)+1, p.account(me), t.On(t.Second))

	const settingsWidth = 36
	inside = widget.Box(page.Sub(0, top, settingsWidth, page.Height()), t, "Settings", t.Line)
	p.list.Draw(inside.Sub(0, 0, inside.Width(), len(p.settings)), t, len(p.settings), func(row widget.Row) {
		row.Text(0, 0, p.settings[row.Index].name, row.Ink(t.Text))
		row.Right(0, p.settings[row.Index].value(), row.Ink(t.Accent))
	})
	about := p.settings[p.list.Cursor].about
	inside.Paragraph(max(inside.Height()-len(canvas.Wrap(about, inside.Width())), len(p.settings)), about, t.On(t.Dim))

	inside = widget.Box(page.Sub(settingsWidth+1, top, page.Width(), page.Height()), t, "Tiles", t.Line)
	each := inside.Height() / len(played)
	for i, game := range played {
		board.Preview(inside.Sub(0, i*each, inside.Width(), each), t, board.Sample(game))
	}
}
