package profile

import (
	"slices"

	"ssh-arcade/arcade/internal/canvas"
	"ssh-arcade/arcade/internal/player"
	"ssh-arcade/arcade/internal/ui/board"
	"ssh-arcade/arcade/internal/ui/dialog"
	"ssh-arcade/arcade/internal/ui/screen"
	"ssh-arcade/arcade/internal/ui/widget"
)

type setting struct {
	name, about string
	value       func() string
	// change is given -1 for left, and +1 for right or Enter.
	change func(by int)
}

type settings struct {
	*screen.Context
	rows []setting
	list widget.List
}

// NewSettings returns the screen of the player's settings.
func NewSettings(c *screen.Context) screen.Screen {
	p := &settings{Context: c}
	p.Resume()
	return p
}

func (p *settings) listSettings() []setting {
	rows := []setting{
		{"Name", "What the boards call you.", func() string { return p.Me().Name },
			func(int) { p.Open(dialog.Rename(p.Context)) }},
		{"Theme", "Colours and tiles. The ascii theme works on any terminal.",
			func() string { return p.Theme().Name }, p.nextTheme},
		p.toggle("Lost alerts", "Says when a Sokoban position is lost. This is not help.",
			func(prefs *player.Prefs) *bool { return &prefs.NoAlerts }),
		p.toggle("Mouse", "Click in Sokoban and the editor. Off, it selects text.",
			func(prefs *player.Prefs) *bool { return &prefs.NoMouse }),
	}
	if p.SSHLine() == "" {
		return rows
	}
	spectators := p.toggle("Spectators", "Lets others watch you play.",
		func(prefs *player.Prefs) *bool { return &prefs.Private })
	return append(append(rows, spectators), p.codeSettings()...)
}

// Resume lists them again, since a code may have made this another player.
func (p *settings) Resume() {
	p.rows = p.listSettings()
	p.list.Cursor = min(p.list.Cursor, len(p.rows)-1)
}

// toggle is a setting that is on unless its field is set.
func (p *settings) toggle(name, about string, field func(*player.Prefs) *bool) setting {
	return setting{name, about, func() string {
		if *field(new(p.Me().Prefs)) {
			return "off"
		}
		return "on"
	}, func(int) {
		p.ChangePrefs(func(prefs *player.Prefs) { *field(prefs) = !*field(prefs) })
	}}
}

func (p *settings) nextTheme(by int) {
	themes := p.Themes()
	if len(themes) == 1 {
		p.Notify("Your terminal shows only ASCII, so this is its only theme.")
		return
	}
	next := themes[widget.Cycle(slices.Index(themes, p.Theme()), by, len(themes))]
	p.ChangePrefs(func(prefs *player.Prefs) { prefs.Theme = next.Name })
}

func (p *settings) Actions() []screen.Action {
	change := func(by int) { p.rows[p.list.Cursor].change(by) }
	return []screen.Action{
		screen.Vertical("choose", func(by int) { p.list.Move(by, len(p.rows)) }),
		screen.On("change", func() { change(1) }, "enter", "space"),
		screen.Horizontal("theme", p.nextTheme),
		p.HelpAction(),
		p.BackAction(),
	}
}

func (p *settings) Draw(c canvas.Canvas) {
	t, me, played := p.Theme(), p.Me(), p.Games()
	const top = 2
	page := widget.Page(c, t, "SETTINGS", "", me.Label())
	page = page.Sub(0, 1, page.Width(), page.Height()).Middle(min(page.Width(), 100), min(page.Height()-1, 28))
	page.Text(1, 0, p.account(me), t.On(t.Second))

	const settingsWidth = 36
	inside := widget.Box(page.Sub(0, top, settingsWidth, page.Height()), t, "Settings", t.Line)
	p.list.Draw(inside.Sub(0, 0, inside.Width(), len(p.rows)), t, len(p.rows), func(row widget.Row) {
		row.Text(0, 0, p.rows[row.Index].name, row.Ink(t.Text))
		row.Right(0, p.rows[row.Index].value(), row.Ink(t.Accent))
	})
	about := p.rows[p.list.Cursor].about
	inside.Paragraph(max(inside.Height()-len(canvas.Wrap(about, inside.Width())), len(p.rows)), about, t.On(t.Dim))

	inside = widget.Box(page.Sub(settingsWidth+1, top, page.Width(), page.Height()), t, "Tiles", t.Line)
	each := inside.Height() / len(played)
	for i, game := range played {
		board.Preview(inside.Sub(0, i*each, inside.Width(), each), t, board.Sample(game))
	}
}
