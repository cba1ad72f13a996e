package dialog

import (
	"context"
	"fmt"

	"ssh-arcade/arcade/internal/backend"
	"ssh-arcade/arcade/internal/canvas"
	"ssh-arcade/arcade/internal/player"
	"ssh-arcade/arcade/internal/ui/screen"
	"ssh-arcade/arcade/internal/ui/widget"
)

// GetReturnCode makes a guest's return code and shows it. It asks before it replaces one.
func GetReturnCode(c *screen.Context) {
	get := func() {
		screen.Await(c, c.NewReturnCode, func(code string) {
			c.Open(steps("YOUR RETURN CODE",
				step{"Write this down: it is shown once. Whoever has it plays as " + c.Me().Name + ".", []string{code}},
				step{"To come back from any client, press c in the lobby, or run:",
					[]string{c.SSHLine() + " -t return " + code}},
				step{"Or make a key and link it, and never type the code again:",
					[]string{backend.MakeKey, c.SSHLine() + " link " + code}},
			))
		})
	}
	if !c.Me().HasReturnCode {
		get()
		return
	}
	c.Open(Question{
		Title: "Replace your return code?", Text: "The one that you have stops working.", Yes: "replace", No: "keep",
	}.Ask(get))
}

// EnterReturnCode asks a guest for the code of an earlier visit.
func EnterReturnCode(c *screen.Context) screen.Dialog {
	return enterCode(c, "Enter your return code", "Welcome back, ",
		"It brings back your name, runs and positions. What you have won on this connection goes with you.")
}

// EnterLinkCode asks for a code that the player has made with another key, or as a guest.
func EnterLinkCode(c *screen.Context) screen.Dialog {
	return enterCode(c, "Enter a link code", "Linked. You are ",
		"Use only a code that you made yourself: this player and the one who made it become one.")
}

func enterCode(c *screen.Context, title, greeting, text string) screen.Dialog {
	return Input{
		Title: title, Text: text, Limit: 2 * player.ReturnLength,
		Submit: func(ctx context.Context, code string) (func(), error) {
			return func() { c.Notify(greeting + c.Me().Name + ".") }, c.Redeem(ctx, code)
		},
	}.Ask()
}

// GetLinkCode makes a link code and shows how to use it.
func GetLinkCode(c *screen.Context) {
	screen.Await(c, c.NewLink, func(code string) {
		within, link := fmt.Sprintf("Within %.0f minutes, ", player.LinkLifetime.Minutes()), c.SSHLine()+" link "+code
		use := step{within + "run this with your other key:", []string{link}}
		if c.Me().Guest {
			use = step{within + "make a key, unless you have one, and link it:", []string{backend.MakeKey, link}}
		}
		warning := step{text: "It works once. Whoever uses it shares your account, so show it to nobody."}
		c.Open(steps("YOUR LINK CODE", use, warning))
	})
}

// step is an explanation, and the lines to copy.
type step struct {
	text  string
	lines []string
}

type stepsPage struct {
	*screen.Context
	title string
	steps []step
}

// steps has no box round it, so that selecting a line copies only that line.
func steps(title string, all ...step) screen.Dialog {
	return func(c *screen.Context) screen.Screen { return &stepsPage{c, title, all} }
}

func (p *stepsPage) Actions() []screen.Action {
	return []screen.Action{screen.On("close", p.Back, "enter", "q", "esc")}
}

func (p *stepsPage) Draw(c canvas.Canvas) {
	t := p.Theme()
	page, y := widget.Page(c, t, p.title, "", p.Me().Label()), 1
	for _, s := range p.steps {
		y = page.Paragraph(y, s.text, t.On(t.Text))
		for _, line := range s.lines {
			y = page.Inset(1, 0).Paragraph(y, line, t.Strong(t.Accent))
		}
		y++
	}
}
