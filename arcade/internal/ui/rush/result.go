package rush

import (
	"time"

	"ssh-arcade/arcade/internal/backend"
	"ssh-arcade/arcade/internal/ui/screen"
	"ssh-arcade/arcade/internal/ui/widget"
)

// The score counts up in these frames, and a new best then sparkles for as many again.
const (
	countFrames = 12
	frameGap    = 60 * time.Millisecond
)

// result is what the screen holds once a rush is over.
type result struct {
	levels widget.List
	// after is the player's form with this rush, once that is stored.
	after   *backend.RushForm
	refusal error

	frame           int
	moment, storing screen.Task
}

func (r *result) stop() {
	r.moment.Stop()
	r.storing.Stop()
}

func (m *model) resultActions() []screen.Action {
	listed := func() bool { return m.over() && len(m.view.Laps) > 0 }
	return []screen.Action{
		screen.On("again", m.start, "enter").If(m.over).Means("start another rush"),
		screen.Vertical("level", func(by int) { m.result.levels.Move(by, len(m.view.Laps)) }).If(listed),
		screen.On("replay", func() { m.replay(false) }, "p").If(listed).Means("replay your moves on the level"),
		screen.On("par", func() { m.replay(true) }, "o").If(listed).Means("show a way to win the level at par"),
		screen.On("game", m.forget, "g").If(m.over).Means("choose another game"),
	}
}

func (m *model) replay(shortest bool) {
	replay, err := m.rush.Replay(m.result.levels.Cursor, shortest)
	if err != nil {
		m.Fail(err)
		return
	}
	m.ShowReplay(replay)
}

func (m *model) finish() {
	m.Uncover() // no help page or stale question may hide the end
	m.changes.Stop()
	m.tick.Stop()
	m.ticking = false
	var stored <-chan struct{}
	stored, m.result.refusal = m.rush.Stored()
	if stored != nil {
		screen.When(m.result.storing.Start(m.Context), m.Context, stored, func() {
			m.result.after = new(m.RushForm(m.game))
		})
	}
	m.animate()
}

// animate only ever redraws, so no key waits for it.
func (m *model) animate() {
	m.result.frame++
	if m.result.frame < countFrames && m.view.Score > 0 || m.result.frame < 2*countFrames && m.newBest() {
		m.result.moment.After(m.Context, frameGap, m.animate)
	}
}
