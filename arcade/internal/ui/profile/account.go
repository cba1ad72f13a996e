package profile

import (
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
	add("Enter a link code", "Use a code that you made with another key, or as a guest.",
		func() { p.Open(dialog.EnterLinkCode(p.Context)) })
	return rows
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
