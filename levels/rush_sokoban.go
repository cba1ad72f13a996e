package levels

import (
	"context"
	"time"

	"ssh-arcade/games"
	"ssh-arcade/games/sokoban/generate"
)

const sokobanStages = 25

// sokobanOfStage adds a move or two and some false leads at each stage, and a stint at every fourth.
func sokobanOfStage(ctx context.Context, stage int, seed [32]byte) (Solved, error) {
	const threeBoxesFrom = 9
	grade := generate.Grade{
		Boxes: 2, Stints: 2 + (stage+1)/4, Pushes: 4 + 9*stage/20, Moves: 8 + 3*stage/2, Effort: 7 + 3*stage/2,
	}
	if stage >= threeBoxesFrom {
		grade.Boxes, grade.Effort = 3, 32+8*(stage-threeBoxesFrom)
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
