package games

import (
	"slices"
	"time"

	"ssh-arcade/games/grid"
)

// Seek goes to where a number of the line's moves stand, or as near as there is, and reports whether it moved.
// Unlike Undo it never changes the line, so it can always be taken back by seeking again.
func (h *History) Seek(moves int, at time.Duration) bool {
	a := h.attempt
	before := a.done
	if moves <= 0 {
		a.Restart()
	}
	for a.done > max(moves, 0) {
		a.Undo()
	}
	for redone := true; redone && a.done < moves; {
		redone = a.Redo(at)
	}
	h.followBack()
	return a.done != before
}

// PushBack returns where to Seek to take back the last push, with the walk that led to it.
func (h *History) PushBack() int {
	line, pushes := h.attempt.history, 0
	for i := h.attempt.done - 1; i >= 0; i-- {
		if line[i].Push {
			pushes++
		}
		if pushes == 2 {
			return i + 1
		}
	}
	return 0
}

// PushAhead returns where to Seek to make the next push of the line.
func (h *History) PushAhead() int {
	a := h.attempt
	if i := slices.IndexFunc(a.history[a.done:], func(m Move) bool { return m.Push }); i >= 0 {
		return a.done + i + 1
	}
	return len(a.history)
}

// UndoAction is Undo, for all the moves of a click or a glide at once.
func (h *History) UndoAction() (undone bool) {
	for {
		last, _ := h.attempt.Last()
		_, c := h.due()
		byMove := c == nil || c.to == c.from+1
		if !h.Undo() {
			return undone
		}
		if !byMove || !last.joined() {
			return true
		}
		undone = true
	}
}

// RedoAction is Redo, for all the moves of a click, a glide or a paste at once.
func (h *History) RedoAction(at time.Duration) bool {
	a := h.attempt
	redone := h.Redo(at)
	for more := redone; more && a.done < len(a.history) && a.history[a.done].joined(); {
		more = a.Redo(at)
	}
	return redone
}

// Continue takes some steps and then makes moves of another run, which keep their marks, as one action.
func (h *History) Continue(steps []grid.Dir, moves Log, at time.Duration) bool {
	return h.act(true, func(a *Attempt) {
		from := a.done
		if a.follow(grid.Letters(steps), at, 0, Joined) != nil {
			return
		}
		for _, m := range moves {
			m.Glide, m.Marks = false, m.Marks&^Joined
			if a.done > from {
				m.Marks |= Joined
			}
			if a.apply(m.again(a.stamp(at))) == Blocked {
				return
			}
		}
	})
}

// Jump goes to another line, of which a number of moves then stand. Undo comes back. If the present line begins
// with that one, the rest of it can still be redone.
func (h *History) Jump(line Log, moves int, at time.Duration) {
	a := h.attempt
	if a.state.Won() {
		h.UndoMove() // or coming back would win again
	}
	if len(a.history) > 0 && !h.isKept(a.history) {
		h.keep(checkpoint{from: a.done, moves: slices.Clone(a.history)})
	}
	a.Restart()
	if !startsAs(a.history, line) {
		a.history = slices.Clone(line)
	}
	h.Seek(moves, at)
	if last := len(h.earlier) - 1; last >= 0 {
		h.earlier[last].end, h.earlier[last].jump = a.done, true
	}
}

// isKept reports whether the last checkpoint can serve for another jump, so that looking at one bookmark after
// another does not crowd out the line that was left for the first.
func (h *History) isKept(line Log) bool {
	last := len(h.earlier) - 1
	if last < 0 || !h.earlier[last].isRestart() || h.earlier[last].end != h.attempt.done {
		return false
	}
	holds := func(kept Log) bool { return startsAs(kept, line) }
	return holds(h.earlier[last].moves) || slices.ContainsFunc(h.bookmarks, holds)
}

// startsAs is startsWith for moves that are also alike in being pasted or not.
func startsAs(line, start Log) bool {
	alike := func(a, b Move) bool { return a.Dir == b.Dir && a.Pasted() == b.Pasted() }
	return len(line) >= len(start) && slices.EqualFunc(line[:len(start)], start, alike)
}

// followBack keeps the last jump within Undo's reach when the position has gone back past where it arrived.
func (h *History) followBack() {
	for i, c := range slices.Backward(h.earlier) {
		if c.isRestart() {
			h.earlier[i].end = min(c.end, h.attempt.done)
			return
		}
	}
}
