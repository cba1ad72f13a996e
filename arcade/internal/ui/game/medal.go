package game

import (
	"strings"
	"time"

	"ssh-arcade/arcade/internal/canvas"
	"ssh-arcade/arcade/internal/play"
	"ssh-arcade/arcade/internal/ui/screen"
	"ssh-arcade/arcade/internal/ui/sprite"
	"ssh-arcade/arcade/internal/ui/theme"
	"ssh-arcade/arcade/internal/ui/widget"
	"ssh-arcade/arcade/internal/words"
	"ssh-arcade/levels"
)

const (
	medalColumns = 8
	// medalRows is what the words about a medal add to the result.
	medalRows = 2
	spinGap   = 70 * time.Millisecond
	spinTurns = 3
)

// A medal on its ribbon, as it turns. The first is how it comes to rest.
var (
	pixelMedal = []sprite.Art{
		sprite.Pixels(".LL..CC.", "..LLCC..", "...MM...", "..MMMM..", ".MZMMMM.", ".MMMMMM.", ".MMMMMM.", "..MMMM.."),
		sprite.Pixels(".LL..CC.", "..LLCC..", "...MM...", "...MM...", "..MZMM..", "..MZMM..", "..MMMM..", "...MM..."),
		sprite.Pixels("Z.L..C.Z", "...LC...", "...ZM...", "...ZM...", "...ZM...", "Z..ZM...", "...ZM..Z", "...ZM..."),
		sprite.Pixels(".LL..CC.", "..LLCC..", "...MM...", "...MM...", "..MMZM..", "..MMZM..", "..MMMM..", "...MM..."),
	}
	letterMedal = []sprite.Art{
		sprite.Inked(`  \  /  `, `  .\/.  `, ` ( ** ) `, "  `--'  ", "L", "M", "M", "M"),
		sprite.Inked(`  \  /  `, `   \/   `, `  (**)  `, "   `'   ", "L", "M", "M", "M"),
		sprite.Inked(`* \  / *`, `   \/   `, `   ||   `, `*  ||  *`, "L", "M", "M", "M"),
		sprite.Inked(`  \  /  `, `   \/   `, `  (**)  `, "   `'   ", "L", "M", "M", "M"),
	}
)

// spin is a medal's moment. It only ever redraws, so no key waits for it.
type spin struct {
	framesLeft int
	task       screen.Task
}

// celebrate sets the medal of a win spinning.
func (m *model) celebrate() {
	if m.medal() != levels.NoMedal {
		m.spin.framesLeft = spinTurns*len(pixelMedal) + 1
		m.turnMedal()
	}
}

func (m *model) turnMedal() {
	m.spin.framesLeft--
	if m.spin.framesLeft > 0 && m.shown == play.Won {
		m.spin.task.After(m.Context, spinGap, m.turnMedal)
	}
}

// competes reports whether the run on show can have a medal. A test run can, so that an author can try for them.
func (m *model) competes() bool {
	receipt := m.game.Receipt()
	return m.level.Medals.Exist() && (receipt == nil || receipt.Refusal == nil && !receipt.Board.Assisted)
}

func (m *model) medal() levels.Medal {
	if !m.competes() {
		return levels.NoMedal
	}
	return m.level.Medals.Earned(m.game.Position().Score.Time)
}

// retry starts the next run at once, with its clock running.
func (m *model) retry() {
	m.restart()
	if m.shown == play.Waiting {
		m.reveal()
	}
}

func (m *model) drawMedal(c canvas.Canvas, t *theme.Theme) {
	frames := pixelMedal
	if t.ASCII {
		frames = letterMedal
	}
	t.Paint(c, 0, 0, frames[m.spin.framesLeft%len(frames)], widget.MedalColor(t, m.medal()))
}

// drawMedalWords names the medal, the next one and the gap to it.
func (m *model) drawMedalWords(c canvas.Canvas, t *theme.Theme) {
	medal, medals := m.medal(), m.level.Medals
	name := strings.ToUpper(medal.String()) + " MEDAL"
	if medal == levels.NoMedal {
		name = "No medal this time"
	}
	c.Centered(0, name, t.Strong(widget.MedalColor(t, medal)))
	if medal == levels.AuthorMedal {
		c.Centered(1, "There is none higher.", t.On(t.Dim))
		return
	}
	next := medal + 1
	gap := words.Seconds(m.game.Position().Score.Time - medals[next])
	c.Centered(1, gap+" to "+next.String()+" ("+widget.MedalTime(medals, next)+" s)", t.On(widget.MedalColor(t, next)))
}

// drawMedalTimes fills the room under the minimap, if there is enough.
func (m *model) drawMedalTimes(c canvas.Canvas, t *theme.Theme) {
	const width, height = 21, 6
	if !m.level.Medals.Exist() || c.Height() <= height {
		return
	}
	inside := widget.Box(c.Middle(width, height), t, "Medals", t.Line)
	for medal := levels.Bronze; medal <= levels.AuthorMedal; medal++ {
		y, style := int(levels.AuthorMedal-medal), t.On(widget.MedalColor(t, medal))
		inside.Text(0, y, medal.String(), style)
		inside.Right(y, widget.MedalTime(m.level.Medals, medal)+" s", style)
	}
}
