package play

import (
	"cmp"
	"context"
	"fmt"
	"sync"
	"time"

	"ssh-arcade/arcade/internal/fairplay"
	"ssh-arcade/arcade/internal/quota"
	"ssh-arcade/games"
	"ssh-arcade/levels"
)

// ErrLongRun refuses a move past MaxMoves.
var ErrLongRun = fmt.Errorf("a run has at most %d moves; undo some, or restart", MaxMoves)

// Game is one player's attempts at a level, outside a race. Its methods are for one goroutine at a time.
type Game struct {
	visitor *Visitor
	level   levels.Level
	veiled  levels.Level // if the game is Hidden
	terms   fairplay.Terms
	ranked  bool

	memory *quota.Hold
	held   int // the bytes of memory

	claim  claim
	saving saving
	typing typing

	mu      sync.Mutex // held to change these, and by the outbox to read them
	attempt *Attempt
	receipt *Receipt
}

// begin replaces the attempt. Unless the level is hidden, its clock starts at once.
func (g *Game) begin() {
	attempt := NewAttempt(g.level, Conditions{Limit: g.level.Limit, MaxMoves: MaxMoves, Typed: g.level.Limit > 0})
	if !g.level.Game.Hidden {
		attempt.Start(g.now())
	}
	g.typing = typing{since: g.now()}
	g.mu.Lock()
	defer g.mu.Unlock()
	g.attempt, g.receipt = attempt, nil
}

func (g *Game) now() time.Time { return g.visitor.service.Now() }

// Level returns the level being played, which is veiled until the clock starts.
func (g *Game) Level() levels.Level {
	if g.Phase() == Waiting {
		return g.veiled
	}
	return g.level
}

// Position returns where the game stands, on the board that Level gives.
func (g *Game) Position() Position {
	if g.Phase() == Waiting {
		return Position{State: g.veiled.Board.Start()}
	}
	return g.attempt.Position()
}

// Use returns the level with its whole board, if the player may have a thing of it.
func (g *Game) Use(thing fairplay.Thing) (levels.Level, error) {
	if err := g.terms.Use(thing); err != nil {
		return levels.Level{}, err
	}
	return g.level, nil
}

// Terms returns what the player may have of the level.
func (g *Game) Terms() fairplay.Terms { return g.terms }

// Assisted reports whether a win now would go on the assisted board.
func (g *Game) Assisted() bool {
	board, _ := g.terms.Counts(g.run())
	return g.ranked && board.Assisted
}

// Pasted reports whether any move that stands was pasted, or came too fast to have been typed.
func (g *Game) Pasted() bool { return g.attempt.history.Attempt().Pasted() }

func (g *Game) run() fairplay.Run {
	return fairplay.Run{Start: cmp.Or(g.attempt.start, g.now()), Claimed: g.claim.won, Pasted: g.Pasted()}
}

// Phase returns how far the attempt has come.
func (g *Game) Phase() Phase {
	if g.level.Limit == 0 { // a frame asks a dozen times, and need not read the clock
		return g.attempt.Phase(g.attempt.start)
	}
	return g.attempt.Phase(g.now())
}

// Elapsed returns the time since the start of the attempt.
func (g *Game) Elapsed() time.Duration { return g.now().Sub(g.attempt.start) }

// Remaining returns the time left on the clock.
func (g *Game) Remaining() time.Duration { return g.attempt.Remaining(g.now()) }

// Log returns a copy of the moves, with the times of their steps.
func (g *Game) Log() games.Log { return g.attempt.Log().Paced(g.level.Game.StepTime) }

// Receipt says what became of the win. It is nil before that, and in practice.
func (g *Game) Receipt() *Receipt { return g.receipt }

// Ranked reports whether a win goes to the leaderboard.
func (g *Game) Ranked() bool { return g.ranked }

// NoteFlood is Attempt.NoteFlood.
func (g *Game) NoteFlood() { g.attempt.NoteFlood() }

// Close ends the game. Keys that have arrived still count, so a line that drops on the last stretch loses no win.
func (g *Game) Close() {
	g.change(func(time.Time) bool { return g.attempt.Finish() })
	g.returnAttempt()
	g.memory.Release()
	g.saveLast()
}

// Do applies an action, and reports whether it has changed anything. The error
// says why not, if that was not the rules. A win that is undone still stands.
func (g *Game) Do(action Action) (bool, error) {
	if !action.back && g.Phase() == Playing {
		if g.attempt.history.Attempt().AtLimit() {
			return false, ErrLongRun
		}
		if err := g.reserve(1); err != nil {
			return false, err
		}
	}
	return g.apply(action), nil
}

// Advance is Attempt.Advance. It is to be called at NextStep, or as soon after as may be.
func (g *Game) Advance() bool { return g.change(g.attempt.Advance) }

// NextStep returns how long it is until the next queued step, if there is one.
func (g *Game) NextStep() (wait time.Duration, queued bool) {
	due, queued := g.attempt.NextStep()
	return due.Sub(g.now()), queued
}

func (g *Game) apply(action Action) bool {
	return g.change(func(now time.Time) bool {
		before := g.attempt.Position().Score.Moves
		changed := g.attempt.Do(action, now)
		if changed && g.level.Game.Undo {
			g.typing.note(g.attempt.history, action, before, now)
		}
		return changed
	})
}

// change does something to the attempt and, if that reports a change, enters a win and saves.
func (g *Game) change(do func(now time.Time) bool) bool {
	now := g.now()
	g.mu.Lock()
	changed := do(now)
	if changed {
		g.receipt = nil
	}
	g.mu.Unlock()
	if !changed {
		return false
	}
	g.keepClockAhead(now)
	if g.ranked && g.attempt.Phase(now) == Won {
		receipt := g.visitor.enter(g.attempt, g.terms, g.run())
		g.mu.Lock()
		g.receipt = receipt
		g.mu.Unlock()
	}
	g.save()
	return true
}

// keepClockAhead lets the clock go on from moves that have been brought back.
func (g *Game) keepClockAhead(now time.Time) {
	if began := now.Add(-g.attempt.Position().Score.Time); began.Before(g.attempt.start) && g.level.Game.Undo {
		g.attempt.start = began
	}
}

// Follow plays a pasted route from here up to its first illegal move, as one action for Undo.
func (g *Game) Follow(ctx context.Context, route string) (moves int, err error) {
	if err := g.reserve(len(route)); err != nil {
		return 0, err
	}
	var illegal error
	follow := Action{back: true, do: func(h *games.History, at time.Duration) bool {
		moves, illegal = h.Follow(route, at)
		return moves > 0
	}}
	busy := g.visitor.replay(ctx, g.level.Info, len(route), func() { g.apply(follow) })
	if g.Phase() == Won {
		illegal = nil // what comes after the win is no matter
	}
	return moves, cmp.Or(busy, illegal)
}

// Restart begins again, in any phase. A game with Undo keeps its moves for that.
func (g *Game) Restart() error {
	if !g.level.Game.Undo || g.Phase() == TimeUp {
		g.Advance() // a win may be due
		g.claim.giveUp()
		g.begin()
		return nil
	}
	if g.attempt.Position().Score.Moves == 0 {
		return nil
	}
	if err := g.reserve(g.attempt.history.Line()); err != nil {
		return err
	}
	g.apply(Restart)
	g.attempt.Start(g.now())
	return nil
}

// reserve holds the memory for the board, any solver, the history and some more moves.
func (g *Game) reserve(moves int) error {
	const step, solverSquareBytes = 4 << 10, 20
	bytes := g.level.Bytes() + (g.attempt.history.Size()+moves)*games.MoveBytes
	if g.level.Game.NewSolver != nil {
		bytes += g.level.Width * g.level.Height * solverSquareBytes
	}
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
