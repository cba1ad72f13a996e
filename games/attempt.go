package games

import (
	"math"
	"slices"
	"time"

	"ssh-arcade/games/grid"
)

// Attempt is a level being played: a position, the moves that led to it, and
// the undone moves that can be redone. It is not safe for concurrent use.
type Attempt struct {
	level   Level
	state   State
	history Log // history[:done] stands; the rest was undone
	done    int
	pushes  int
	pasted  int // of the moves that stand
	limit   int
}

// NewAttempt starts a level.
func NewAttempt(level Level) *Attempt {
	return &Attempt{level: level, state: level.Start(), limit: MaxMoves}
}

// Limit blocks every step past a number of moves, and returns the attempt.
func (a *Attempt) Limit(moves int) *Attempt {
	a.limit = moves
	return a
}

// AtLimit reports whether the attempt takes no more moves.
func (a *Attempt) AtLimit() bool { return a.done >= a.limit }

// Level returns the level being played.
func (a *Attempt) Level() Level { return a.level }

// State returns the current position.
func (a *Attempt) State() State { return a.state }

// Score counts the moves that stand. Its time is that of the last one.
func (a *Attempt) Score() Score {
	last, _ := a.Last()
	return Score{Moves: a.done, Pushes: a.pushes, Time: last.At()}
}

// Pasted reports whether any move that stands has that mark.
func (a *Attempt) Pasted() bool { return a.pasted > 0 }

// Last returns the last move that stands, if there is one.
func (a *Attempt) Last() (Move, bool) {
	if a.done == 0 {
		return Move{}, false
	}
	return a.history[a.done-1], true
}

// Log returns a copy of the moves that stand.
func (a *Attempt) Log() Log { return slices.Clone(a.history[:a.done]) }

// Step moves one square at the given time since the start. It drops whatever
// could be redone, unless it is the move that Redo would make. A blocked step
// changes nothing, and a level that is won or lost blocks all.
func (a *Attempt) Step(d grid.Dir, at time.Duration) Outcome {
	return a.apply(Move{Dir: d, Millis: a.stamp(at)})
}

// Glide runs in direction d as far as the game's rules take one key, and
// returns the number of steps.
func (a *Attempt) Glide(d grid.Dir, at time.Duration) int {
	before := a.done
	for i, step := range a.state.Glide(d) {
		if a.apply(Move{Dir: step, Glide: i > 0, Millis: a.stamp(at)}) == Blocked {
			break
		}
	}
	return a.done - before
}

// Undo takes back the last move, and reports whether there was one.
func (a *Attempt) Undo() bool {
	last, ok := a.Last()
	if !ok {
		return false
	}
	a.state = a.state.Unstep(last.Dir, last.outcome())
	a.done--
	if last.Push {
		a.pushes--
	}
	if last.Pasted() {
		a.pasted--
	}
	return true
}

// Redo makes the last undone move again, and reports whether there was one.
func (a *Attempt) Redo(at time.Duration) bool {
	return a.done < len(a.history) && a.apply(a.history[a.done].again(a.stamp(at))) != Blocked
}

// Restart undoes every move. They can still be redone.
func (a *Attempt) Restart() {
	a.state, a.done, a.pushes, a.pasted = a.level.Start(), 0, 0, 0
}

func (a *Attempt) apply(m Move) Outcome {
	if a.state.Won() || a.state.Lost() || a.AtLimit() {
		return Blocked
	}
	next, outcome := a.state.Step(m.Dir)
	if outcome == Blocked {
		return Blocked
	}
	m.Push = outcome == Pushed
	if m.Push {
		a.pushes++
	}
	if m.Pasted() {
		a.pasted++
	}
	a.state = next
	if a.done < len(a.history) && a.history[a.done].Dir == m.Dir {
		a.history[a.done] = m
	} else {
		a.history = append(a.history[:a.done], m)
	}
	a.done++
	return outcome
}

// stamp keeps the log's times in order and in range, whatever it is handed.
func (a *Attempt) stamp(at time.Duration) uint32 {
	last, _ := a.Last()
	return uint32(min(max(at.Milliseconds(), int64(last.Millis)), math.MaxUint32))
}
