package game

import (
	"fmt"
	"strings"

	"ssh-arcade/arcade/internal/canvas"
	"ssh-arcade/arcade/internal/play"
	"ssh-arcade/arcade/internal/ui/board"
	"ssh-arcade/arcade/internal/ui/theme"
	"ssh-arcade/arcade/internal/ui/widget"
	"ssh-arcade/arcade/internal/words"
	"ssh-arcade/levels"
)

// drawMeter draws the time that is left, between the level's kind and the gap to a ghost.
func (m *model) drawMeter(row canvas.Canvas, t *theme.Theme, kind levels.Kind) {
	if kind.Name != "" {
		row = row.Sub(row.Text(0, 0, strings.ToUpper(kind.Name), t.Strong(t.Second))+1, 0, row.Width(), 1)
	}
	if m.ghost != nil && m.shown == play.Playing {
		const width = len(" 100.0 s behind") // fixed, so that the meter keeps its length
		gap, behind := m.ghostGap()
		color := t.Good
		if behind {
			color = t.Bad
		}
		row.Right(0, gap, t.Strong(color))
		row = row.Sub(0, 0, row.Width()-width, 1)
	}
	left, limit := m.game.Remaining(), m.level.Limit
	shown, _ := widget.Countdown(left)
	widget.Meter(row, t, int(shown.Milliseconds()), int(limit.Milliseconds()), widget.Urgency(t, left, limit))
}

func (m *model) drawReady(page canvas.Canvas, t *theme.Theme, scene board.Scene) {
	kind := m.game.Level().Kind()
	title, width := "Ready?", min(max(readyWidth, canvas.Width(kind.Lesson)+4), page.Width())
	var lesson []string
	if kind.Name != "" {
		title, lesson = title+" "+strings.ToUpper(kind.Name), canvas.Wrap(kind.Lesson, width-4)
	}
	box := m.view.Clearest(page.Middle(width, page.Height()), 6+len(lesson), scene)
	inside := widget.Box(box, t, title, t.Accent)
	for y, line := range lesson {
		inside.Centered(y, line, t.Strong(t.Second))
	}
	inside = inside.Sub(0, len(lesson), inside.Width(), inside.Height())
	inside.Centered(0, fmt.Sprintf("%s within %.0f seconds.", m.skin.Aim, m.level.Limit.Seconds()), t.On(t.Text))
	switch {
	case m.game.OneAttempt() && m.game.Spent():
		inside.Centered(1, "Your attempt is used: this is only practice.", t.On(t.Bad))
	case m.game.OneAttempt():
		inside.Centered(1, "One ranked attempt. Leaving uses it up.", t.On(t.Bad))
	case m.ghost != nil:
		inside.Centered(1, "Ghost: "+m.ghost.label, t.On(t.Second))
	case m.level.Par > 0:
		inside.Centered(1, "The shortest way is "+words.Count(m.level.Par, "move")+".", t.On(t.Dim))
	default:
		inside.Centered(1, "There is no way there yet: e edits.", t.On(t.Bad))
	}
	widget.MedalRow(inside.Row(2), t, m.level.Medals)
	inside.Centered(3, "Enter shows the "+m.level.Game.Name+" and starts the clock.", t.Strong(t.Accent))
}
