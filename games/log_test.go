package games_test

import (
	"errors"
	"fmt"
	"strings"
	"testing"

	"ssh-arcade/games"
	"ssh-arcade/games/grid"
)

func checkIllegal(t *testing.T, err error, cause string) {
	t.Helper()
	if !errors.Is(err, games.ErrIllegal) || !strings.Contains(err.Error(), cause) {
		t.Errorf("got %v, want ErrIllegal with %q", err, cause)
	}
}

func TestForgedLogsAreRefused(t *testing.T) {
	forEachGame(t, func(t *testing.T, level games.Level, s specimen) {
		right, left := games.Move{Dir: grid.Right}, games.Move{Dir: grid.Left}
		glider := games.NewAttempt(level)
		steps := glider.Glide(grid.Right, 0)
		for cause, log := range map[string]games.Log{
			"move 1 (u) is blocked":          {{Dir: grid.Up}},
			"move 2 has no direction":        {right, {Dir: 4}},
			"move 2 is earlier":              {{Dir: grid.Right, Millis: 5}, {Dir: grid.Right, Millis: 4}},
			"move 1 is marked wrongly":       {{Dir: grid.Right, Push: true}},
			"move 1 does not continue a run": {{Dir: grid.Right, Glide: true}},
			"move 2 does not continue a run": {right, {Dir: grid.Left, Glide: true}},
			"comes after the win":            append(follow(t, level, s.win).Log(), left),

			fmt.Sprintf("move %d does not continue", steps+1): append(glider.Log(), games.Move{Dir: grid.Right, Glide: true}),
		} {
			_, err := games.Replay(level, log)
			checkIllegal(t, err, cause)
		}
	})
}

func TestFollowKeepsTheMovesBeforeABadOne(t *testing.T) {
	forEachGame(t, func(t *testing.T, level games.Level, _ specimen) {
		for route, cause := range map[string]string{"rRur": "move 3 (u) is blocked", "rrér": "move 3 is 'é'"} {
			attempt, err := games.Follow(level, route)
			checkIllegal(t, err, cause)
			checkSame(t, attempt, follow(t, level, "rr"))
		}
	})
}

func TestRoutesEndAtMaxMoves(t *testing.T) {
	forEachGame(t, func(t *testing.T, level games.Level, _ specimen) {
		_, err := games.Follow(level, strings.Repeat("rl", games.MaxMoves/2+1))
		checkIllegal(t, err, "move 1000001 is past the limit")
	})
}
