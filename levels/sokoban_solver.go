package levels

import (
	"context"
	"crypto/sha256"

	"ssh-arcade/games"
	"ssh-arcade/games/grid"
	"ssh-arcade/games/sokoban"
	"ssh-arcade/games/sokoban/solver"
	"ssh-arcade/games/sokoban/solver/optimize"
)

type sokobanSolver struct {
	level         *sokoban.Level
	judge         *solver.Judge
	width, height int
}

func newSokobanSolver(board games.Level) Solver {
	width, height := board.Size()
	level := board.(*sokoban.Level)
	return sokobanSolver{level, solver.NewJudge(level), width, height}
}

func (s sokobanSolver) Bytes() int { return 23 * s.width * s.height }

// Fingerprint is equal for positions that differ only by walking.
func (s sokobanSolver) Fingerprint(position games.State) [32]byte {
	const box, reachable = 1, 2
	state := position.(*sokoban.State)
	// This runs on every push, and most levels fit these without an allocation.
	squares, pending := make([]byte, 0, 512), make([]grid.Point, 0, 32)
	squares = append(squares, make([]byte, s.width*s.height)...)
	for _, p := range state.Boxes() {
		squares[p.Y*s.width+p.X] = box
	}
	visit := func(p grid.Point) {
		if state.Free(p) && squares[p.Y*s.width+p.X] != reachable {
			squares[p.Y*s.width+p.X], pending = reachable, append(pending, p)
		}
	}
	for visit(state.Player()); len(pending) > 0; {
		p := pending[len(pending)-1]
		pending = pending[:len(pending)-1]
		for _, d := range grid.Dirs() {
			visit(p.Step(d))
		}
	}
	return sha256.Sum256(squares)
}

var lossReasons = map[solver.Cause]string{
	solver.DeadSquare: "that box can reach no goal",
	solver.Frozen:     "the marked boxes are stuck",
	solver.Matching:   "too few goals for those boxes",
	solver.Corral:     "those boxes shut you out",
	solver.Exhausted:  NoWay.Reason,
}

func explain(loss solver.Loss, lost bool) (Loss, bool) {
	return Loss{lossReasons[loss.Cause], loss.Boxes}, lost
}

func (s sokobanSolver) Glance(state games.State) (Loss, bool) {
	return explain(s.judge.Glance(state.(*sokoban.State)))
}

func (s sokobanSolver) Examine(ctx context.Context, state games.State) (Loss, bool) {
	return explain(s.judge.Examine(ctx, state.(*sokoban.State)))
}

func (sokobanSolver) Solve(ctx context.Context, state games.State, shortest bool, memory int) (string, Verdict) {
	options := solver.Options{MaxMemory: memory}
	if shortest {
		options.Goal = solver.FewestMoves
	}
	switch result := solver.Solve(ctx, state.(*sokoban.State), options); {
	case result.Verdict == solver.Unsolvable:
		return "", Unwinnable
	case result.Verdict == solver.Solved && (result.Optimal || !shortest):
		return result.Route, Winnable
	default:
		return "", Unknown
	}
}

func (s sokobanSolver) Shorten(ctx context.Context, route string, work, memory int) string {
	best, err := optimize.Improve(ctx, s.level, route, optimize.Options{MaxWork: work, MaxMemory: memory})
	if err != nil {
		return route
	}
	return best.Route
}
