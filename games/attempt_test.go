package games_test

import (
	"errors"
	"math"
	"strings"
	"testing"
	"time"

	"ssh-arcade/games"
	"ssh-arcade/games/grid"
)

func TestBumpsAndUndoneMovesDoNotCount(t *testing.T) {
	forEachGame(t, func(t *testing.T, level games.Level, s specimen) {
		attempt := follow(t, level, s.win)
		for range s.win {
			attempt.Undo()
		}
		if attempt.Undo() || attempt.Step(grid.Up, time.Second) != games.Blocked || attempt.Glide(grid.Up, time.Second) != 0 {
			t.Error("moved into a wall, or back past the start")
		}
		checkSame(t, attempt, games.NewAttempt(level))
		if !attempt.Redo(0) {
			t.Error("a bump dropped the undone moves")
		}
	})
}

func TestRestartCanBeRedoneMoveByMove(t *testing.T) {
	forEachGame(t, func(t *testing.T, level games.Level, s specimen) {
		attempt := follow(t, level, s.win)
		attempt.Restart()
		for i := range len(s.win) + 1 {
			checkSame(t, attempt, follow(t, level, s.win[:i]))
			if redone := attempt.Redo(0); redone != (i < len(s.win)) {
				t.Fatalf("Redo after %d moves = %v", i, redone)
			}
		}
	})
}

func TestNewMoveDropsWhatCouldBeRedone(t *testing.T) {
	forEachGame(t, func(t *testing.T, level games.Level, _ specimen) {
		attempt := follow(t, level, "rrr")
		attempt.Undo()
		attempt.Undo()
		attempt.Step(grid.Left, 0)
		if history, done := attempt.History(); attempt.Redo(0) || history.Route() != "rl" || done != 2 {
			t.Errorf("the history is %q with %d done", history.Route(), done)
		}
	})
}

func TestWinEndsTheAttempt(t *testing.T) {
	forEachGame(t, func(t *testing.T, level games.Level, s specimen) {
		attempt := follow(t, level, strings.ToLower(s.win))
		if !attempt.State().Won() || attempt.Log().Route() != s.win {
			t.Fatalf("played %q, won %v", attempt.Log().Route(), attempt.State().Won())
		}
		for _, d := range grid.Dirs() {
			if attempt.Step(d, 0) != games.Blocked || attempt.Glide(d, 0) != 0 {
				t.Errorf("moved %c after the win", d.Letter())
			}
		}
		if attempt.Undo(); attempt.State().Won() {
			t.Error("still won after an undo")
		}
	})
}

func TestGlideIsOneKeyAndManyMoves(t *testing.T) {
	forEachGame(t, func(t *testing.T, level games.Level, _ specimen) {
		attempt := games.NewAttempt(level)
		if steps := attempt.Glide(grid.Right, time.Second); steps < 3 || attempt.Score().Moves != steps {
			t.Fatalf("glided %d steps for a score of %+v", steps, attempt.Score())
		}
		for i, m := range attempt.Log() {
			if m.Glide != (i > 0) || m.At() != time.Second {
				t.Errorf("move %d is %+v", i+1, m)
			}
		}
	})
}

func TestTimesStayInOrderAndInRange(t *testing.T) {
	forEachGame(t, func(t *testing.T, level games.Level, _ specimen) {
		attempt := games.NewAttempt(level)
		for _, c := range []struct{ at, want time.Duration }{
			{-time.Second, 0},
			{time.Second, time.Second},
			{time.Millisecond, time.Second},
			{math.MaxInt64, math.MaxUint32 * time.Millisecond},
		} {
			attempt.Step(grid.Right, c.at)
			attempt.Step(grid.Left, c.at)
			if got := attempt.Score().Time; got != c.want {
				t.Errorf("a move at %v is stamped %v, want %v", c.at, got, c.want)
			}
		}
	})
}

func TestLogAndHistoryAreCopies(t *testing.T) {
	forEachGame(t, func(t *testing.T, level games.Level, _ specimen) {
		attempt := follow(t, level, "rr")
		history, _ := attempt.History()
		history[0].Dir, attempt.Log()[1].Dir = grid.Up, grid.Up
		checkSame(t, attempt, follow(t, level, "rr"))
	})
}

func TestResumeRefusesABrokenHistory(t *testing.T) {
	forEachGame(t, func(t *testing.T, level games.Level, _ specimen) {
		for _, c := range []struct {
			history games.Log
			done    int
		}{
			{nil, -1}, {nil, 1}, {games.Log{{Dir: grid.Up}}, 1}, {games.Log{{Dir: 4}}, 0},
		} {
			if _, err := games.Resume(level, c.history, c.done); !errors.Is(err, games.ErrIllegal) {
				t.Errorf("Resume(%v, %d) = %v", c.history, c.done, err)
			}
		}
		attempt, err := games.Resume(level, games.Log{{Dir: grid.Up}}, 0)
		if err != nil || attempt.Redo(0) {
			t.Errorf("an undone move into a wall should resume (%v) and not be redone", err)
		}
	})
}

func TestScoreValue(t *testing.T) {
	score := games.Score{Moves: 7, Pushes: 2, Time: 1500 * time.Millisecond}
	for metric, want := range map[games.Metric]int{games.ByMoves: 7, games.ByPushes: 2, games.ByTime: 1500} {
		if got := score.Value(metric); got != want {
			t.Errorf("Value(%s) = %d, want %d", metric, got, want)
		}
	}
}
