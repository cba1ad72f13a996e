package game

import (
	"ssh-arcade/arcade/internal/canvas"
	"ssh-arcade/arcade/internal/play"
)

// backdrop is what a frame depends on, beyond the header, the board's squares and the rows under them.
type backdrop struct {
	// plain is set in play without a clock, while nothing is drawn over the board.
	plain     bool
	done, par int
	parProved bool
}

func (m *model) backdrop() (b backdrop) {
	if m.shown != play.Playing || m.timed() || m.pick.byKeys || m.pick.reach != nil || m.coach.hasMarks() {
		return b
	}
	b = backdrop{plain: true, par: m.Par(m.level), parProved: m.ParProved(m.level)}
	if m.hasSide() {
		b.done, _ = m.level.Game.Progress(m.game.Position().State)
	}
	return b
}

// Patch redraws what a move changes. Nothing here may draw through m.view but its Patch: the view's
// canvases are those of an earlier frame, whose cells another connection may have by now.
func (m *model) Patch(p *canvas.Patch) bool {
	t, scene, c := m.Theme(), m.scene(), p.Frame()
	if !m.drawn.plain || m.drawn != m.backdrop() || !m.view.Patch(p, t, scene) {
		return false
	}
	m.drawHeader(p.Clear(c.Row(0), t.On(t.Text)), t)
	foot := p.Clear(c.Sub(0, c.Height()-1-m.view.FootRows, c.Width(), m.view.FootRows), t.On(t.Text))
	m.drawFoot(foot.Row(0), foot.Row(foot.Height()-1), t, scene)
	return true
}
