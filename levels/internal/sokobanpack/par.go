package main

import (
	"context"
	"fmt"

	"ssh-arcade/games"
	"ssh-arcade/games/sokoban"
	"ssh-arcade/games/sokoban/solver"
	"ssh-arcade/games/sokoban/solver/optimize"
)

// An effort bounds the search for a par, in counted work, so that it ends alike on every machine.
type effort struct{ proofNodes, solverNodes, optimizerWork int }

var (
	surveying = effort{proofNodes: 1, solverNodes: 20_000, optimizerWork: 10_000_000}
	shipping  = effort{proofNodes: 100_000, solverNodes: 100_000, optimizerWork: 120_000_000}
)

// par returns the shortest route that it can find. Without a known one to fall back on, it has to prove its own.
// Nodes is how many positions the solver expanded to find a route.
func (e effort) par(ctx context.Context, level *sokoban.Level, known string) (solver.Result, error) {
	start := level.Start().(*sokoban.State)
	if known == "" {
		e.proofNodes = 0
	}
	proof := solver.Solve(ctx, start, solver.Options{Goal: solver.FewestMoves, MaxNodes: e.proofNodes})
	if proof.Optimal {
		return proof, nil
	}
	if known == "" {
		return proof, fmt.Errorf("the solver's verdict is %s", proof.Verdict)
	}
	found := solver.Solve(ctx, start, solver.Options{MaxNodes: e.solverNodes})
	best := solver.Result{Verdict: solver.Solved, Nodes: found.Nodes}
	for _, route := range []string{known, found.Route} {
		if route == "" {
			continue
		}
		improved, err := optimize.Improve(ctx, level, route, optimize.Options{By: games.ByMoves, MaxWork: e.optimizerWork})
		if err != nil {
			return best, err
		}
		if best.Route == "" || improved.Moves < best.Moves {
			best.Route, best.Moves, best.Pushes = improved.Route, improved.Moves, improved.Pushes
		}
	}
	return best, ctx.Err()
}
