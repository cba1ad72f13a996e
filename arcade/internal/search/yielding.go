package search

import (
	"context"
	"time"

	"ssh-arcade/arcade/internal/yield"
)

// slice is how long a search runs before keys get a turn.
const slice = 100 * time.Microsecond

// yielding is the context of one search, on one goroutine. Every search keeps
// asking its context whether to go on, and that is where it gives way.
type yielding struct {
	context.Context
	last time.Time
}

func (y *yielding) Err() error {
	if time.Since(y.last) > slice {
		yield.ToNetwork()
		y.last = time.Now()
	}
	return y.Context.Err()
}
