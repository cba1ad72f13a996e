package play

import (
	"time"

	"ssh-arcade/games"
	"ssh-arcade/games/grid"
	"ssh-arcade/leaderboard"
	"ssh-arcade/levels"
)

// Phase is how far an attempt has come.
type Phase uint8

// The phases.
const (
	// Waiting is before the clock starts.
	Waiting Phase = iota
	Playing
	Won
	TimeUp
	// Lost is a run that the rules have ended.
	Lost
)

// Over reports whether the run has ended.
func (p Phase) Over() bool { return p >= Won }

// Conditions are those under which a level is attempted.
type Conditions struct {
	// Limit is the time allowed, or zero.
	Limit    time.Duration
	MaxMoves int
	// Typed asks that the keys come no faster than a person types.
	Typed bool
}

// Position is where an attempt stands, as a viewer needs it.
type Position struct {
	State games.State
	Score games.Score
	// Last is the move that led here, if Score has any.
	Last games.Move
}

// Action is what a key asks of an attempt. It is given the time since the start,
// and reports whether it has changed anything.
type Action struct {
	do func(h *games.History, at time.Duration) bool
	// back is set for an action that only a game with Undo allows.
	back bool
	// steers is set for the key of a direction, which may cut a glide short.
	steers, glides bool
	dir            grid.Dir
}

// Step moves one square.
func Step(d grid.Dir) Action {
	do := func(h *games.History, at time.Duration) bool { return h.Step(d, at) }
	return Action{do: do, steers: true, dir: d}
}

// Glide runs as far as the rules take one key.
func Glide(d grid.Dir) Action {
	do := func(h *games.History, at time.Duration) bool { return h.Glide(d, at) }
	return Action{do: do, steers: true, glides: true, dir: d}
}

// Walk takes several steps for one click.
func Walk(steps []grid.Dir) Action {
	return Action{do: func(h *games.History, at time.Duration) bool { return h.Walk(steps, at) }}
}

// The actions of a game with Undo, as games.History describes them.
var (
	Undo     = Action{do: func(h *games.History, _ time.Duration) bool { return h.Undo() }, back: true}
	UndoMove = Action{do: func(h *games.History, _ time.Duration) bool { return h.UndoMove() }, back: true}
	Restart  = Action{do: func(h *games.History, _ time.Duration) bool { return h.Restart() }, back: true}
	Redo     = Action{do: (*games.History).Redo, back: true}

	UndoAction = Action{do: func(h *games.History, _ time.Duration) bool { return h.UndoAction() }, back: true}
	RedoAction = Action{do: (*games.History).RedoAction, back: true}
)

// Attempt is one try at a level, alone or in a race: its clock, its moves and
// its verdict. It is told the time, and is not safe for concurrent use.
type Attempt struct {
	level      levels.Level
	conditions Conditions
	history    *games.History
	runner     *games.Runner // nil unless the game has a top speed
	start      time.Time     // zero until Start
	flooded    bool
}

// NewAttempt returns an attempt that is Waiting.
func NewAttempt(level levels.Level, conditions Conditions) *Attempt {
	a := &Attempt{level: level, conditions: conditions}
	a.follow(games.NewAttempt(level.Board))
	return a
}

// Start sets the time at which the clock starts.
func (a *Attempt) Start(at time.Time) { a.start, a.flooded = at, false }

// Load replaces the moves with those made elsewhere. At a top speed, they are all queued.
func (a *Attempt) Load(log games.Log) error {
	replayed, err := games.Replay(a.level.Board, log)
	if err == nil {
		a.follow(replayed)
	}
	return err
}

// Phase goes by the clock, so no late tick can lengthen a run. Nor can one
// shorten it: time is not up before Advance has taken the steps that came in time.
func (a *Attempt) Phase(now time.Time) Phase {
	_, queued := a.NextStep()
	switch state := a.Position().State; {
	case state.Won():
		return Won
	case state.Lost():
		return Lost
	case a.start.IsZero() || now.Before(a.start) && a.conditions.Limit > 0:
		return Waiting
	case !queued && !a.inTime(now.Sub(a.start)):
		return TimeUp
	default:
		return Playing
	}
}

// Remaining returns the time left on the clock, which stops at the last step.
func (a *Attempt) Remaining(now time.Time) time.Duration {
	switch limit := a.conditions.Limit; a.Phase(now) {
	case Waiting:
		return limit
	case Won, Lost:
		return limit - a.Position().Score.Time
	default:
		return max(limit-now.Sub(a.start), 0)
	}
}

// Position returns where the attempt stands.
func (a *Attempt) Position() Position {
	if r := a.runner; r != nil {
		return Position{r.State(), r.Score(), r.Last()}
	}
	moves := a.history.Attempt()
	last, _ := moves.Last()
	return Position{moves.State(), moves.Score(), last}
}

// Log returns a copy of the moves that stand or are queued, with the times of their keys.
func (a *Attempt) Log() games.Log { return a.history.Attempt().Log() }

// Do applies an action, and reports whether the position has changed. At a top speed
// its steps may be queued for Advance. Going back is possible after a win or a loss too.
func (a *Attempt) Do(action Action, now time.Time) bool {
	advanced := a.Advance(now)
	switch phase := a.Phase(now); {
	case action.back && !a.level.Game.Undo, phase == Waiting, phase == TimeUp, phase.Over() && !action.back:
		return advanced
	case a.runner != nil:
		return a.enqueue(action, now) || advanced
	default:
		return action.do(a.history, now.Sub(a.start))
	}
}

// NoteFlood records that input is being held back, which spreads out keys that came together.
func (a *Attempt) NoteFlood() { a.flooded = true }

// Flooded reports whether NoteFlood has been called since the start.
func (a *Attempt) Flooded() bool { return a.flooded }

// Verdict returns why the attempt is no win that counts, or nil.
func (a *Attempt) Verdict() error {
	if err := leaderboard.Verify(a.history.Attempt()); err != nil {
		return err
	}
	if a.conditions.Typed && (a.flooded || !leaderboard.Typed(a.Log())) {
		return leaderboard.ErrTooFast
	}
	return nil
}
