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

	// A pause longer than longTurn usually means that the garbage collector is running.
	// With one core it holds keys back for ever longer unless the core is left
	// idle, so the search then sleeps for restFactor times that pause.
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
