package levels

import (
	"context"
	"encoding/binary"
	"errors"
	"time"

	"ssh-arcade/games"
	"ssh-arcade/games/grid"
	"ssh-arcade/games/sokoban"
	"ssh-arcade/games/sokoban/generate"
	"ssh-arcade/levels/levelfile"
)

// Sokoban describes Sokoban.
var Sokoban = Define(Game{
	Rules: sokoban.Rules(), Title: "Sokoban",
	Undo: true, Puzzle: true,
	Pace:  Pace{Look: 12 * time.Second, Step: 900 * time.Millisecond, Patience: 40 * time.Second},
	Fresh: freshSokoban, Sized: true, Playable: playableSokoban, NewSolver: newSokobanSolver,
	Progress: func(state games.State) (done, total int) {
		s := state.(*sokoban.State)
		total = s.Level().Boxes()
		return total - s.Astray(), total
	},
	Rush: &Rush{Stages: sokobanStages, Make: sokobanOfStage, Swiftest: swiftestSokoban},
	Editor: &Editor{
		Blank: func() *grid.Grid {
			tiles := WalledRoom(9, 7)
			tiles.Set(grid.Point{X: 2, Y: 3}, grid.Player)
			return tiles
		},
		Build:  func(tiles *grid.Grid, _ Settings) (games.Level, error) { return sokoban.New(tiles) },
		Format: levelfile.SOK,
	},
})

func freshSokoban(ctx context.Context, size Size, seed [32]byte) (Solved, error) {
	if size == DailySize {
		level, route, err := generate.Daily(ctx, seed)
		return Solved{level, route}, err
	}
	const memory = 16 << 20
	options := [...]generate.Options{
		SmallRaceSize: {Width: 8, Height: 6, Boxes: 2, Stints: 4, Nodes: 200_000},
		RaceSize:      {Width: 9, Height: 6, Boxes: 3, Stints: 7, Nodes: 500_000},
		LargeRaceSize: {Width: 10, Height: 7, Boxes: 4, Stints: 9, Nodes: 500_000},
	}[size]
	for number := binary.BigEndian.Uint64(seed[:]); ; number++ {
		level, err := generate.Level(ctx, number, options)
		if errors.Is(err, generate.ErrNotFound) {
			continue
		}
		if err != nil {
			return Solved{}, err
		}
		route, verdict := newSokobanSolver(level).Solve(ctx, level.Start(), true, memory)
		if verdict != Winnable {
			return Solved{}, errors.New("the level was not solved in time")
		}
		return Solved{level, route}, nil
	}
}

// playableSokoban leaves out the player, whose first walk gives nothing away,
// and takes for wall any box on a goal that can never move.
func playableSokoban(board games.Level) *grid.Grid {
	tiles := board.(*sokoban.Level).Plan()
	walled := func(p grid.Point, d grid.Dir) bool {
		return tiles.Tile(p.Step(d)) == grid.Void || tiles.Tile(p.Step(d.Opposite())) == grid.Void
	}
	for pending := tiles.Find(grid.BoxOnGoal); len(pending) > 0; pending = pending[1:] {
		if p := pending[0]; tiles.Tile(p) == grid.BoxOnGoal && walled(p, grid.Up) && walled(p, grid.Left) {
			tiles.Set(p, grid.Void)
			for _, d := range grid.Dirs() {
				pending = append(pending, p.Step(d))
			}
		}
	}
	return tiles
}
