package leaderboard

import (
	"testing"
	"time"

	"ssh-arcade/games"
	"ssh-arcade/levels"
)

func timed(author, limit time.Duration) levels.Info {
	return levels.Info{Game: levels.Maze, Par: 20, ParProved: true, Medals: levels.MedalsFor(author, limit)}
}

func TestPoints(t *testing.T) {
	maze := timed(4*time.Second, time.Minute) // gold 6 s, silver 10 s, bronze 20 s
	for seconds, want := range map[float64]int{
		2: 110, 4: 100, 4.0009: 100, 4.001: 99, 5: 90, 6: 80, 8: 70, 10: 60, 15: 50, 20: 40, 40: 20, 2000: 1,
	} {
		if got := Points(maze, games.Score{Moves: 99, Time: time.Duration(seconds * 1e9)}); got != want {
			t.Errorf("%v s earns %d, want %d", seconds, got, want)
		}
	}
	unproved := levels.Info{Game: levels.Sokoban, Par: 200}
	for moves, want := range map[int]int{160: 135, 199: 110, 200: 100, 201: 99, 300: 66, 90_000: 1} {
		if got := Points(unproved, games.Score{Moves: moves, Time: time.Hour}); got != want {
			t.Errorf("%d moves earn %d, want %d", moves, got, want)
		}
	}
	if got := Points(levels.Info{Game: levels.Sokoban}, games.Score{Moves: 5}); got != 0 {
		t.Errorf("a level without a par earns %d", got)
	}
}

func TestPointsFallWithTimeAndNeverJump(t *testing.T) {
	// The shorter limits cut off the slower medals.
	for _, limit := range []time.Duration{time.Minute, 5 * time.Second, 3 * time.Second} {
		maze, last := timed(4*time.Second, limit), instantPoints
		for took := time.Duration(0); took <= limit; took += 10 * time.Millisecond {
			points := Points(maze, games.Score{Time: took})
			if points > last || points < last-1 {
				t.Fatalf("with a limit of %v, the points go from %d to %d at %v", limit, last, points, took)
			}
			last = points
		}
	}
}
