package editor

import (
	"fmt"

	"ssh-arcade/arcade/internal/canvas"
	"ssh-arcade/arcade/internal/ui/board"
	"ssh-arcade/arcade/internal/ui/screen"
	"ssh-arcade/arcade/internal/ui/skin"
	"ssh-arcade/arcade/internal/ui/theme"
	"ssh-arcade/arcade/internal/ui/widget"
	"ssh-arcade/arcade/internal/words"
	"ssh-arcade/games/grid"
	"ssh-arcade/levels"
)

func (e *editor) Draw(c canvas.Canvas) {
	t, d := e.Theme(), e.draft()
	width, height := d.Tiles.Size()
	detail := ""
	switch {
	case e.unsaved:
		detail = "not saved"
	case e.SavingDelayed():
		detail = "saving is delayed"
	case e.pen == grid.Wall:
		detail = "pen down: wall"
	case e.pen == grid.Floor:
		detail = "pen down: floor"
	case e.touched && !e.Me().CanReturn():
		detail = "guest: not kept"
	case e.touched:
		detail = "draft saved"
	case !e.Me().Prefs.NoMouse:
		detail = "click or drag"
	}
	widget.Header(c, t, "EDIT "+d.Name(), "", fmt.Sprintf("%s  (%d,%d)  %dx%d", detail, e.cursor.Y+1, e.cursor.X+1, width, height), t.Text)
	status, good := e.status()
	color := t.Good
	if !good {
		color = t.Bad
	}
	c.Centered(1, status, t.Strong(color))

	scene := board.OfGrid(d.Game, d.Tiles)
	scene.Focus = e.cursor
	e.view.Steady = e.drag.tile != grid.Void // the board must not slide under a drag
	e.view.FootRows = 1
	e.view.Draw(c.Sub(0, 2, c.Width(), c.Height()-3), t, scene)
	e.view.Outline(e.cursor, e.cursorStyle(t))
	drawTools(e.view.Foot(), t, skin.Of(d.Game).Tools)
}

// drawTools lists the keys that place a game's pieces, for which the key bar has no room.
func drawTools(row canvas.Canvas, t *theme.Theme, tools []skin.Tool) {
	x := 1
	for _, tool := range tools {
		x = row.Text(row.Text(x, 0, tool.Key, t.Strong(t.Accent))+1, 0, tool.Label, t.On(t.Dim)) + 2
	}
}

func (e *editor) cursorStyle(t *theme.Theme) canvas.Style {
	switch {
	case e.pen != grid.Void:
		return canvas.Style{FG: t.Back, BG: t.Bad}
	case e.draft().Tiles.Tile(e.cursor) == grid.Wall: // the smallest cursor hides its square
		return canvas.Style{FG: t.Back, BG: t.Good}
	default:
		return canvas.Style{FG: t.Back, BG: t.Accent}
	}
}

func (e *editor) routeStatus() (text string, good bool) {
	if e.unfit != nil {
		return screen.Sentence(e.unfit), false
	}
	text = fmt.Sprintf("There is a route. Shortest: %s. Limit: %.0f s.",
		words.Count(e.level.Par, "move"), e.level.Limit.Seconds())
	if dark := e.draft().Dark; dark > 0 {
		text += fmt.Sprintf(" Dark: radius %d.", dark)
	}
	return text, true
}

// status says whether the draft can be won.
func (e *editor) status() (text string, good bool) {
	switch {
	case e.illegal != nil:
		return screen.Sentence(e.illegal), false
	case e.rules().Check != nil:
		return e.routeStatus()
	case e.checking:
		return "Checking whether it can be won…", true
	case e.verdict == levels.Winnable:
		return "This level can be won.", true
	case e.verdict == levels.Unwinnable:
		return "This level cannot be won.", false
	default:
		return "The solver cannot tell. Win a test run to prove it.", false
	}
}
