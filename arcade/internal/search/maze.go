package search

import (
	"context"
	"time"

	"ssh-arcade/games/maze"
	"ssh-arcade/games/maze/routes"
	"ssh-arcade/levels"
)

const (
	serverCountTime = time.Second
	localCountTime  = 5 * time.Second
	countMemory     = 24 << 20
)

// Count returns the number of routes through a maze, or a lower bound.
func (p *Pool) Count(ctx context.Context, key levels.Key, level *maze.Level) (routes.Total, error) {
	total, known := p.counts.Get(key)
	if known {
		return total, nil
	}
	budget, options := serverCountTime, routes.Options{MaxMemory: countMemory}
	if p.Local {
		budget, options = localCountTime, routes.Options{}
	}
	err := p.long.run(ctx, budget, func(limited context.Context) {
		if total = routes.Count(limited, level, options); ctx.Err() == nil {
			p.counts.Add(key, total)
		}
	})
	return total, err
}

// Quickly runs a short piece of work that cannot be cancelled, such as listing
// one route, in its turn.
func (p *Pool) Quickly(ctx context.Context, work func()) error {
	return p.quick.run(ctx, 0, func(context.Context) { work() })
}

// Slowly is Quickly for work that may take longer, such as reading an upload.
func (p *Pool) Slowly(ctx context.Context, work func()) error {
	return p.long.run(ctx, 0, func(context.Context) { work() })
}
