package generate

import (
	"context"
	"fmt"

	"ssh-arcade/games/sokoban"
	"ssh-arcade/games/sokoban/solver"
)

// minDailyStints is what makes a level hard enough. A climb that falls short is
// followed by another.
const minDailyStints = 10

var dailyOptions = []Options{
	{Width: 9, Height: 8, Boxes: 4, Stints: 13, Nodes: 2_000_000},
	{Width: 10, Height: 7, Boxes: 4, Stints: 13, Nodes: 2_000_000},
	{Width: 11, Height: 7, Boxes: 4, Stints: 13, Nodes: 2_000_000},
	{Width: 9, Height: 7, Boxes: 5, Stints: 12, Nodes: 2_000_000},
}

// Daily makes a level of medium difficulty, and a LURD route that wins it in
// the fewest moves. A seed always gives the same level: the solver supplies
// only the route. It takes under a second of processor time as a rule, and
// fails only if the context ends.
func Daily(ctx context.Context, seed [32]byte) (level *sokoban.Level, route string, err error) {
	d := newDice(seed)
	var c *climb
	for c == nil || c.best.stints < minDailyStints {
		c = newClimb(dailyOptions[d.below(len(dailyOptions))], d)
		c.whim = randomWhim(c.frame, d)
		if err := c.run(ctx); err != nil {
			return nil, "", err
		}
	}
	level, err = c.level()
	if err != nil {
		return nil, "", err
	}
	result := solver.Solve(ctx, level.Start().(*sokoban.State), solver.Options{Goal: solver.FewestMoves})
	if err := ctx.Err(); err != nil {
		return nil, "", err
	}
	if !result.Optimal {
		return nil, "", fmt.Errorf("the solver's verdict on a generated level is %s", result.Verdict)
	}
	return level, result.Route, nil
}
