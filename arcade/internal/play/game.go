package play

import (
	"sync"
	"sync/atomic"
	"time"

	"ssh-arcade/arcade/internal/daily"
	"ssh-arcade/games"
	"ssh-arcade/games/grid"
	"ssh-arcade/leaderboard"
	"ssh-arcade/levels"
)

// Phase is how far a game has come.
type Phase uint8

// The phases. Only a game with a clock is ever Hidden or TimeUp.
const (
	Hidden Phase = iota
	Playing
	Won
	TimeUp
)

// Game is an attempt in progress, timed by the server. Its methods are for one
// goroutine at a time.
type Game struct {
	seat    *Seat
	level   levels.Level
	ranked  bool
	hidden  bool
	start   time.Time
	receipt *Receipt
	// Of a daily's one ranked attempt: claimed if this run is it, spent if another was.
	claimed, spent bool
	token          int64 // of the next claim, and the same if that is tried again
	floods         int   // the seat's count at the start
	lastSave       int   // the serial of the last save that this game knows of
	unresumed      bool

	mu      sync.Mutex // held to change attempt, and by the writer to read it
	attempt *games.Attempt
	version atomic.Uint64
}

// Level returns the level being played.
func (g *Game) Level() levels.Level { return g.level }

// State returns the position.
func (g *Game) State() games.State { return g.attempt.State() }

// Score counts the moves that stand.
func (g *Game) Score() games.Score { return g.attempt.Score() }

// Last returns the last move that stands, if there is one.
func (g *Game) Last() (games.Move, bool) { return g.attempt.Last() }

// Log returns a copy of the moves that stand.
func (g *Game) Log() games.Log { return g.attempt.Log() }

// Receipt says what became of the win. It is nil before that, and in practice.
func (g *Game) Receipt() *Receipt { return g.receipt }

// Ranked reports whether a win goes to the leaderboard.
func (g *Game) Ranked() bool { return g.ranked }

// Unresumed reports that the store could not be asked for a saved position. The
// game then saves none of its own, which might overwrite a longer one.
func (g *Game) Unresumed() bool { return g.unresumed }

// Timed reports whether the game has a clock.
func (g *Game) Timed() bool { return g.level.Board.Limit() > 0 }

// Phase follows from the clock alone, so no late tick can lengthen a run.
func (g *Game) Phase() Phase { return g.phaseAt(g.Elapsed()) }

func (g *Game) phaseAt(elapsed time.Duration) Phase {
	switch {
	case g.hidden:
		return Hidden
	case g.attempt.State().Won():
		return Won
	case g.Timed() && elapsed >= g.level.Board.Limit():
		return TimeUp
	default:
		return Playing
	}
}

// Remaining returns the time left on the clock, which stops at the win.
func (g *Game) Remaining() time.Duration {
	limit := g.level.Board.Limit()
	switch elapsed := g.Elapsed(); g.phaseAt(elapsed) {
	case Hidden:
		return limit
	case Won:
		return limit - g.Score().Time
	default:
		return max(limit-elapsed, 0)
	}
}

// Reveal shows a hidden level and starts its clock.
func (g *Game) Reveal() {
	if g.hidden {
		g.hidden, g.start, g.floods = false, g.seat.service.Now(), g.seat.floods
	}
}

// Step moves one square, and reports whether that was possible.
func (g *Game) Step(d grid.Dir) bool {
	return g.move(func(at time.Duration) bool { return g.attempt.Step(d, at) != games.Blocked })
}

// Glide runs as far as the rules take one key.
func (g *Game) Glide(d grid.Dir) bool {
	return g.move(func(at time.Duration) bool { return g.attempt.Glide(d, at) > 0 })
}

// Undo takes back a move. There is no undo against the clock.
func (g *Game) Undo() bool {
	return g.move(func(time.Duration) bool { return !g.Timed() && g.attempt.Undo() })
}

// Redo makes an undone move again.
func (g *Game) Redo() bool {
	return g.move(func(at time.Duration) bool { return !g.Timed() && g.attempt.Redo(at) })
}

// Restart begins again, in any phase. A level with a clock is hidden again;
// one without keeps its moves for Redo, unless they won.
func (g *Game) Restart() {
	g.mu.Lock()
	moved := g.attempt.Score().Moves > 0
	if g.Timed() || g.attempt.State().Won() {
		g.attempt = games.NewAttempt(g.level.Board)
	} else {
		g.attempt.Restart()
	}
	g.version.Add(1)
	g.mu.Unlock()
	g.spent, g.claimed = g.spent || g.claimed, false
	g.hidden, g.start, g.receipt = g.Timed(), g.seat.service.Now(), nil
	if moved {
		g.save()
	}
}

func (g *Game) move(apply func(at time.Duration) bool) bool {
	at := g.Elapsed()
	if g.phaseAt(at) != Playing {
		return false
	}
	g.mu.Lock()
	moved := apply(at)
	if moved {
		g.version.Add(1)
	}
	g.mu.Unlock()
	if !moved {
		return false
	}
	if g.ranked && g.attempt.State().Won() {
		g.submit()
	}
	g.save()
	return true
}

func (g *Game) submit() {
	var refusal error
	dated := g.seat.service.Now()
	if g.Timed() {
		dated = g.start // a run that began before midnight belongs to that day
		switch {
		case daily.Sealed(g.level.ID, dated) && !g.claimed:
			refusal = ErrAttemptUsed
		case g.floods != g.seat.floods:
			refusal = leaderboard.ErrTooFast
		}
	}
	g.receipt = g.seat.submit(g.level, g.attempt.Log(), dated, refusal)
}

// Elapsed returns the time since the start of the run.
func (g *Game) Elapsed() time.Duration { return g.seat.service.Now().Sub(g.start) }

func (g *Game) save() {
	if g.ranked && !g.Timed() && !g.unresumed {
		g.seat.remember(g)
	}
}

// snapshot returns what there is to resume, which after a win is nothing.
func (g *Game) snapshot() (history games.Log, done int, version uint64) {
	g.mu.Lock()
	defer g.mu.Unlock()
	if !g.attempt.State().Won() {
		history, done = g.attempt.History()
	}
	return history, done, g.version.Load()
}
