package game

import (
	"strconv"

	"ssh-arcade/arcade/internal/canvas"
	"ssh-arcade/arcade/internal/play"
	"ssh-arcade/arcade/internal/ui/board"
	"ssh-arcade/arcade/internal/ui/screen"
	"ssh-arcade/arcade/internal/ui/theme"
	"ssh-arcade/arcade/internal/ui/widget"
	"ssh-arcade/leaderboard"
)

const (
	sideWidth   = 23
	resultWidth = 34
	readyWidth  = 62
	// assistedHeaderWidth is what the counts and the word "(assisted)" take beside a title.
	assistedHeaderWidth = 46
)

func (m *model) Draw(c canvas.Canvas) {
	t := m.Theme()
	// The board's room is the same in every phase of play, so that it never jumps.
	m.view.FootRows = 1
	page, kind := c.Sub(0, 1, c.Width(), c.Height()-2), m.game.Level().Kind()
	if kind.Lesson != "" && !m.over() {
		if m.shown != play.Waiting { // then it is in the box
			c.Centered(c.Height()-2, kind.Lesson, t.On(t.Second))
		}
		page = page.Sub(0, 0, page.Width(), page.Height()-1)
	}
	area := page.Sub(0, 0, page.Width(), page.Height()-m.view.FootRows)
	m.drawHeader(c, t)

	scene := m.scene()
	side := func(width int) (rest, panel canvas.Canvas) {
		return area.Sub(0, 0, area.Width()-width-1, area.Height()), area.Sub(area.Width()-width-1, 0, width, area.Height())
	}
	switch rest, panel := side(sideWidth); {
	case m.over() && !m.panelHidden:
		area, panel = side(resultWidth)
		m.drawResult(panel.Middle(resultWidth, min(panel.Height(), m.resultHeight())), t)
	case m.hasSide() && board.TileColumns(rest, t, scene) >= max(board.TileColumns(area, t, scene), 1):
		// The panel is a luxury: it never costs the board a size.
		area = rest
		m.drawSide(panel.Middle(sideWidth, min(panel.Height(), 18)), t)
	}
	page = page.Sub(0, 0, area.Width(), page.Height())
	status := m.statusRow(c, area, t, scene)
	m.view.Draw(page, t, scene)
	spare := board.Spare(page, t, scene)
	if !m.view.MapOnly {
		m.drawMedalTimes(spare.Sub(0, 0, spare.Width(), spare.Height()-m.view.FootRows), t)
	}
	if m.clockRunning() {
		status = m.view.Foot().Row(m.view.FootRows - 1)
		m.drawMeter(status.Inset(1, 0), t, kind)
	}
	if m.shown == play.Waiting {
		m.drawReady(c.Sub(0, 1, c.Width(), c.Height()-2), t, scene)
	}
	m.drawFoot(status, c.Row(c.Height()-2), t, scene)
	m.drawn = backdrop{}
	if kind.Lesson == "" { // a patch would wipe a lesson's line
		m.drawn = m.backdrop()
	}
}

// drawFoot draws the status and the timeline, which gives way if they have one row.
func (m *model) drawFoot(status, timeline canvas.Canvas, t *theme.Theme, scene board.Scene) {
	if said := m.drawStatus(status, t, scene); !said || m.view.FootRows > 1 || m.timeline.dragged {
		m.drawTimeline(timeline, t)
	} else {
		m.timeline.width = 0
	}
}

// statusRow returns the row for messages. It is above the timeline if the board can spare that, and else in its place.
func (m *model) statusRow(c, area canvas.Canvas, t *theme.Theme, scene board.Scene) canvas.Canvas {
	const panelRows = 20
	lower := area.Sub(0, 0, area.Width(), area.Height()-1)
	roomy := m.hasTimeline() && lower.Height() >= panelRows
	if roomy && board.TileColumns(lower, t, scene) == board.TileColumns(area, t, scene) {
		m.view.FootRows++
	}
	return c.Row(c.Height() - 1 - m.view.FootRows)
}

// drawStatus reports whether there was anything to say.
func (m *model) drawStatus(status canvas.Canvas, t *theme.Theme, scene board.Scene) (said bool) {
	switch {
	case m.shown == play.Playing && m.game.Phase() == play.Won:
		status.Fill(' ', t.On(t.Text))
		status.Centered(0, "Saving…", t.On(t.Second))
	case m.over():
		m.drawTrail(status, t, scene)
		return false
	case m.drawPick(status, t, scene), m.timed():
	case m.remark != "":
		status.Centered(0, m.remark, t.On(t.Second))
	case m.coach != nil && m.coach.draw(status, t, &m.view):
	case m.game.Unsaved() != nil:
		status.Centered(0, screen.Sentence(m.game.Unsaved()), t.On(t.Bad))
	case m.SavingDelayed():
		status.Centered(0, "Saving is delayed. Play on; the arcade keeps trying.", t.On(t.Bad))
	case m.resumed:
		status.Centered(0, "Resumed where you left off. Press r to start again.", t.On(t.Second))
	default:
		return false
	}
	return true
}

func (m *model) scene() board.Scene {
	scene := board.Of(m.level, m.game.Position())
	if m.over() {
		scene.Focus = m.pan
	} else if m.coach.hasMarks() {
		scene = scene.With(m.coach.mark)
	}
	scene = m.pick.dress(scene)
	if m.ghost != nil && m.shown == play.Playing {
		scene.Rivals = m.ghostRival()
	}
	return scene
}

func (m *model) ghostRival() []board.Rival {
	square, _, running := m.ghost.at(m.game.Elapsed())
	if !running || m.ghost.made == 0 {
		return nil
	}
	return []board.Rival{{At: square, Facing: m.ghost.log[m.ghost.made-1].Dir, Label: 'G', Color: m.Theme().Second}}
}

func (m *model) drawHeader(c canvas.Canvas, t *theme.Theme) {
	score := m.game.Position().Score
	title, detail := m.title, m.credit
	if m.ghost != nil {
		detail = "ghost: " + m.ghost.brief
	}
	if m.entry.made {
		title, detail = m.contestCaption(), m.level.Title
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
	left := m.game.Remaining()
	_, clock := widget.Countdown(left)
	counts := m.skin.Counts(m.game.Position().State, score.Moves) + "  Time " + clock
	widget.Header(c, t, title, detail, counts, widget.Urgency(t, left, m.level.Limit))
}

// hasSide reports whether the counts get a panel. Against the clock they are in the header.
func (m *model) hasSide() bool { return m.level.Game.Progress != nil && !m.timed() && !m.over() }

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
	parName := "Par"
	if m.Par(m.level) > 0 && !m.ParProved(m.level) {
		parName = "Par, unproved"
	}
	widget.Field(inside, t, 5, parName, parText, t.Text)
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
