package games

import (
	"slices"
	"time"

	"ssh-arcade/games/grid"
)

const (
	// slipLength is how far play can go down a new line and still be a slip.
	// Past it, the player has chosen that line over the one that it replaced.
	slipLength = 10
	// maxCheckpoints bounds how many restarts, routes and slips can be undone.
	maxCheckpoints = 32
)

// History is an attempt in which no single action loses moves: a restart, a
// whole route, and a step that leaves the redo line can each be undone.
type History struct {
	attempt *Attempt
	// earlier is what Undo returns to, the latest last.
	earlier []checkpoint
	// later is the lines whose restart was undone. Redo comes back to the last.
	later []Log
	// bookmarks are by number, less one. One without moves is free.
	bookmarks []Log
}

// checkpoint is what an action replaced.
type checkpoint struct {
	// from and end count the moves that stood before and after it. Undo goes back
	// to from when to moves stand, which is end for a whole action. A restart or
	// a jump has zero for to, and is undone when end moves stand.
	from, to, end int
	// moves is the redo line from before the action or, for a restart, the whole line.
	moves Log
	// jump is set if the line was left to look at another, and not given up. It is not saved.
	jump bool
}

func (c checkpoint) isRestart() bool { return c.to == 0 }

// NewHistory takes over an attempt, which is from then on only to be read.
func NewHistory(attempt *Attempt) *History { return &History{attempt: attempt} }

// Attempt returns the attempt as it stands.
func (h *History) Attempt() *Attempt { return h.attempt }

// Line returns the number of moves that stand or can be redone.
func (h *History) Line() int { return len(h.attempt.history) }

// Size returns the number of moves held.
func (h *History) Size() int { return h.Line() + h.setAside() + h.bookmarked() }

func (h *History) setAside() (moves int) {
	for _, c := range h.earlier {
		moves += len(c.moves)
	}
	for _, line := range h.later {
		moves += len(line)
	}
	return moves
}

// Step is Attempt.Step, and reports whether it moved.
func (h *History) Step(d grid.Dir, at time.Duration) bool {
	if a := h.attempt; a.done == len(a.history) || a.history[a.done].Dir == d {
		return a.Step(d, at) != Blocked // there is nothing to lose
	}
	return h.act(false, func(a *Attempt) { a.Step(d, at) })
}

// Glide is Attempt.Glide, and reports whether it moved.
func (h *History) Glide(d grid.Dir, at time.Duration) bool {
	return h.act(false, func(a *Attempt) { a.Glide(d, at) })
}

// Walk takes several steps for one key or click, and reports whether it moved.
func (h *History) Walk(steps []grid.Dir, at time.Duration) bool {
	return h.act(false, func(a *Attempt) { _ = a.follow(grid.Letters(steps), at, 0, Joined) }) // a bump ends it
}

// Follow is Attempt.Follow for a route from elsewhere: its moves are Pasted, and one action for Undo. It returns
// the number of moves made.
func (h *History) Follow(route string, at time.Duration) (moves int, err error) {
	before := h.attempt.done
	h.act(true, func(a *Attempt) { err = a.follow(route, at, Pasted, Pasted|Joined) })
	return h.attempt.done - before, err
}

// MarkPasted gives that mark to the moves that stand, after the first few.
func (h *History) MarkPasted(after int) {
	a := h.attempt
	for i := after; i < a.done; i++ {
		if m := &a.history[i]; !m.Pasted() {
			m.Marks |= Pasted
			a.pasted++
		}
	}
}

// act makes moves, and keeps the redo line if they leave it. Undo takes back a whole action at once.
func (h *History) act(whole bool, move func(*Attempt)) (moved bool) {
	a := h.attempt
	c := checkpoint{from: a.done, moves: slices.Clone(a.history[a.done:])}
	behind, _ := h.due()
	move(a)
	if a.done == c.from {
		return false
	}
	h.earlier = slices.Delete(h.earlier, behind+1, len(h.earlier)) // those of the line that is left
	if a.state.Won() || startsWith(a.history[c.from:], c.moves) {
		c.moves = nil
	}
	c.to, c.end = c.from+1, a.done
	if whole {
		c.to = a.done
	}
	if len(c.moves) > 0 || c.to > c.from+1 {
		h.keep(c)
	}
	return true
}

func startsWith(line, start Log) bool {
	return len(line) >= len(start) &&
		slices.EqualFunc(line[:len(start)], start, func(a, b Move) bool { return a.Dir == b.Dir })
}

// Restart goes back to the start, and reports whether any move stood. The moves
// can be redone one by one, or brought back at once by Undo.
func (h *History) Restart() bool {
	a := h.attempt
	if a.done == 0 {
		return false
	}
	if a.state.Won() {
		h.UndoMove() // or undoing the restart would win again
	}
	h.keep(checkpoint{from: a.done, moves: slices.Clone(a.history)})
	a.Restart()
	return true
}

// keep adds a checkpoint, and drops those that are of no more use, and then the oldest.
func (h *History) keep(next checkpoint) {
	for i := len(h.earlier) - 1; i >= 0 && !h.earlier[i].isRestart(); i-- {
		if c := &h.earlier[i]; next.from-c.end > slipLength {
			c.moves = nil
		}
	}
	h.earlier = slices.DeleteFunc(h.earlier, func(c checkpoint) bool { return c.moves == nil && c.to == c.from+1 })
	h.earlier = append(h.earlier, next)
	for len(h.earlier) > 1 && (len(h.earlier) > maxCheckpoints || h.setAside() > h.attempt.limit) {
		h.earlier = slices.Delete(h.earlier, 0, 1)
	}
	for len(h.later) > 0 && (len(h.later) > maxCheckpoints || h.setAside() > h.attempt.limit) {
		h.later = slices.Delete(h.later, 0, 1)
	}
}
