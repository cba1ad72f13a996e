package lobby

import (
	"ssh-arcade/arcade/internal/ui/dialog"
	"ssh-arcade/leaderboard"
)

// passing reports whether the player is a guest who will be gone with this connection.
func (l *lobby) passing() bool { return !l.Me().CanReturn() }

func (l *lobby) enterCode() { l.Open(dialog.EnterReturnCode(l.Context)) }

func (l *lobby) getCode() { dialog.GetReturnCode(l.Context) }

func (l *lobby) codeHint() string {
	if _, hasWon := l.Total(leaderboard.Overall, l.Me().ID); hasWon {
		return "Keep your wins: press o for a return code."
	}
	return "Played before? Press c and enter your return code."
}
