package search

import (
	"context"
	"runtime"
	"time"

	"ssh-arcade/arcade/internal/yield"
)

const (
	// slice is how long a search runs before keys get a turn.
	slice = 100 * time.Microsecond

	// A turn longer than longTurn is usually the collector's. On the only core,
	// it works in ever longer turns that no key can interrupt, unless the core is
	// left idle, so the search then rests for a multiple of that turn.
	longTurn, restFactor, maxRest = time.Millisecond, 5, 50 * time.Millisecond
)

// yielding is the context of one search, on one goroutine. Every search keeps
// asking its context whether to go on, and that is where it gives way.
type yielding struct {
	context.Context
	last time.Time
}

func (y *yielding) Err() error {
	if now := time.Now(); now.Sub(y.last) > slice {
		yield.ToNetwork()
		if turn := time.Since(now); turn > longTurn && runtime.GOMAXPROCS(0) == 1 {
			time.Sleep(min(restFactor*turn, maxRest))
		}
		y.last = time.Now()
	}
	return y.Context.Err()
}
