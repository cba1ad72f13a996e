package games_test

import (
	"testing"
	"time"

	"ssh-arcade/games"
	"ssh-arcade/games/grid"
)

func TestASplitGoesByTheSquareAndNotByTheCountOfMoves(t *testing.T) {
	var ghost games.Log // a step a second, with a look into a dead end
	for i, letter := range "rduRrr" {
		d, _ := grid.DirOf(letter)
		ghost = append(ghost, games.Move{Dir: d, Millis: uint32(i+1) * 1000})
	}
	split := games.NewSplit(grid.Point{}, ghost)
	for _, c := range []struct {
		name                         string
		x, y, moves, last, now, want int
	}{
		{"before either has moved", 0, 0, 0, 0, 0, 0},
		{"waiting at the start", 0, 0, 0, 0, 2, 1},
		{"later to the first square", 1, 0, 1, 2, 2, 1},
		{"past the dead end", 2, 0, 2, 3, 3, -1},
		{"standing still", 2, 0, 2, 3, 7, 2},
		{"off the ghost's way", 2, -1, 3, 8, 8, 3},
		{"back on it", 2, 0, 4, 9, 9, 5},
		{"after a restart", 0, 0, 0, 0, 0, 0},
	} {
		score := games.Score{Moves: c.moves, Time: time.Duration(c.last) * time.Second}
		got := split.Behind(grid.Point{X: c.x, Y: c.y}, score, time.Duration(c.now)*time.Second)
		if got != time.Duration(c.want)*time.Second {
			t.Errorf("%s: %v behind, want %d s", c.name, got, c.want)
		}
	}
}
