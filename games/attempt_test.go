package games_test

import (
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

func TestOnlyAMoveOffTheRedoLineDropsIt(t *testing.T) {
	forEachGame(t, func(t *testing.T, level games.Level, _ specimen) {
		attempt := follow(t, level, "rrr")
		attempt.Restart()
		attempt.Step(grid.Right, 0)
		if !attempt.Redo(0) || attempt.Step(grid.Left, 0) == games.Blocked || attempt.Redo(0) {
			t.Errorf("the moves are %q", attempt.Log().Route())
		}
	})
}

func TestALimitBlocksEveryKindOfMove(t *testing.T) {
	forEachGame(t, func(t *testing.T, level games.Level, _ specimen) {
		attempt := games.NewAttempt(level).Limit(2)
		steps, err := attempt.Glide(grid.Right, 0), attempt.Follow("l", 0)
		if steps != 2 || !attempt.AtLimit() || err == nil || !strings.Contains(err.Error(), "limit of 2 moves") {
			t.Errorf("glided %d steps, and then: %v", steps, err)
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
		attempt.Undo()
		if attempt.State().Won() {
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

func TestTheLogIsACopy(t *testing.T) {
	forEachGame(t, func(t *testing.T, level games.Level, _ specimen) {
		attempt := follow(t, level, "rr")
		attempt.Log()[1].Dir = grid.Up
		checkSame(t, attempt, follow(t, level, "rr"))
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
