package search

import (
	"context"
	"time"

	"ssh-arcade/levels"
)

// A win is looked at briefly, since its time counts against the player's hints.
const winWork, winTime = levels.ShortenWork / 4, time.Second

// Shorten returns a win in no more moves than the one given. Since nobody asked
// for it, it searches only while nothing else is running.
func (a Adviser) Shorten(ctx context.Context, route string) string {
	if a.pool.long.idle() {
		// A search that is refused leaves the route as it is, which claims nothing.
		_ = a.pool.long.run(ctx, winTime, func(limited context.Context) {
			route = a.solver.Shorten(limited, route, winWork, maxMemory)
		})
	}
	return route
}
