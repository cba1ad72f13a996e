package play

import (
	"cmp"
	"context"
	"fmt"
	"sync"
	"sync/atomic"
	"time"

	"ssh-arcade/arcade/internal/daily"
	"ssh-arcade/arcade/internal/ration"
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

// ErrLongRun refuses a move past MaxMoves.
var ErrLongRun = fmt.Errorf("a run has at most %d moves; undo some, or restart", MaxMoves)

// Game is an attempt in progress, timed by the server. Its methods are for one
// goroutine at a time. Those that make moves report whether they did, and
// return an error if it was not the rules that kept them from it.
type Game struct {
	seat   *Seat
	level  levels.Level
	ranked bool
	hidden bool
	start  time.Time
	floods int // the seat's count at the start

	memory *ration.Hold
	held   int // the bytes of memory

	// Of a daily's one ranked attempt: claimed if this run is it, spent if another was.
	claimed, spent bool
	token          int64                 // of the next claim, and the same if that is tried again
	claim          atomic.Pointer[Claim] // this run's

	// Of the saved position.
	lastSave           int // the serial of the last save that this game knows of
	paid               int // bytes of the storage ration
	changed, unresumed bool
	unsaved            error

	mu      sync.Mutex // held to change these, and by the outbox to read them
	history *games.History
	receipt *Receipt
}

// Level returns the level being played.
func (g *Game) Level() levels.Level { return g.level }

// State returns the position.
func (g *Game) State() games.State { return g.history.Attempt().State() }

// Score counts the moves that stand.
func (g *Game) Score() games.Score { return g.history.Attempt().Score() }

// Last returns the last move that stands, if there is one.
func (g *Game) Last() (games.Move, bool) { return g.history.Attempt().Last() }

// Log returns a copy of the moves that stand.
func (g *Game) Log() games.Log { return g.history.Attempt().Log() }

// Receipt says what became of the win. It is nil before that, and in practice.
func (g *Game) Receipt() *Receipt { return g.receipt }

// Ranked reports whether a win goes to the leaderboard.
func (g *Game) Ranked() bool { return g.ranked }

// Unresumed reports that the store could not be asked for a saved position. The
// game then saves none of its own, which might overwrite a longer one.
func (g *Game) Unresumed() bool { return g.unresumed }

// Unsaved returns why the last move could not be saved, or nil.
func (g *Game) Unsaved() error { return g.unsaved }

// Close ends the game.
func (g *Game) Close() {
	g.returnAttempt()
	g.memory.Release()
	g.saveLast()
}

// Step moves one square.
func (g *Game) Step(d grid.Dir) (bool, error) {
	return g.move(1, func(at time.Duration) bool { return g.history.Step(d, at) })
}

// Glide runs as far as the rules take one key.
func (g *Game) Glide(d grid.Dir) (bool, error) {
	return g.move(1, func(at time.Duration) bool { return g.history.Glide(d, at) })
}

// Follow plays a route from here up to its first illegal move, as one action
// for Undo. It is not for a game with a clock.
func (g *Game) Follow(ctx context.Context, route string) (moves int, err error) {
	var refusal, illegal error
	busy := g.seat.replay(ctx, g.level.Info, len(route), func() {
		_, refusal = g.move(len(route), func(at time.Duration) bool {
			if !g.Timed() {
				moves, illegal = g.history.Follow(route, at)
			}
			return moves > 0
		})
	})
	if g.Phase() == Won {
		illegal = nil // what comes after the win is no matter
	}
	return moves, cmp.Or(busy, refusal, illegal)
}

// Redo makes an undone move again.
func (g *Game) Redo() (bool, error) {
	return g.move(0, func(at time.Duration) bool { return !g.Timed() && g.history.Redo(at) })
}

// Undo takes back a move, a route or a restart, and also the move that won,
// whose run stands. There is no undo against the clock.
func (g *Game) Undo() bool { return g.back(g.history.Undo) }

// UndoMove takes back one move, even of a route, and never a restart.
func (g *Game) UndoMove() bool { return g.back(g.history.UndoMove) }

func (g *Game) back(undo func() bool) bool {
	if g.Timed() {
		return false
	}
	g.mu.Lock()
	undone := undo()
	g.receipt = nil
	g.mu.Unlock()
	if undone {
		g.keepClockAhead()
		g.save()
	}
	return undone
}

// Restart begins again, in any phase. A level with a clock is hidden again;
// one without keeps its moves for Undo and Redo.
func (g *Game) Restart() error {
	if !g.Timed() && g.Score().Moves > 0 {
		if err := g.reserve(g.history.Line()); err != nil {
			return err
		}
	}
	g.mu.Lock()
	moved := g.Score().Moves > 0
	if g.Timed() {
		g.history = newHistory(g.level)
	} else {
		g.history.Restart()
	}
	g.receipt = nil
	g.mu.Unlock()
	g.claim.Store(nil)
	g.spent, g.claimed = g.spent || g.claimed, false
	g.hidden, g.start = g.Timed(), g.seat.service.Now()
	if moved {
		g.save()
	}
	return nil
}

// move applies an action that needs room for about that many more moves.
func (g *Game) move(room int, apply func(at time.Duration) bool) (bool, error) {
	at := g.Elapsed()
	if g.phaseAt(at) != Playing {
		return false, nil
	}
	if g.history.Attempt().AtLimit() {
		return false, ErrLongRun
	}
	if room > 0 {
		if err := g.reserve(room); err != nil {
			return false, err
		}
	}
	g.mu.Lock()
	moved := apply(at)
	g.mu.Unlock()
	if !moved {
		return false, nil
	}
	if g.ranked && g.State().Won() {
		g.submit()
	}
	g.save()
	return true, nil
}

// reserve holds the memory for the board, the history and some more moves.
func (g *Game) reserve(moves int) error {
	// A board without a clock has a judge beside it.
	const step, timedSquareBytes, untimedSquareBytes = 4 << 10, 4, 24
	squareBytes := untimedSquareBytes
	if g.Timed() {
		squareBytes = timedSquareBytes
	}
	bytes := g.level.Width*g.level.Height*squareBytes + (g.history.Size()+moves)*games.MoveBytes
	bytes = (bytes/step + 1) * step
	if bytes <= g.held {
		return nil
	}
	err := g.memory.Set(bytes)
	if err == nil {
		g.held = bytes
	}
	return err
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
	receipt := g.seat.submit(g.level.Info, g.history.Attempt(), dated, refusal)
	g.mu.Lock()
	defer g.mu.Unlock()
	g.receipt = receipt
}
