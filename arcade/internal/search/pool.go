// Package search runs every search that players can cause on the server, in one
// small pool with a cache, so that no number of hints can starve play.
package search

import (
	"context"
	"errors"
	"time"

	"ssh-arcade/arcade/internal/cache"
	"ssh-arcade/arcade/internal/yield"
	"ssh-arcade/levels"
)

const (
	// maxMemory is what one long search may hold.
	maxMemory = 48 << 20
	// maxWaiting is how many searches may queue for a lane.
	maxWaiting = 8
	// cacheBytes is the size of each cache.
	cacheBytes = 4 << 20
)

// ErrBusy refuses a search when too many are waiting.
var ErrBusy = errors.New("the solver is busy; try again in a moment")

// Pool is safe for concurrent use. It has two lanes, each running one search at
// a time, so that a quick check never waits behind a long search.
type Pool struct {
	// Local lets counting take the whole machine, for an arcade with one player.
	Local bool

	quick, long lane

	hints        *cache.Cache[position, keptHint]
	examinations *cache.Cache[position, examination]
	solvers      *cache.Cache[levels.Key, levels.Solver]
	counts       *cache.Cache[levels.Key, levels.RouteCount]
}

// NewPool returns an idle pool.
func NewPool() *Pool {
	return &Pool{
		quick: newLane(false, 4*maxWaiting), long: newLane(true, maxWaiting),
		hints:        cache.New[position](cacheBytes, func(h keptHint) int { return h.bytes }),
		examinations: cache.New[position](cacheBytes, func(e examination) int { return 16 * len(e.loss.Squares) }),
		solvers:      cache.New[levels.Key](cacheBytes, levels.Solver.Bytes),
		counts:       cache.New[levels.Key](cacheBytes, func(c levels.RouteCount) int { return c.Routes.BitLen() / 8 }),
	}
}

type lane struct {
	long     bool
	admitted chan struct{}
	running  chan struct{}
}

func newLane(long bool, waiting int) lane {
	return lane{long: long, admitted: make(chan struct{}, waiting+1), running: make(chan struct{}, 1)}
}

func (l lane) idle() bool { return len(l.admitted) == 0 }

// run waits its turn and gives work a budget of time. It returns ErrBusy, the payer's refusal, or
// the error of ctx if that cut the work short.
func (l lane) run(ctx context.Context, budget time.Duration, work func(context.Context)) error {
	payer := payerOf(ctx)
	if err := payer.MaySearch(l.long); err != nil {
		return err
	}
	select {
	case l.admitted <- struct{}{}:
		defer func() { <-l.admitted }()
	default:
		return ErrBusy
	}
	select {
	case l.running <- struct{}{}:
		defer func() { <-l.running }()
	case <-ctx.Done():
		return ctx.Err()
	}
	limited, cancel := context.WithTimeout(ctx, budget)
	defer cancel()
	began := time.Now()
	work(&yielding{Context: limited, last: began})
	payer.Searched(l.long, time.Since(began))
	if len(l.admitted) > 1 {
		yield.ToNetwork() // or a queue of short searches would run as one long one
	}
	return ctx.Err()
}
