package game

import (
	"strings"

	"ssh-arcade/arcade/internal/canvas"
	"ssh-arcade/arcade/internal/ui/theme"
	"ssh-arcade/arcade/internal/ui/widget"
	"ssh-arcade/arcade/internal/words"
)

// drawLost is the result of a run that the rules have ended.
func (m *model) drawLost(c canvas.Canvas, t *theme.Theme) {
	inside := widget.Box(c.Middle(c.Width(), 11), t, "", t.Bad)
	inside.Centered(1, strings.ToUpper(m.skin.Lost.Name), t.Strong(t.Bad))
	inside.Centered(2, "after "+words.Count(m.game.Position().Score.Moves, "move"), t.On(t.Dim))
	inside.Paragraph(4, m.skin.Lost.Text, t.On(t.Text))
}
