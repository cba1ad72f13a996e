package levels

import (
	"context"
	"errors"
	"testing"
	"time"

	"ssh-arcade/games"
)

func TestEachStageHasOneParWhichItsRouteWinsIn(t *testing.T) {
	for game, par := range map[*Game]func(int) int{
		Sokoban: func(stage int) int { return 8 + 3*stage/2 }, Maze: func(stage int) int { return 16 + 2*stage },
	} {
		for stage := range game.Rush.Stages {
			for seed := range byte(2) {
				made, err := game.Rush.Make(t.Context(), stage, [32]byte{seed})
				if err != nil {
					t.Fatal(err)
				}
				attempt, err := games.Follow(made.Board, made.Route)
				if err != nil || !attempt.State().Won() || len(made.Route) != par(stage) {
					t.Errorf("%s, stage %d: %q (%v) on\n%s", game.Name, stage, made.Route, err, made.Board.Text())
				}
				width, height := made.Board.Size()
				if limit := made.Board.Limit(); width > 39 || height > 19 || limit > 0 && limit < 3*time.Minute {
					t.Errorf("%s, stage %d: %dx%d, with a limit of %v", game.Name, stage, width, height, limit)
				}
			}
		}
	}
}

// The first stage has the fewest levels to choose from.
func TestLevelsOfTheFirstStageSeldomRepeat(t *testing.T) {
	for _, game := range []*Game{Sokoban, Maze} {
		seen := map[Key]bool{}
		for seed := range 1000 {
			made, err := game.Rush.Make(t.Context(), 0, [32]byte{byte(seed), byte(seed >> 8)})
			if err != nil {
				t.Fatal(err)
			}
			seen[KeyOf(made.Board)] = true
		}
		if len(seen) < 995 {
			t.Errorf("%s: %d different levels in 1000", game.Name, len(seen))
		}
	}
}

func TestMakingAStageEndsWithItsContext(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	for _, game := range []*Game{Sokoban, Maze} {
		if _, err := game.Rush.Make(ctx, 0, [32]byte{}); !errors.Is(err, context.Canceled) {
			t.Errorf("%s: %v", game.Name, err)
		}
	}
}

func BenchmarkStages(b *testing.B) {
	for _, game := range []*Game{Sokoban, Maze} {
		b.Run(game.Name, func(b *testing.B) {
			for i := 0; b.Loop(); i++ {
				_, err := game.Rush.Make(b.Context(), i%game.Rush.Stages, [32]byte{byte(i), byte(i >> 8)})
				if err != nil {
					b.Fatal(err)
				}
			}
		})
	}
}
