// Package rush shows a rush, from its start to its result.
package rush

import (
	"cmp"
	"slices"
	"time"

	"ssh-arcade/arcade/internal/backend"
	"ssh-arcade/arcade/internal/canvas"
	"ssh-arcade/arcade/internal/play"
	"ssh-arcade/arcade/internal/rush"
	"ssh-arcade/arcade/internal/ui/board"
	"ssh-arcade/arcade/internal/ui/dialog"
	"ssh-arcade/arcade/internal/ui/screen"
	"ssh-arcade/arcade/internal/ui/widget"
	"ssh-arcade/games/grid"
	"ssh-arcade/levels"
)

type model struct {
	*screen.Context
	game *levels.Game
	// rush is nil before the first start, and view is its latest.
	rush *backend.Rush
	view rush.View

	board board.View
	alert board.Alert
	// newsUntil is how long the status line tells of the last level.
	newsUntil time.Time
	ticking   bool
	steps     screen.Motion

	changes, tick screen.Task
	result        result
}

// New returns the rush screen.
func New(c *screen.Context, route screen.Rush) screen.Screen {
	return &model{Context: c, game: cmp.Or(route.Game, c.RushGames()[0])}
}

func (m *model) choosing() bool { return m.rush == nil }

func (m *model) running() bool { return m.rush != nil && m.view.Ending == rush.NotOver }

func (m *model) over() bool { return m.view.Ending != rush.NotOver }

// Close ends the rush with the score so far.
func (m *model) Close() {
	if m.rush != nil {
		m.rush.Close()
	}
}

// Flooded passes on that keys are being held back.
func (m *model) Flooded() {
	if m.running() {
		m.rush.NoteFlood()
	}
}

// Paste refuses a route.
func (m *model) Paste(string) { m.Notify("Pasted text is ignored in a rush.") }

func (m *model) Actions() []screen.Action {
	thinking := func() bool { return m.running() && m.game.Undo }
	idle := func() bool { return !m.running() }
	simply := func(action play.Action) func() { return func() { m.rush.Do(action); m.refresh() } }
	steer := func(key func(*backend.Rush, grid.Dir)) func(grid.Dir) {
		return func(d grid.Dir) {
			m.steps.Carry(m.Context)
			key(m.rush, d)
			m.refresh()
		}
	}
	return slices.Concat([]screen.Action{
		screen.On("start", m.start, "enter").If(m.choosing).Means("start the clock; the rush counts from then on"),
		screen.Horizontal("game", m.choose).If(m.choosing),
		screen.Vertical("", m.choose).If(m.choosing).Means("game"),

		screen.Steps("move", steer((*backend.Rush).Step)).If(m.running),
		screen.On("skip", m.skip, "n").If(m.running).Means("go on to the next level, for " + seconds(rush.SkipCost)),
		screen.Runs("run", steer((*backend.Rush).Glide)).If(m.running).Means("run to a junction, a wall or a box"),
		screen.On("undo", simply(play.Undo), "u", "backspace").If(thinking),
		screen.On("restart", simply(play.Restart), "r").If(thinking).Means("start this level again"),
		screen.On("redo", simply(play.Redo), "y").If(thinking),
		screen.On("map", func() { m.board.MapOnly = !m.board.MapOnly }, "m").If(m.running).And(m.board.HasMinimap).
			Means("switch between the close view and the whole map"),
	}, m.resultActions(), []screen.Action{
		screen.On("ladder", func() { m.Open(screen.Ladder{Name: m.game.Name}) }, "b").If(idle),
		m.HelpAction(),
		screen.Leave("end", m.askToEnd).If(m.running).Means("end the rush with the score so far"),
		m.BackAction().If(idle),
	})
}

func (m *model) choose(by int) {
	all := m.RushGames()
	m.game = all[widget.Cycle(slices.Index(all, m.game), by, len(all))]
	m.StopRunning() // it does not suit every game
}

func (m *model) start() {
	m.forget()
	started, err := m.StartRush(m.Life(), m.game)
	if err != nil {
		m.Fail(err)
		return
	}
	m.rush = started
	m.changes.FollowMoves(m.Context, started.Changed, m.refresh)
	m.refresh()
}

// forget goes back to before the start.
func (m *model) forget() {
	m.Close()
	m.result.stop()
	m.rush, m.view, m.result = nil, rush.View{}, result{}
}

func (m *model) skip() {
	m.rush.Skip()
	m.refresh()
}

func (m *model) askToEnd() {
	question := dialog.Question{
		Title: "End this rush?", Text: "It counts with the score so far. The clock is running.",
		Yes: "end", No: "play on",
	}
	m.Open(question.Ask(func() {
		m.rush.Leave()
		m.refresh()
	}))
}

// refresh takes the latest view, and sees that it is called again for the next step and the clock.
func (m *model) refresh() {
	if !m.running() {
		return
	}
	before := m.view
	m.view = m.rush.Poll()
	if m.over() {
		m.finish()
		return
	}
	if m.view.Playing() && (!before.Playing() || len(m.view.Laps) != len(before.Laps)) {
		m.board, m.newsUntil, m.ticking = board.View{MapOnly: m.board.MapOnly}, m.Now().Add(newsTime), false
	}
	if m.view.Playing() && !m.Me().Prefs.NoAlerts {
		m.alert.Notice(m.Client, m.view.Level, m.view.State)
	}
	if !m.view.NextStep.IsZero() {
		m.steps.After(m.Context, m.view.NextStep.Sub(m.Now()), m.refresh)
	}
	m.keepTime()
}

func (m *model) keepTime() {
	if m.ticking {
		return
	}
	m.ticking = true
	m.tick.After(m.Context, max(widget.NextTick(m.view.Left), 10*time.Millisecond), func() {
		m.ticking = false
		m.refresh()
	})
}

func (m *model) Draw(c canvas.Canvas) {
	switch t := m.Theme(); {
	case m.choosing():
		m.drawStart(c, t)
	case m.running():
		m.drawPlay(c, t)
	default:
		m.drawResult(c, t)
	}
}
