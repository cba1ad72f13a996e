package games

import (
	"encoding/binary"
)

// Saved is a History as it is stored. With no Moves, there is nothing to resume.
type Saved struct {
	// Moves are those that stand, of which there are Done, and then those that can be redone.
	Moves Packed
	Done  int
	// Checkpoints has four varints for each, from, to, end and a number of moves, and
	// then those moves. A line that Redo comes back to has laterLine for its to, and
	// so has a bookmark, with its number for its end.
	Checkpoints Packed
}

const laterLine = -1

// Size returns the number of bytes.
func (s Saved) Size() int { return len(s.Moves) + len(s.Checkpoints) }

// Save returns the history for Resume.
func (h *History) Save() Saved {
	saved := Saved{Moves: h.attempt.history.Pack(), Done: h.attempt.done}
	saved.addBookmarks(h)
	for _, line := range h.later {
		saved.add(checkpoint{to: laterLine, moves: line})
	}
	for _, c := range h.earlier {
		saved.add(c)
	}
	return saved
}

// SaveWin is Save for a history that is won, which opens after a number of moves. It keeps the win, the bookmarks,
// and the positions that were left by a jump: watching a solution to its end must not cost the work in hand.
func (h *History) SaveWin(done int) Saved {
	saved := Saved{Moves: h.attempt.Log().Pack(), Done: done}
	saved.addBookmarks(h)
	for _, c := range h.earlier {
		if c.jump && c.from > 0 {
			saved.add(checkpoint{from: c.from, moves: c.moves})
		}
	}
	return saved
}

func (s *Saved) addBookmarks(h *History) {
	for _, b := range h.Bookmarks() {
		s.add(checkpoint{to: laterLine, end: b.Number, moves: b.Moves})
	}
}

func (s *Saved) add(c checkpoint) {
	for _, n := range []int{c.from, c.to, c.end, len(c.moves)} {
		s.Checkpoints = binary.AppendVarint(s.Checkpoints, int64(n))
	}
	s.Checkpoints = c.moves.appendTo(s.Checkpoints)
}

// Bookmarks returns those that were saved.
func (s Saved) Bookmarks() ([]Bookmark, error) {
	var h History
	err := h.readCheckpoints(s.Checkpoints)
	return h.Bookmarks(), err
}

// Resume rebuilds a history. It replays the moves that stand; the others are
// checked when they are made again.
func Resume(level Level, saved Saved) (*History, error) {
	line, err := saved.Moves.Unpack()
	if err != nil {
		return nil, err
	}
	if saved.Done < 0 || saved.Done > len(line) {
		return nil, illegal(saved.Done, "is not in the history")
	}
	attempt, err := Replay(level, line[:saved.Done])
	if err != nil {
		return nil, err
	}
	attempt.history = line
	h := NewHistory(attempt)
	if err := h.readCheckpoints(saved.Checkpoints); err != nil {
		return nil, err
	}
	return h, nil
}

func (h *History) readCheckpoints(data Packed) error {
	for len(data) > 0 {
		c, rest, err := readCheckpoint(data)
		switch {
		case err != nil:
			return err
		case c.to != laterLine:
			h.earlier = append(h.earlier, c)
		case c.end == 0:
			h.later = append(h.later, c.moves)
		default:
			h.setBookmark(c.end, c.moves)
		}
		data = rest
	}
	return nil
}

func readCheckpoint(data Packed) (c checkpoint, rest Packed, err error) {
	var head [4]int
	for i := range head {
		value, n := binary.Varint(data)
		if n <= 0 {
			return c, nil, errDamaged
		}
		head[i], data = int(value), data[n:]
	}
	moves, rest := data.Cut(head[3])
	c = checkpoint{from: head[0], to: head[1], end: head[2]}
	if len(moves) > 0 {
		c.moves, err = moves.Unpack()
	}
	sound := c.from >= 0 && (c.from < c.to || c.isRestart() && c.from <= len(c.moves))
	if c.to == laterLine {
		sound = c.end >= 0 && c.end <= MaxBookmarks
	}
	if err != nil || !sound || len(c.moves) != head[3] {
		return c, nil, errDamaged
	}
	return c, rest, nil
}
