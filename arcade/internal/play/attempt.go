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
)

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
}

// Step moves one square.
func Step(d grid.Dir) Action {
	return Action{do: func(h *games.History, at time.Duration) bool { return h.Step(d, at) }}
}

// Glide runs as far as the rules take one key.
func Glide(d grid.Dir) Action {
	return Action{do: func(h *games.History, at time.Duration) bool { return h.Glide(d, at) }}
}

// Walk takes several steps for one click.
func Walk(steps []grid.Dir) Action {
	return Action{do: func(h *games.History, at time.Duration) bool { return h.Walk(steps, at) }}
}

// The actions of a game with Undo, as games.History describes them.
var (
	Undo     = Action{func(h *games.History, _ time.Duration) bool { return h.Undo() }, true}
	UndoMove = Action{func(h *games.History, _ time.Duration) bool { return h.UndoMove() }, true}
	Restart  = Action{func(h *games.History, _ time.Duration) bool { return h.Restart() }, true}
	Redo     = Action{(*games.History).Redo, true}
)

// Attempt is one try at a level, alone or in a race: its clock, its moves and
// its verdict. It is told the time, and is not safe for concurrent use.
type Attempt struct {
	level      levels.Level
	conditions Conditions
	history    *games.History
	start      time.Time // zero until Start
	flooded    bool
}

// NewAttempt returns an attempt that is Waiting.
func NewAttempt(level levels.Level, conditions Conditions) *Attempt {
	history := games.NewHistory(games.NewAttempt(level.Board).Limit(conditions.MaxMoves))
	return &Attempt{level: level, conditions: conditions, history: history}
}

// Start sets the time at which the clock starts.
func (a *Attempt) Start(at time.Time) { a.start, a.flooded = at, false }

// Load replaces the moves with those made elsewhere.
func (a *Attempt) Load(log games.Log) error {
	replayed, err := games.Replay(a.level.Board, log)
	if err == nil {
		a.history = games.NewHistory(replayed.Limit(a.conditions.MaxMoves))
	}
	return err
}

// Phase follows from the clock alone, so no late tick can lengthen a run.
func (a *Attempt) Phase(now time.Time) Phase {
	switch {
	case a.Position().State.Won():
		return Won
	case a.start.IsZero() || now.Before(a.start) && a.conditions.Limit > 0:
		return Waiting
	case a.conditions.Limit > 0 && now.Sub(a.start) >= a.conditions.Limit:
		return TimeUp
	default:
		return Playing
	}
}

// Remaining returns the time left on the clock, which stops at the win.
func (a *Attempt) Remaining(now time.Time) time.Duration {
	switch limit := a.conditions.Limit; a.Phase(now) {
	case Waiting:
		return limit
	case Won:
		return limit - a.Position().Score.Time
	default:
		return max(limit-now.Sub(a.start), 0)
	}
}

// Position returns where the attempt stands.
func (a *Attempt) Position() Position {
	moves := a.history.Attempt()
	last, _ := moves.Last()
	return Position{moves.State(), moves.Score(), last}
}

// Log returns a copy of the moves that stand.
func (a *Attempt) Log() games.Log { return a.history.Attempt().Log() }

// Do applies an action, and reports whether it has changed anything. Going back is possible after the win too.
func (a *Attempt) Do(action Action, now time.Time) bool {
	switch phase := a.Phase(now); {
	case action.back && !a.level.Game.Undo, phase != Playing && (phase != Won || !action.back):
		return false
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
