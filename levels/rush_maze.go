package levels

import (
	"context"
	"math/rand/v2"

	"ssh-arcade/games/grid"
	"ssh-arcade/games/maze"
)

const mazeStages = 30

// way describes the shortest route from a square to the granary.
type way struct {
	steps int
	// forks counts the junctions on it, and lures those at which it leads away from the granary.
	forks, lures int
}

// mazeOfStage grows a maze from 17x9 to 39x19. It puts the mouse where the way is just what the stage asks for.
func mazeOfStage(ctx context.Context, stage int, seed [32]byte) (Solved, error) {
	const last = mazeStages - 1
	width, height := 17+2*(11*stage/last), 9+2*(5*stage/last)
	want := way{steps: 16 + 2*stage, forks: 2 + stage/4, lures: (stage + 7) / 12}
	dice := rand.New(rand.NewChaCha8(seed))
	for ctx.Err() == nil {
		plain, err := maze.Generate(width, height, dice.Uint64())
		if err != nil {
			return Solved{}, err
		}
		tiles := plain.Grid()
		starts := startsWith(tiles, plain.Granary(), want)
		if len(starts) == 0 {
			continue
		}
		tiles.Set(plain.Mouse(), grid.Floor)
		tiles.Set(starts[dice.IntN(len(starts))], grid.Mouse)
		across, down := 1-dice.IntN(2), 1-dice.IntN(2) // whether to mirror it
		level, err := maze.New(tiles.Symmetries()[across|down<<1], maze.MaxLimit)
		if err != nil {
			return Solved{}, err
		}
		route, _ := level.Shortest()
		return Solved{level, route}, nil
	}
	return Solved{}, ctx.Err()
}

// startsWith returns the squares from which the way to the granary is the one wanted.
func startsWith(tiles *grid.Grid, granary grid.Point, want way) (starts []grid.Point) {
	ways := map[grid.Point]way{granary: {}}
	for pending := []grid.Point{granary}; len(pending) > 0; pending = pending[1:] {
		to := pending[0]
		if ways[to].steps == want.steps {
			break
		}
		for _, d := range tiles.Exits(to) {
			from, w := to.Step(d), ways[to]
			if _, seen := ways[from]; seen {
				continue
			}
			w.steps++
			if len(tiles.Exits(from)) > 2 {
				w.forks++
				w.lures += max(to.Beeline(granary)-from.Beeline(granary), 0)
			}
			ways[from], pending = w, append(pending, from)
			if w == want {
				starts = append(starts, from)
			}
		}
	}
	return starts
}
