package search

import (
	"context"
	"time"

	"ssh-arcade/levels"
)

// Grade finds a par for a level whose game has a solver, waiting for its turns and keeping nothing.
// Known is a route that wins, or empty. The par has no moves unless the verdict is Winnable.
func (p *Pool) Grade(ctx context.Context, level levels.Level, known string) (Par, levels.Verdict, error) {
	var (
		solver, start = p.Adviser(level).solver, level.Board.Start()
		route         string
		verdict       levels.Verdict
	)
	solve := func(budget time.Duration, shortest bool) error {
		return p.long.run(ctx, budget, func(limited context.Context) {
			route, verdict = solver.Solve(limited, start, shortest, maxMemory)
		})
	}
	if err := solve(proofTime, true); err != nil || verdict != levels.Unknown {
		return Par{Level: level.Key, Moves: len(route)}, verdict, err
	}
	if known != "" {
		route, verdict = known, levels.Winnable
	} else if err := solve(routeTime, false); err != nil || verdict != levels.Winnable {
		return Par{Level: level.Key}, verdict, err
	}
	err := p.long.run(ctx, shortenTime, func(limited context.Context) {
		route = solver.Shorten(limited, route, 2*levels.ShortenWork, maxMemory)
	})
	return Par{Level: level.Key, Moves: len(route), Unproved: true}, verdict, err
}
