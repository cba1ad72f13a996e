package search

import (
	"context"
	"time"

	"ssh-arcade/levels"
)

const (
	serverCountTime = time.Second
	localCountTime  = 5 * time.Second
	countMemory     = 24 << 20
)

// CountRoutes returns the number of routes through a level, or a lower bound.
func (p *Pool) CountRoutes(ctx context.Context, level levels.Level) (levels.RouteCount, error) {
	count, known := p.counts.Get(level.Key)
	if known {
		return count, nil
	}
	budget, memory := serverCountTime, countMemory
	if p.Local {
		budget, memory = localCountTime, 0
	}
	err := p.long.run(ctx, budget, func(limited context.Context) {
		count = level.Game.CountRoutes(limited, level.Board, memory)
		if ctx.Err() == nil {
			p.counts.Add(level.Key, count)
		}
	})
	return count, err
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
