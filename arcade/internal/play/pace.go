package play

import (
	"time"

	"ssh-arcade/games"
)

// follow makes a history the attempt's own, with a runner if the game has a top speed.
func (a *Attempt) follow(moves *games.Attempt) {
	a.history = games.NewHistory(moves.Limit(a.conditions.MaxMoves))
	if stepTime := a.level.Game.StepTime; stepTime > 0 {
		a.runner = games.NewRunner(moves, stepTime)
	}
}

// NextStep returns when Advance next has something to do, if a step is queued that comes in time.
func (a *Attempt) NextStep() (due time.Time, queued bool) {
	if a.runner == nil {
		return time.Time{}, false
	}
	at, queued := a.runner.Next()
	return a.start.Add(at), queued && a.inTime(at)
}

func (a *Attempt) inTime(at time.Duration) bool {
	return a.conditions.Limit == 0 || at < a.conditions.Limit
}

// Advance takes the queued steps that are due, and reports whether there were
// any. Their times follow from the log, so calling it late costs a run nothing.
func (a *Attempt) Advance(now time.Time) bool {
	if a.runner == nil {
		return false
	}
	at := now.Sub(a.start)
	if !a.inTime(at) {
		at = a.conditions.Limit - 1
	}
	return a.runner.Advance(at)
}

// Finish takes the queued steps without waiting for them, for when no key can follow.
func (a *Attempt) Finish() (moved bool) {
	for due, queued := a.NextStep(); queued; due, queued = a.NextStep() {
		moved = a.Advance(due) || moved
	}
	return moved
}

// Stop drops the queued steps, so that the log ends where the attempt stands.
func (a *Attempt) Stop() {
	if a.runner != nil {
		a.runner.Stop()
	}
}

// enqueue is Do at a top speed. The queue ends at the time limit, and at MaxMoves.
func (a *Attempt) enqueue(action Action, now time.Time) bool {
	at := now.Sub(a.start)
	if action.steers {
		a.runner.Interrupt(action.dir, action.glides, at)
	}
	if a.inTime(a.runner.Score().Time + a.runner.Backlog()) {
		action.do(a.history, at)
	}
	return a.Advance(now)
}
