package games

import (
	"errors"
	"fmt"
	"slices"
)

// MaxBookmarks is how many bookmarks a history has room for. They are numbered from 1.
const MaxBookmarks = 9

// Bookmark is a position, as the moves that lead to it.
type Bookmark struct {
	Number int
	// Moves must not be changed.
	Moves Log
}

// Score counts the moves of a log.
func (l Log) Score() Score {
	score := Score{Moves: len(l)}
	for _, m := range l {
		score.Time = m.At()
		if m.Push {
			score.Pushes++
		}
	}
	return score
}

// Bookmarks returns those that are set, by their numbers.
func (h *History) Bookmarks() (all []Bookmark) {
	for i, moves := range h.bookmarks {
		if len(moves) > 0 {
			all = append(all, Bookmark{i + 1, moves})
		}
	}
	return all
}

// OnLine reports whether a bookmark's position is one that Seek can reach.
func (h *History) OnLine(b Bookmark) bool { return startsWith(h.attempt.history, b.Moves) }

// AddBookmark marks the position, and returns the bookmark's number. Together the bookmarks have no more moves
// than one run may.
func (h *History) AddBookmark() (number int, err error) {
	a := h.attempt
	standing := a.history[:a.done]
	same := slices.IndexFunc(h.bookmarks, func(b Log) bool { return len(b) == a.done && startsAs(b, standing) })
	free := slices.IndexFunc(h.bookmarks, func(moves Log) bool { return len(moves) == 0 })
	switch {
	case a.done == 0 || a.state.Won():
		return 0, errors.New("a bookmark is for a position between the start and the win")
	case same >= 0:
		return same + 1, nil
	case free < 0 && len(h.bookmarks) == MaxBookmarks:
		return 0, fmt.Errorf("a level has room for %d bookmarks; remove one first", MaxBookmarks)
	case h.bookmarked()+a.done > a.limit:
		return 0, fmt.Errorf("a level's bookmarks have room for %d moves in all; remove one first", a.limit)
	case free < 0:
		free = len(h.bookmarks)
	}
	h.setBookmark(free+1, slices.Clone(standing))
	return free + 1, nil
}

// RemoveBookmark frees a number.
func (h *History) RemoveBookmark(number int) {
	if number >= 1 && number <= len(h.bookmarks) {
		h.bookmarks[number-1] = nil
	}
}

func (h *History) setBookmark(number int, moves Log) {
	for len(h.bookmarks) < number {
		h.bookmarks = append(h.bookmarks, nil)
	}
	h.bookmarks[number-1] = moves
}

func (h *History) bookmarked() (moves int) {
	for _, b := range h.bookmarks {
		moves += len(b)
	}
	return moves
}
