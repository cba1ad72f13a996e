package levels

import (
	"context"
	"time"

	"ssh-arcade/games"
	"ssh-arcade/games/sokoban/generate"
)

const sokobanStages = 20

// sokobanOfStage adds two moves at each stage, and a stint at every third.
func sokobanOfStage(ctx context.Context, stage int, seed [32]byte) (Solved, error) {
	const threeBoxesFrom = 6
	grade := generate.Grade{Boxes: 2, Stints: 2 + (stage+1)/3, Pushes: 4 + 3*stage/5, Moves: 8 + 2*stage}
	if stage >= threeBoxesFrom {
		grade.Boxes = 3
	}
	level, route, err := generate.Graded(ctx, seed, grade)
	if err != nil {
		return Solved{}, err
	}
	return Solved{level, route}, nil
}

func swiftestSokoban(_ games.Level, route string) time.Duration {
	const react, key = 400 * time.Millisecond, 125 * time.Millisecond
	return react + time.Duration(len(route))*key
}
