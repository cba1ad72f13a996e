// Package dailytest is for tests that need a daily, but not its making.
package dailytest

import (
	"context"
	"testing"

	"ssh-arcade/levels"
)

// ShrinkIfShort makes a game's dailies the size of a small race's level under -short. At full
// size one takes seconds, and under the race detector more than a server allows.
func ShrinkIfShort(game *levels.Game) {
	fresh := game.Fresh
	game.Fresh = func(ctx context.Context, size levels.Size, seed [32]byte) (levels.Solved, error) {
		if size == levels.DailySize && testing.Short() {
			size = levels.SmallRaceSize
		}
		return fresh(ctx, size, seed)
	}
}
