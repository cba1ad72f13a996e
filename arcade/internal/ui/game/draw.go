package game

import (
	"fmt"
	"strconv"

	"ssh-arcade/arcade/internal/canvas"
	"ssh-arcade/arcade/internal/play"
	"ssh-arcade/arcade/internal/ui/board"
	"ssh-arcade/arcade/internal/ui/screen"
	"ssh-arcade/arcade/internal/ui/theme"
	"ssh-arcade/arcade/internal/ui/widget"
	"ssh-arcade/arcade/internal/words"
	"ssh-arcade/leaderboard"
)

const (
	sideWidth   = 23
	resultWidth = 34
	// assistedHeaderWidth is what the counts and the word "(assisted)" take beside a title.
	assistedHeaderWidth = 46
)

func (m *model) Draw(c canvas.Canvas) {
	t := m.Theme()
	// The board's room is the same in every phase of play, so that it never jumps.
	keyRows := 2
	if !m.undoable() && !m.over() {
		keyRows = 1
	}
	area, status := c.Sub(0, 1, c.Width(), c.Height()-keyRows-2), c.Row(c.Height()-keyRows-1)
	m.drawHeader(c, t, status)

	scene := m.scene()
	side := func(width int) (rest, panel canvas.Canvas) {
		return area.Sub(0, 0, area.Width()-width-1, area.Height()), area.Sub(area.Width()-width-1, 0, width, area.Height())
	}
	switch rest, panel := side(sideWidth); {
	case m.over() && !m.panelHidden:
		area, panel = side(resultWidth)
		m.drawResult(panel.Middle(resultWidth, min(panel.Height(), resultHeight)), t)
	case m.level.Game.Progress != nil && !m.over() && board.TileColumns(rest, t, scene) >= max(board.TileColumns(area, t, scene), 1):
		// The panel is a luxury: it never costs the board a size.
		area = rest
		m.drawSide(panel.Middle(sideWidth, min(panel.Height(), 18)), t)
	}
	m.view.Draw(area, t, scene)

	switch {
	case m.shown == play.Waiting:
		m.drawReady(area, t)
	case m.shown == play.Playing && m.game.Phase() == play.Won:
		status.Fill(' ', t.On(t.Text))
		status.Centered(0, "Saving…", t.On(t.Second))
	case m.over():
		m.drawTrail(status, t, scene)
	case m.ghost != nil:
		if square, _, running := m.ghost.at(m.game.Elapsed()); running && square != m.game.Position().State.Player() {
			m.view.Token(square, 'G', t.Second)
		}
	case m.timed():
	case m.coach != nil && m.coach.draw(status, t, &m.view):
	case m.game.Unsaved() != nil:
		status.Centered(0, screen.Sentence(m.game.Unsaved()), t.On(t.Bad))
	case m.SavingDelayed():
		status.Centered(0, "Saving is delayed. Play on; the arcade keeps trying.", t.On(t.Bad))
	case m.resumed:
		status.Centered(0, "Resumed where you left off. Press r to start again.", t.On(t.Second))
	}
}

func (m *model) scene() board.Scene {
	scene := board.Of(m.level, m.game.Position())
	if m.over() {
		scene.Focus = m.pan
	} else if m.coach != nil {
		scene = scene.With(m.coach.mark)
	}
	return scene
}

func (m *model) drawHeader(c canvas.Canvas, t *theme.Theme, status canvas.Canvas) {
	score := m.game.Position().Score
	title, detail := m.title, m.credit
	if m.ghost != nil {
		detail = "ghost: " + m.ghost.brief
	}
	if m.game.Assisted() {
		detail = "(assisted) " + detail
		if canvas.Width(title) > c.Width()-assistedHeaderWidth {
			title = m.level.ID.String()
		}
	}
	if !m.timed() {
		counts := "Moves " + strconv.Itoa(score.Moves) + "  Pushes " + strconv.Itoa(score.Pushes)
		if par := m.Par(m.level); par > 0 {
			counts += "  Par " + strconv.Itoa(par)
		}
		widget.Header(c, t, title, detail, counts, t.Text)
		return
	}
	left, limit := m.game.Remaining(), m.level.Limit
	color := widget.Urgency(t, left, limit)
	left, clock := widget.Countdown(left)
	widget.Header(c, t, title, detail, "Moves "+strconv.Itoa(score.Moves)+"  Time "+clock, color)
	if !m.over() {
		widget.Meter(status.Inset(1, 0), t, int(left.Milliseconds()), int(limit.Milliseconds()), color)
	}
}

func (m *model) drawReady(area canvas.Canvas, t *theme.Theme) {
	// High up, so that the mouse in the middle still shows.
	inside := widget.Box(area.Sub((area.Width()-48)/2, max(area.Height()/2-8, 0), 48, 5), t, "Ready?", t.Accent)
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
	inside.Centered(2, "Enter shows the "+m.level.Game.Name+" and starts the clock.", t.Strong(t.Accent))
}

func (m *model) drawSide(c canvas.Canvas, t *theme.Theme) {
	inside := widget.Box(c, t, m.skin.ToGo, t.Line)
	done, total := m.level.Game.Progress(m.game.Position().State)
	widget.Digits.Banner(inside, t, 1, strconv.Itoa(total-done), t.Accent)
	parText, best := "-", "-"
	if par := m.Par(m.level); par > 0 {
		parText = strconv.Itoa(par)
	}
	if entry, won := m.Best(m.level); won {
		best = strconv.Itoa(entry.Score.Moves)
	}
	widget.Field(inside, t, 5, "Par", parText, t.Text)
	widget.Field(inside, t, 6, "Best", best, t.Text)
	if !m.game.Ranked() {
		inside.Paragraph(8, "A test run: nothing is saved or ranked.", t.On(t.Dim))
		return
	}
	inside.Text(0, 8, "To beat", t.Strong(t.Second))
	top := m.Top(leaderboard.MainBoard(m.level), 0, inside.Height()-9)
	if len(top) == 0 {
		inside.Paragraph(9, "Nobody yet. Win to set the record.", t.On(t.Dim))
	}
	for i, entry := range top {
		x := inside.Right(9+i, strconv.Itoa(entry.Score.Moves), t.On(t.Text))
		inside.Sub(0, 9+i, x-1, 1).Text(0, 0, m.Player(entry.Player).Label(), t.On(t.Dim))
	}
}
