package games

import (
	"slices"
	"time"
)

// due returns the index of the last checkpoint that Seek has not left ahead, and that checkpoint if it is Undo's next.
func (h *History) due() (int, *checkpoint) {
	done, i := h.attempt.done, len(h.earlier)-1
	for i >= 0 && h.earlier[i].to > done {
		i--
	}
	if i >= 0 && (h.earlier[i].isRestart() && h.earlier[i].end == done || done > 0 && h.earlier[i].to == done) {
		return i, &h.earlier[i]
	}
	return i, nil
}

// UndoesJump reports whether Undo would take back a restart or a jump.
func (h *History) UndoesJump() bool {
	_, c := h.due()
	return c != nil && c.isRestart()
}

// Undo takes back the last move, route, restart or jump, and reports whether there was one.
func (h *History) Undo() bool {
	a := h.attempt
	last, due := h.due()
	if due == nil {
		return a.Undo()
	}
	c := *due
	h.earlier = slices.Delete(h.earlier, last, len(h.earlier))
	if c.isRestart() {
		h.undoRestart(c)
		return true
	}
	for a.done > c.from {
		a.Undo()
	}
	h.restoreRedo(c)
	return true
}

// UndoMove takes back one move, even of a route, and never a restart or a jump.
func (h *History) UndoMove() bool {
	a := h.attempt
	switch _, c := h.due(); {
	case c == nil:
		return a.Undo()
	case c.isRestart():
		return h.Seek(a.done-1, 0)
	case c.to > c.from+1:
		c.to--
		return a.Undo()
	default:
		return h.Undo()
	}
}

// restoreRedo brings back the redo line that an action replaced, if that action was a slip.
func (h *History) restoreRedo(c checkpoint) {
	a := h.attempt
	if since := len(a.history) - c.end; since <= slipLength && len(c.moves) > since+1 {
		a.history = append(a.history[:c.from], c.moves...)
	}
}

func (h *History) undoRestart(c checkpoint) {
	a := h.attempt
	if len(a.history) > slipLength && !startsWith(c.moves, a.history) {
		h.later = append(h.later, a.history)
	}
	a.Restart()
	a.history = c.moves
	for _, m := range c.moves[:c.from] {
		if !a.Redo(m.At()) {
			h.earlier = nil // they are for positions that were not reached
			return
		}
	}
}

// Redo makes the last undone move again or, after the last of them, an undone restart.
func (h *History) Redo(at time.Duration) bool {
	a, last := h.attempt, len(h.later)-1
	if last < 0 || a.done < len(a.history) {
		return a.Redo(at)
	}
	line := h.later[last]
	h.later = slices.Delete(h.later, last, last+1)
	h.Restart()
	a.history = line
	return true
}
