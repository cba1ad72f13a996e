package rush

import (
	"fmt"
	"strings"
	"time"

	"ssh-arcade/arcade/internal/canvas"
	"ssh-arcade/arcade/internal/rush"
	"ssh-arcade/arcade/internal/ui/board"
	"ssh-arcade/arcade/internal/ui/skin"
	"ssh-arcade/arcade/internal/ui/theme"
	"ssh-arcade/arcade/internal/ui/widget"
	"ssh-arcade/arcade/internal/words"
)

// newsTime is how long what came of one level shows under the next.
const newsTime = 1500 * time.Millisecond

func seconds(d time.Duration) string { return fmt.Sprintf("%.0f s", d.Seconds()) }

func (m *model) title() string { return strings.ToUpper(m.game.Title) + " RUSH" }

func (m *model) drawPlay(c canvas.Canvas, t *theme.Theme) {
	v := m.view
	shown, clock := widget.Countdown(v.Left)
	urgency := widget.Urgency(t, v.Left, rush.Length)
	level, counts := fmt.Sprintf("Level %d", len(v.Laps)+1), "Time "+clock
	row, area := c.Row(1).Inset(1, 0), c.Sub(0, 2, c.Width(), c.Height()-4)
	if v.Playing() {
		row.Right(0, fmt.Sprintf("Par %d, worth %d", v.Level.Par, v.Worth), t.On(t.Text))
		counts = skin.Of(m.game).Counts(v.State, v.Position.Score.Moves) + "  " + counts
		m.board.Draw(area, t, board.Of(v.Level.Info, v.Position))
		status, color := m.status(t)
		c.Centered(c.Height()-2, status, t.Strong(color))
	} else {
		area.Centered(area.Height()/2, "Making a level. The clock is stopped.", t.On(t.Dim))
	}
	widget.Header(c, t, m.title(), level, counts, urgency)
	x := row.Text(0, 0, fmt.Sprintf("Score %-5d", v.Score), t.Strong(t.Accent))
	meter := row.Sub(x, 0, row.Width()-x-len("  Par 00, worth 000"), 1)
	widget.Meter(meter, t, int(shown.Milliseconds()), int(rush.Length.Milliseconds()), urgency)
}

// status is the line under the board.
func (m *model) status(t *theme.Theme) (string, canvas.Color) {
	laps := m.view.Laps
	switch {
	case m.alert.Lost && !m.Me().Prefs.NoAlerts:
		return "No way to win from here. u undoes, r restarts, n skips.", t.Bad
	case len(laps) == 0 || m.Now().After(m.newsUntil):
		return "", t.Text
	}
	switch last := laps[len(laps)-1]; {
	case last.Outcome == rush.Skipped:
		return "Skipped, for " + seconds(rush.SkipCost) + ".", t.Bad
	case last.Outcome == rush.TooFast:
		return "No points: the keys arrived faster than a person types.", t.Bad
	case last.Moves == last.Par:
		return fmt.Sprintf("♦ +%d, at par! ♦", last.Points), t.Good
	default:
		return fmt.Sprintf("+%d, %s over par", last.Points, words.Count(last.Moves-last.Par, "move")), t.Second
	}
}
