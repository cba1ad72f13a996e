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
	// then those moves. A line that Redo comes back to has laterLine for its to.
	Checkpoints Packed
}

const laterLine = -1

// Size returns the number of bytes.
func (s Saved) Size() int { return len(s.Moves) + len(s.Checkpoints) }

// Save returns the history for Resume.
func (h *History) Save() Saved {
	saved := Saved{Moves: h.attempt.history.Pack(), Done: h.attempt.done}
	add := func(c checkpoint) {
		for _, n := range []int{c.from, c.to, c.end, len(c.moves)} {
			saved.Checkpoints = binary.AppendVarint(saved.Checkpoints, int64(n))
		}
		saved.Checkpoints = c.moves.appendTo(saved.Checkpoints)
	}
	for _, line := range h.later {
		add(checkpoint{to: laterLine, moves: line})
	}
	for _, c := range h.earlier {
		add(c)
	}
	return saved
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
	for rest := saved.Checkpoints; len(rest) > 0; {
		var c checkpoint
		c, rest, err = readCheckpoint(rest)
		if err != nil {
			return nil, err
		}
		if c.to == laterLine {
			h.later = append(h.later, c.moves)
		} else {
			h.earlier = append(h.earlier, c)
		}
	}
	return h, nil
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
	sound := c.to == laterLine || c.from >= 0 && (c.from < c.to || c.isRestart() && c.from <= len(c.moves))
	if err != nil || !sound || len(c.moves) != head[3] {
		return c, nil, errDamaged
	}
	return c, rest, nil
}
