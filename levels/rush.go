package levels

import (
	"context"
	"time"

	"ssh-arcade/games"
)

// Rush is how a game makes the levels of a rush.
type Rush struct {
	// Stages is the number of grades of difficulty.
	Stages int
	// Make makes a level of a stage, counted from zero, in a few milliseconds. Each stage is a little harder
	// than the last, and all its levels are about as hard as each other. They fit 80x24, and set no limit
	// that is shorter than a rush.
	Make func(ctx context.Context, stage int, seed [32]byte) (Solved, error)
	// Swiftest returns about the time that a person takes who knows a shortest route by heart.
	Swiftest func(board games.Level, route string) time.Duration
}
