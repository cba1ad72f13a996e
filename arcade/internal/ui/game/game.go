// Package game is the screen on which a level of any game is played.
package game

import (
	"context"
	"slices"
	"time"

	"ssh-arcade/arcade/internal/fairplay"
	"ssh-arcade/arcade/internal/play"
	"ssh-arcade/arcade/internal/player"
	"ssh-arcade/arcade/internal/quota"
	"ssh-arcade/arcade/internal/ui/board"
	"ssh-arcade/arcade/internal/ui/dialog"
	"ssh-arcade/arcade/internal/ui/screen"
	"ssh-arcade/arcade/internal/ui/skin"
	"ssh-arcade/arcade/internal/ui/widget"
	"ssh-arcade/arcade/internal/workshop"
	"ssh-arcade/games/grid"
	"ssh-arcade/levels"
)

// storePatience is how long a win waits for the store before it is shown as delayed.
const storePatience = 3 * time.Second

type model struct {
	*screen.Context
	game        *play.Game
	level       levels.Info
	skin        *skin.Skin
	file        *workshop.File
	view        board.View
	drawn       backdrop // of the last whole frame
	ghost       *ghost
	ghostMemory *quota.Hold
	coach       *coach // nil unless the game has a solver
	pick        pick
	timeline    timeline
	best        best
	entry       entry
	// remark stays in the status row until the next move. A notice would cover the timeline that it speaks of.
	remark string

	title, credit string

	// shown is the phase on screen. It follows the game's, but a win is held
	// back until it is stored.
	shown       play.Phase
	saving      bool // the win that is held back
	resumed     bool // and not moved since
	inviting    bool
	panelHidden bool
	spin        spin
	// pan is the square that the arrows have scrolled to after the run.
	pan grid.Point

	clock, boards     screen.Task
	steps, ghostSteps screen.Motion
}

// New returns the screen for an attempt.
func New(c *screen.Context, route screen.Game) screen.Screen {
	m := &model{Context: c, game: route.Game, file: route.File, level: route.Game.Level().Info, shown: route.Game.Phase()}
	m.ghostMemory, m.best.memory = c.Memory(), c.Memory()
	m.title, m.credit = board.Caption(m.level)
	m.skin, m.coach = skin.Of(m.level.Game), newCoach(c, m.game)
	if m.game.Ranked() {
		c.Tell(m.level.ID)
		m.boards.FollowBoards(c, m.level.Key)
		m.joinContest()
	}
	if m.game.Unresumed() {
		c.Notify("Saved positions are out of reach just now, so you start afresh. A win still counts.")
	}
	m.Broadcast(m.game)
	m.resumed = m.game.Position().Score.Moves > 0
	return m
}

// Close ends the game and its broadcast.
func (m *model) Close() {
	m.game.Close()
	m.Broadcast(nil)
}

func (m *model) in(phase play.Phase) func() bool { return func() bool { return m.shown == phase } }

// Flooded passes on that keys are being held back.
func (m *model) Flooded() { m.game.NoteFlood() }

// allows returns whether the player may have a thing of the level.
func (m *model) allows(thing fairplay.Thing) func() bool {
	return func() bool { return m.game.Terms().Allows(thing) }
}

// timed reports whether the level has a clock.
func (m *model) timed() bool { return m.level.Limit > 0 }

func (m *model) undoable() bool { return m.level.Game.Undo }

func (m *model) over() bool { return m.shown.Over() }

func (m *model) failed() bool { return m.over() && m.shown != play.Won }

func (m *model) clockRunning() bool { return m.shown == play.Playing && m.timed() }

func (m *model) Actions() []screen.Action {
	playing := m.in(play.Playing)
	steering := func() bool { return playing() && !m.pick.byKeys }
	thinking := func() bool { return playing() && m.undoable() }
	steps := []screen.Action{
		screen.On("start", m.reveal, "enter", "space").If(m.in(play.Waiting)).Means("show the level and start the clock"),
		screen.Steps("move", func(d grid.Dir) { m.move(play.Step(d)) }).If(steering).Means("move one step; so do WASD and hjkl"),
		screen.Runs("run", func(d grid.Dir) { m.move(play.Glide(d)) }).If(steering).Means(m.skin.Run),
		screen.On("undo", m.undo, "u", "backspace").If(m.undoable).
			Means("take back a step, run, click, paste, restart or jump; after a win, go on improving"),
		screen.On("redo", m.redo, "y").If(thinking),
		screen.On("restart", m.askRestart, "r").If(playing),
		screen.On("ghost", m.nextGhost, "g").If(func() bool { return m.shown == play.Waiting && len(m.Ghosts(m.game)) > 0 }).
			Means("race the record's ghost, or that of your best"),
	}
	var hints []screen.Action
	if m.coach != nil {
		hints = m.coach.actions(playing, m.allows(fairplay.Hint))
	}
	waysOut := []screen.Action{
		screen.On("board", m.openBoard, "b").If(func() bool { return m.game.Ranked() && !m.clockRunning() }).Means("this level's leaderboard"),
		m.HelpAction(),
		screen.Leave("list", m.Back).If(func() bool { return m.over() && m.game.Ranked() }),
		screen.Leave("back", func() { m.unlessRunning(m.Back) }).If(func() bool { return !m.over() || !m.game.Ranked() }),
	}
	return slices.Concat(m.pickActions(), steps, hints, m.resultActions(), m.benchActions(), m.workshopActions(), waysOut)
}

func (m *model) resultActions() []screen.Action {
	won, plain := m.in(play.Won), func() bool { return !m.leadsOn() }
	_, hasNext := m.Next(m.level.ID)
	hasNext = hasNext && m.game.Ranked() && !m.entry.made
	return []screen.Action{
		screen.On("next level", m.nextInContest, "enter", "space").If(m.leadsOn),
		screen.On("next level", m.next, "enter", "space").If(func() bool { return won() && hasNext }),
		screen.On("done", m.Back, "enter", "space").If(func() bool { return won() && !hasNext }).And(plain),
		screen.On("try again", m.restart, "enter", "space").If(m.failed).And(plain),
		screen.On("again", m.retry, "r").If(m.over).Means("play again at once"),
		screen.On("ghost", func() { m.restart(); m.nextGhost() }, "g").
			If(func() bool { return m.over() && len(m.Ghosts(m.game)) > 0 }).Means("play again, against a ghost"),
		screen.On("name", func() { m.Open(dialog.Rename(m.Context)) }, "n").If(m.invited).Means("choose your name on the boards"),
		screen.On("code", func() { dialog.GetReturnCode(m.Context) }, "o").If(won).And(func() bool { return !m.Me().CanReturn() }).
			Means("get a code that brings you back as this player"),
		screen.On("replay", m.openReplay, "p").If(won).And(m.allows(fairplay.OwnMoves)).Means("step through this run, and export it"),
		screen.On("view", func() { m.panelHidden = !m.panelHidden }, "v").If(m.over).Means("hide or show the result"),
		screen.Steps("", m.scroll).If(m.over).Means("scroll a large board"),
	}
}

func (m *model) invited() bool { return m.shown == play.Won && m.inviting && !m.Me().Named }

func (m *model) reveal() {
	start := func(struct{}) {
		m.game.Reveal()
		m.Broadcast(m.game)
		m.tick()
		m.moveGhost()
	}
	if !m.game.OneAttempt() {
		start(struct{}{})
		return
	}
	screen.Await(m.Context, func(ctx context.Context) (struct{}, error) { return struct{}{}, m.game.Claim(ctx) }, start)
}

// tick redraws the clock when its digits change. The game, not the tick, decides when time is up.
func (m *model) tick() {
	m.step()
	if m.clockRunning() {
		m.clock.After(m.Context, widget.NextTick(m.game.Remaining()), m.tick)
	}
}

// move applies a key. One that comes during a run is seen with the run's next frame.
func (m *model) move(action play.Action) {
	m.steps.Carry(m.Context)
	m.after(m.game.Do(action))
}

// step catches up with the queued steps.
func (m *model) step() { m.after(m.game.Advance(), nil) }

// after follows up on anything that may have changed the game.
func (m *model) after(moved bool, refusal error) {
	if refusal != nil {
		m.Fail(refusal)
	}
	if moved {
		m.resumed, m.pick, m.remark = false, pick{}, ""
		m.lookForBest()
		m.Broadcast(m.game)
		if m.coach != nil {
			m.coach.notice()
		}
	}
	if wait, queued := m.game.NextStep(); queued {
		m.steps.After(m.Context, wait, m.step)
	}
	phase := m.game.Phase()
	if phase == m.shown || m.saving {
		return
	}
	m.clock.Stop()
	if phase.Over() && m.timed() {
		m.Uncover() // a question about the run is moot now
	}
	m.pan = m.game.Position().State.Player()
	if receipt := m.game.Receipt(); receipt != nil {
		m.awaitReceipt(receipt)
		return
	}
	m.shown = phase
	if phase == play.Won {
		m.celebrate()
		m.Tell(screen.TestWon{Route: m.game.Log().Route()})
	}
}

func (m *model) awaitReceipt(receipt *play.Receipt) {
	m.saving = true
	m.Hold(func(ctx context.Context) func() {
		if receipt.Refusal == nil {
			select {
			case <-receipt.Tried():
			case <-time.After(storePatience):
			case <-ctx.Done():
			}
		}
		return func() {
			m.shown, m.saving = play.Won, false
			m.celebrate()
			if me := m.Me(); receipt.Refusal == nil && !me.Named && !me.Prefs.Invited {
				m.inviting = true
				m.Client.ChangePrefs(func(p *player.Prefs) { p.Invited = true })
				m.Go(func(ctx context.Context) func() {
					_ = m.SavePrefs(ctx) // at worst the player is invited once more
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
		text += " This is your one ranked attempt at this level."
	}
	m.Open(dialog.Question{
		Title: "Give up this run?", Text: text, Yes: "give up", No: "keep running",
	}.Ask(then))
}

func (m *model) openBoard() {
	m.Open(screen.Ranking{Level: m.level, Assisted: m.game.Assisted()})
}

func (m *model) openReplay() {
	replay, err := m.ReplayOf(m.game)
	if err != nil {
		m.Fail(err)
		return
	}
	m.ShowReplay(replay)
}

func (m *model) scroll(d grid.Dir) { m.pan = board.Pan(m.pan, d, m.level.Width, m.level.Height) }
