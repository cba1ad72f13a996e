package lobby

import (
	"strings"

	"ssh-arcade/arcade/internal/canvas"
	"ssh-arcade/arcade/internal/ui/screen"
	"ssh-arcade/arcade/internal/ui/theme"
)

func (l *lobby) joinAction() screen.Action {
	waiting := func() bool {
		_, waits := l.WaitingRace()
		return waits
	}
	return screen.On("join race", l.joinRace, "g").If(waiting).Means("go to the race that somebody is waiting for")
}

func (l *lobby) joinRace() {
	if waiting, waits := l.WaitingRace(); waits {
		l.Race(waiting.Wish, l.Open)
	}
}

// drawWaiting says on the last row of c that somebody waits for a race, and returns the room that is left.
func (l *lobby) drawWaiting(c canvas.Canvas, t *theme.Theme) canvas.Canvas {
	waiting, waits := l.WaitingRace()
	if !waits {
		return c
	}
	kind := strings.TrimSpace(waiting.Kind().Name + " " + waiting.Game.Name)
	return drawNotice(c, t, t.Accent, waiting.Who.Label(), " is waiting for a race: "+kind, "Press g to join")
}
