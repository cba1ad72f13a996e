package workshop

import "slices"

// historyBytes bounds what undo holds: thousands of steps on a board that fits
// the screen, and about thirty on the largest.
const historyBytes = 2 << 20

// History is a draft with undo and redo.
type History struct {
	steps []Draft
	at    int
}

// NewHistory starts from a draft.
func NewHistory(d Draft) *History { return &History{steps: []Draft{d}} }

// Draft returns the current draft.
func (h *History) Draft() Draft { return h.steps[h.at] }

// Do makes a new step, and drops whatever could be redone.
func (h *History) Do(d Draft) {
	h.steps = append(slices.Delete(h.steps, h.at+1, len(h.steps)), d)
	h.at = len(h.steps) - 1
	h.Trim(historyBytes)
}

// Size returns the bytes that the steps take.
func (h *History) Size() int { return SizeOf(h.steps) }

// Trim drops the oldest steps until the rest fit in a number of bytes. It keeps the last undo.
func (h *History) Trim(bytes int) {
	first := 0
	for size := h.Size(); first < h.at-1 && size > bytes; first++ {
		size -= h.steps[first].Size()
	}
	h.steps, h.at = slices.Delete(h.steps, 0, first), h.at-first
}

// Amend replaces the current step, so that a whole drag is undone at once.
func (h *History) Amend(d Draft) { h.steps[h.at] = d }

// Move undoes (-1) or redoes (+1) a step, and reports whether there was one.
func (h *History) Move(by int) bool {
	if h.at+by < 0 || h.at+by >= len(h.steps) {
		return false
	}
	h.at += by
	return true
}

// Before returns the draft that undo would give.
func (h *History) Before() Draft { return h.steps[max(h.at-1, 0)] }
