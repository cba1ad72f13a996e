// Package game is the screen on which a level of any game is played.
package game

import (
	"context"
	"time"

	tea "charm.land/bubbletea/v2"

	"ssh-arcade/arcade/internal/daily"
	"ssh-arcade/arcade/internal/live"
	"ssh-arcade/arcade/internal/play"
	"ssh-arcade/arcade/internal/player"
	"ssh-arcade/arcade/internal/ration"
	"ssh-arcade/arcade/internal/ui/board"
	"ssh-arcade/arcade/internal/ui/dialog"
	"ssh-arcade/arcade/internal/ui/screen"
	"ssh-arcade/arcade/internal/ui/widget"
	"ssh-arcade/arcade/internal/workshop"
	"ssh-arcade/games/grid"
	"ssh-arcade/games/sokoban"
	"ssh-arcade/levels"
)

// storePatience is how long a win waits for the store before it is shown as delayed.
const storePatience = 3 * time.Second

type model struct {
	*screen.Context
	game        *play.Game
	level       levels.Level
	file        *workshop.File
	view        board.View
	ghost       *ghost
	ghostMemory *ration.Hold
	coach       *coach // nil unless the game is Sokoban

	title, credit string

	// shown is the phase on screen. It follows the game's, but a win is held
	// back until it is stored.
	shown       play.Phase
	resumed     bool // and not moved since
	inviting    bool
	panelHidden bool
	// pan is the square that the arrows have scrolled to after the run.
	pan grid.Point

	clock, boards screen.Task
}

// New returns the screen for an attempt.
func New(c *screen.Context, route screen.Game) screen.Screen {
	m := &model{Context: c, game: route.Game, file: route.File, level: route.Game.Level(), shown: route.Game.Phase()}
	m.ghostMemory = c.Memory()
	m.title, m.credit = board.Caption(m.level.Info)
	if level, isSokoban := m.level.Board.(*sokoban.Level); isSokoban {
		m.coach = newCoach(c, m.game, level)
	}
	if m.game.Ranked() {
		c.Tell(m.level.ID)
		m.boards.FollowBoards(c, m.level.Key)
	}
	if m.game.Unresumed() {
		c.Notify("Saved positions are out of reach just now, so you start afresh. A win still counts.")
	}
	m.broadcast()
	m.resumed = m.game.Score().Moves > 0
	return m
}

// broadcast shows the game to spectators. A test run is the author's own business.
func (m *model) broadcast() {
	if !m.game.Ranked() {
		return
	}
	last, _ := m.game.Last()
	frame := live.Frame{
		Level: &m.level, Hidden: m.game.Phase() == play.Hidden,
		Position: live.Position{State: m.game.State(), Score: m.game.Score(), Last: last},
	}
	if m.game.Timed() && !frame.Hidden {
		frame.Deadline = m.Now().Add(m.game.Remaining())
	}
	m.Show(frame)
}

// Close ends the game and its broadcast.
func (m *model) Close() {
	m.game.Close()
	m.Show(live.Frame{})
}

func (m *model) in(phase play.Phase) func() bool { return func() bool { return m.shown == phase } }

// unsealed is false for today's daily, which has no hints, routes or replays.
func (m *model) unsealed() bool { return !m.Sealed(m.level.ID) }

// assisted reports whether a win would go on the assisted board, as any does once a daily has closed.
func (m *model) assisted() bool {
	dated := m.Now()
	if m.game.Timed() && m.shown != play.Hidden {
		dated = dated.Add(-m.game.Elapsed()) // a run against the clock belongs to the day it began
	}
	return m.Seat.Assisted(m.level.Key) || daily.Closed(m.level.ID, dated)
}

func (m *model) over() bool { return m.shown == play.Won || m.shown == play.TimeUp }

func (m *model) clockRunning() bool { return m.shown == play.Playing && m.game.Timed() }

func (m *model) Actions() []screen.Action {
	playing := m.in(play.Playing)
	thinking := func() bool { return playing() && !m.game.Timed() }
	glideHelp := "walk until something is in the way"
	if m.game.Timed() {
		glideHelp = "run to the next junction"
	}
	actions := []screen.Action{
		screen.On("start", m.reveal, "enter", "space").If(m.in(play.Hidden)).Means("show the maze and start the clock"),
		screen.Steps("move", func(d grid.Dir) { m.after(m.game.Step(d)) }).If(playing).Means("move one step; so do WASD and hjkl"),
		screen.Runs("run", func(d grid.Dir) { m.after(m.game.Glide(d)) }).If(playing).Means(glideHelp),
		screen.On("undo", m.undo, "u", "backspace").If(func() bool { return !m.game.Timed() }).
			Means("take back a move, a paste or a restart; after a win, which stands, go on improving"),
		screen.On("redo", m.redo, "y").If(thinking),
		screen.On("restart", m.askRestart, "r").If(playing),
		screen.On("ghost", m.nextGhost, "g").If(func() bool { return m.shown == play.Hidden && len(m.ghosts()) > 0 }).
			Means("race the record's ghost, or that of your best"),
	}
	if m.coach != nil {
		actions = append(actions, m.coach.actions(playing, m.unsealed)...)
	}
	actions = append(actions, m.resultActions()...)
	actions = append(actions, m.workshopActions()...)
	return append(actions,
		screen.On("board", m.openBoard, "b").If(func() bool { return m.game.Ranked() && !m.clockRunning() }).Means("this level's leaderboard"),
		m.HelpAction(),
		screen.Leave("list", m.Back).If(func() bool { return m.over() && m.game.Ranked() }),
		screen.Leave("back", func() { m.unlessRunning(m.Back) }).If(func() bool { return !m.over() || !m.game.Ranked() }),
	)
}

func (m *model) resultActions() []screen.Action {
	won := m.in(play.Won)
	_, hasNext := m.Next(m.level.ID)
	hasNext = hasNext && m.game.Ranked()
	return []screen.Action{
		screen.On("next level", m.next, "enter", "space").If(func() bool { return won() && hasNext }),
		screen.On("done", m.Back, "enter", "space").If(func() bool { return won() && !hasNext }),
		screen.On("try again", m.restart, "enter", "space", "r").If(m.in(play.TimeUp)),
		screen.On("again", m.restart, "r").If(won),
		screen.On("name", func() { m.Open(dialog.Rename(m.Context)) }, "n").If(m.invited).Means("choose your name on the boards"),
		screen.On("code", func() { dialog.GetReturnCode(m.Context) }, "o").If(won).And(func() bool { return !m.Me().CanReturn() }).
			Means("get a code that brings you back as this player"),
		screen.On("replay", m.openReplay, "p").If(won).And(m.unsealed).Means("step through this run, and export it"),
		screen.On("view", func() { m.panelHidden = !m.panelHidden }, "v").If(m.over).Means("hide or show the result"),
		screen.Steps("", m.scroll).If(m.over).Means("scroll a large board"),
	}
}

func (m *model) invited() bool { return m.shown == play.Won && m.inviting && !m.Me().Named }

func (m *model) reveal() {
	started := func() {
		m.broadcast()
		m.tick()
	}
	if !m.game.OneAttempt() {
		m.game.Reveal()
		started()
		return
	}
	screen.Await(m.Context, m.game.Claim, func(first bool) {
		m.game.RevealClaimed(first)
		started()
	})
}

// tick redraws the clock when its digits change. The game, not the tick, decides when time is up.
func (m *model) tick() {
	m.after(false, nil)
	if !m.clockRunning() {
		return
	}
	delay := widget.NextTick(m.game.Remaining())
	if m.ghost != nil {
		if _, wait, running := m.ghost.at(m.game.Elapsed()); running {
			delay = min(delay, wait)
		}
	}
	m.clock.After(m.Context, delay, m.tick)
}

// after follows up on anything that may have changed the game.
func (m *model) after(moved bool, refusal error) {
	if refusal != nil {
		m.Fail(refusal)
	}
	if moved {
		m.resumed = false
		m.broadcast()
		if m.coach != nil {
			m.coach.notice()
		}
	}
	phase := m.game.Phase()
	if phase == m.shown {
		return
	}
	m.clock.Stop()
	m.pan = m.game.State().Player()
	if receipt := m.game.Receipt(); receipt != nil {
		m.awaitReceipt(receipt)
		return
	}
	switch m.shown = phase; phase {
	case play.TimeUp:
		m.Uncover() // a question about the run is moot now
	case play.Won:
		m.Tell(screen.TestWon{Route: m.game.Log().Route()})
	}
}

func (m *model) awaitReceipt(receipt *play.Receipt) {
	m.Hold(func(ctx context.Context) func() {
		if receipt.Refusal == nil {
			select {
			case <-receipt.Tried():
			case <-time.After(storePatience):
			case <-ctx.Done():
			}
		}
		return func() {
			m.shown = play.Won
			if me := m.Me(); receipt.Refusal == nil && !me.Named && !me.Prefs.Invited {
				m.inviting = true
				m.Visit.ChangePrefs(func(p *player.Prefs) { p.Invited = true })
				m.Go(func(ctx context.Context) func() {
					_ = m.Visit.SavePrefs(ctx) // at worst the player is invited once more
					return nil
				})
			}
			if receipt.Refusal == nil && !receipt.IsStored() {
				screen.When(m.Life(), m.Context, receipt.Stored(), func() {})
			}
		}
	})
}

func (m *model) next() {
	if id, ok := m.Next(m.level.ID); ok {
		m.PlayLevel(id, m.Replace)
	}
}

// unlessRunning asks before something that would end a run against the clock.
func (m *model) unlessRunning(then func()) {
	if !m.clockRunning() {
		then()
		return
	}
	text := "The clock is still running."
	if m.game.OneAttempt() && !m.game.Spent() {
		text += " This is your one ranked attempt at today's maze."
	}
	m.Open(dialog.Question{
		Title: "Give up this run?", Text: text, Yes: "give up", No: "keep running",
	}.Ask(then))
}

func (m *model) openBoard() {
	m.Open(screen.Ranking{Level: m.level.Info, Assisted: m.assisted()})
}

func (m *model) openReplay() {
	route := screen.Replay{Level: m.level, Log: m.game.Log(), Who: m.Me().Label()}
	m.OpenLarge(route.Size(), route)
}

func (m *model) scroll(d grid.Dir) { m.pan = board.Pan(m.pan, d, m.level.Width, m.level.Height) }

// Point walks to a square that is clicked. Against the clock that would be an edge.
func (m *model) Point(msg tea.MouseMsg) {
	click, isClick := msg.(tea.MouseClickMsg)
	state, isSokoban := m.game.State().(*sokoban.State)
	if !isClick || click.Button != tea.MouseLeft || !isSokoban || m.shown != play.Playing {
		return
	}
	square, onBoard := m.view.SquareAt(click.X, click.Y)
	if !onBoard {
		return
	}
	for _, d := range grid.Dirs() {
		if state.Player().Step(d) == square { // a click on the next square may push
			m.after(m.game.Step(d))
			return
		}
	}
	path, _ := state.WalkTo(square)
	for _, d := range path {
		m.after(m.game.Step(d))
	}
}
