package leaderboard

import (
	"errors"
	"strings"
	"testing"
	"time"

	"ssh-arcade/games"
	"ssh-arcade/games/grid"
	"ssh-arcade/games/maze"
)

func straight(steps int) games.Level {
	return must(maze.Parse("M" + strings.Repeat(".", steps-1) + "G"))
}

func TestPace(t *testing.T) {
	typed := func(gap, bunch int) func(int) int {
		return func(key int) int { return 500 + (key/bunch*bunch+bunch-1)*gap }
	}
	// The keys after some are held for a time, and then come together.
	stalled := func(gap, after, stall int) func(int) int {
		return func(key int) int {
			if key < after {
				return (key + 1) * gap
			}
			return max((key+1)*gap, after*gap+stall)
		}
	}
	tests := []struct {
		name   string
		keys   int
		millis func(key int) int
		want   error
	}{
		{"typed at 80 ms", 60, typed(80, 1), nil},
		{"bunched in fives", 60, typed(80, 5), nil},
		{"a short route, bunched", 8, typed(80, 4), nil},
		{"a stall of a second", 60, func(key int) int { return 80 * (key + 1 + max(0, 32-key)*min(key/20, 1)) }, nil},
		{"a stall of 0.8 s on a short route", 17, stalled(84, 3, 800), nil},
		{"a stall from the start", 17, stalled(84, 0, 800), nil},
		{"a stall to the end", 17, stalled(84, 7, 900), nil},
		{"a stall of four seconds", 80, stalled(84, 10, 4000), nil},
		{"a stall that ends in two parts", 80, func(key int) int { return stalled(84, 10, 4000)(key) + 60*min(key/35, 1) }, nil},
		{"more keys than a stall could hold", 80, stalled(60, 10, 3000), ErrTooFast},
		{"a held key", 100, typed(33, 1), nil},
		{"one write", 60, func(int) int { return 1 }, ErrTooFast},
		{"one write after a wait", 60, func(int) int { return 9000 }, ErrTooFast},
		{"one write, read slowly, after a wait", 60, func(key int) int { return 9000 + 20*key }, ErrTooFast},
		{"one write, split by the network", 60, func(key int) int { return 9000 + key/30*100 }, ErrTooFast},
		{"a short route in one write", 3, func(key int) int { return 4000 + key }, ErrTooFast},
		{"a paste, then the last key", 40, func(key int) int { return 1000 + key/39*9000 }, ErrTooFast},
		{"one key, then a short paste", 8, func(key int) int { return 10 + 400*min(key, 1) }, ErrTooFast},
		{"typed, then the rest pasted", 60, func(key int) int { return 200 * min(key+1, 30) }, ErrTooFast},
		{"a script at 10 ms", 60, typed(10, 1), ErrTooFast},
		{"a script at 20 ms on a short route", 15, func(key int) int { return 20 * key }, ErrTooFast},
		{"over the limit", 4, typed(4000, 1), ErrTooLate},
	}
	for _, tt := range tests {
		attempt := games.NewAttempt(straight(tt.keys))
		for key := range tt.keys {
			attempt.Step(grid.Right, time.Duration(tt.millis(key))*time.Millisecond)
		}
		if err := Verify(attempt); !errors.Is(err, tt.want) {
			t.Errorf("%s: %v; want %v", tt.name, err, tt.want)
		}
	}
}

func TestARunToTheJunctionIsOneKey(t *testing.T) {
	attempt := games.NewAttempt(straight(50))
	attempt.Glide(grid.Right, 400*time.Millisecond)
	if win, err := NewWin(attempt); err != nil || win.Score.Time != (400+49*30)*time.Millisecond {
		t.Errorf("%+v, %v", win.Score, err)
	}
}

func TestTheMouseHasToArriveInTime(t *testing.T) {
	attempt := games.NewAttempt(straight(50))
	attempt.Glide(grid.Right, attempt.Level().Limit()-time.Second)
	if err := Verify(attempt); !errors.Is(err, ErrTooLate) {
		t.Error(err)
	}
}
