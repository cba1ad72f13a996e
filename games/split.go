package games

import (
	"time"

	"ssh-arcade/games/grid"
)

// Split compares a run with an earlier one, by when each came to the same square.
type Split struct {
	start grid.Point
	other Log
	// moves of the run are worth reached moves of the other.
	moves, reached int
}

// NewSplit compares with a log that has the times of its steps.
func NewSplit(start grid.Point, other Log) Split { return Split{start: start, other: other} }

// Behind returns how much later than the other a run has come to its square; it
// is negative for one that is ahead. Standing still counts once the other has gone on.
func (s *Split) Behind(square grid.Point, score Score, now time.Duration) time.Duration {
	if score.Moves != s.moves {
		s.reached = s.visit(square, s.reached+score.Moves-s.moves)
		s.moves = score.Moves
	}
	if score.Moves == 0 {
		s.reached = 0
	}
	behind := score.Time
	if s.reached > 0 {
		behind -= s.other[s.reached-1].At()
	}
	if s.reached < len(s.other) {
		behind = max(behind, now-s.other[s.reached].At())
	}
	return behind
}

// visit returns after how many moves the other was on a square: of several visits,
// the nearest to what is expected. Off its way, each step is taken to be as good as one on it.
func (s *Split) visit(square grid.Point, expected int) int {
	nearest, distance := max(min(expected, len(s.other)-1), 0), MaxMoves
	for moves, p := 0, s.start; moves-expected < distance; moves++ {
		if apart := max(moves-expected, expected-moves); p == square && apart < distance {
			nearest, distance = moves, apart
		}
		if moves == len(s.other) {
			break
		}
		p = p.Step(s.other[moves].Dir)
	}
	return nearest
}
