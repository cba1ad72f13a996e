package main

import (
	"cmp"
	"context"
	"fmt"

	"ssh-arcade/games"
	"ssh-arcade/games/sokoban"
	"ssh-arcade/games/sokoban/solver"
	"ssh-arcade/games/sokoban/solver/optimize"
)

// An effort bounds the search for a par, in counted work, so that it ends alike on every machine.
type effort struct {
	proofNodes, solverNodes int
	// trialWork goes to shortening each of two routes, and finalWork to the better one.
	trialWork, finalWork int
}

var (
	surveying = effort{proofNodes: 1, solverNodes: 20_000, trialWork: 10_000_000, finalWork: 1_000_000}
	shipping  = effort{proofNodes: 100_000, solverNodes: 100_000, trialWork: 120_000_000, finalWork: 500_000_000}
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
	best, err := shorten(ctx, level, known, e.trialWork)
	if err == nil && found.Route != "" {
		var rival optimize.Result
		rival, err = shorten(ctx, level, found.Route, e.trialWork)
		if rival.Moves < best.Moves {
			best = rival
		}
	}
	if err == nil {
		best, err = shorten(ctx, level, best.Route, e.finalWork)
	}
	found.Verdict, found.Route, found.Moves, found.Pushes = solver.Solved, best.Route, best.Moves, best.Pushes
	return found, cmp.Or(err, ctx.Err())
}

func shorten(ctx context.Context, level *sokoban.Level, route string, work int) (optimize.Result, error) {
	return optimize.Improve(ctx, level, route, optimize.Options{By: games.ByMoves, MaxWork: work})
}
