package profile

import (
	"context"

	"ssh-arcade/arcade/internal/player"
	"ssh-arcade/arcade/internal/ui/dialog"
	"ssh-arcade/arcade/internal/words"
)

// codeSettings are the ways to come back, and to join two players.
func (p *settings) codeSettings() []setting {
	var rows []setting
	add := func(name, about string, open func()) {
		rows = append(rows, setting{name, about, func() string { return "" }, func(int) { open() }})
	}
	if p.Me().Guest {
		add("Get a return code", "Brings you back from any client.", func() { dialog.GetReturnCode(p.Context) })
	}
	if !p.Me().CanReturn() {
		add("Enter a return code", "Come back as you were.", func() { p.Open(dialog.EnterReturnCode(p.Context)) })
	}
	add("Make a link code", "Joins another key, or a guest's runs, with this player.",
		func() { dialog.GetLinkCode(p.Context) })
	add("Enter a link code", "Use a code that you made with another key, or as a guest.", p.enterLinkCode)
	return rows
}

func (p *settings) enterLinkCode() {
	p.Open(dialog.Input{
		Title: "Enter a link code",
		Text:  "Use only a code that you made yourself: this player and the one who made it become one.",
		Limit: 2 * player.ReturnLength,
		Submit: func(ctx context.Context, code string) (func(), error) {
			return func() { p.Notify("Linked. You are " + p.Me().Name + ".") }, p.Redeem(ctx, code)
		},
	}.Ask())
}

func (p *settings) account(me player.Player) string {
	switch {
	case !me.CanReturn():
		return "A guest lasts one connection: get a return code."
	case me.Guest:
		return "Your account opens with your return code."
	case p.SSHLine() == "":
		return "You are playing on this computer, with no server."
	default:
		return "Your account opens with " + words.Count(me.Keys, "SSH key") + "."
	}
}
