package search

import (
	"context"
	"fmt"
	"sync"
	"time"

	"ssh-arcade/arcade/internal/cache"
	"ssh-arcade/arcade/internal/outbox"
	"ssh-arcade/levels"
)

const parTime = time.Second

// Par is the fewest moves that win a level.
type Par struct {
	Level levels.Key `json:"level"`
	Moves int        `json:"moves"`
}

// ParStore keeps the pars that have been proved.
type ParStore interface {
	Pars(ctx context.Context) ([]Par, error)
	AddPar(ctx context.Context, par Par) error
}

// Pars proves and keeps the pars of levels that come without one.
type Pars struct {
	pool     *Pool
	store    ParStore
	queue    *outbox.Queue[Par]
	proved   sync.Map // of int, by levels.Key
	unproved *cache.Cache[levels.Key, struct{}]
}

// OpenPars loads the pars.
func OpenPars(ctx context.Context, pool *Pool, store ParStore, box *outbox.Outbox) (*Pars, error) {
	p := &Pars{pool: pool, store: store, unproved: cache.New[levels.Key](cacheBytes, func(struct{}) int { return 0 })}
	p.queue = outbox.NewQueue(box, "par", func(ctx context.Context, par Par) error {
		p.proved.Store(par.Level, par.Moves) // one from before a restart is not in memory
		return store.AddPar(ctx, par)
	})
	return p, p.Reload(ctx)
}

// Reload learns of the pars that other nodes have proved.
func (p *Pars) Reload(ctx context.Context) error {
	pars, err := p.store.Pars(ctx)
	if err != nil {
		return fmt.Errorf("load the pars: %w", err)
	}
	for _, par := range pars {
		p.proved.Store(par.Level, par.Moves)
	}
	return nil
}

// Of returns a level's par: its own, or one that Prove has found, or zero.
func (p *Pars) Of(level levels.Info) int {
	if level.Par > 0 {
		return level.Par
	}
	proved, _ := p.proved.Load(level.Key)
	moves, _ := proved.(int)
	return moves
}

// Prove keeps what Find gives for a level that the arcade has.
func (p *Pars) Prove(ctx context.Context, level levels.Level) {
	if p.Of(level.Info) > 0 {
		return
	}
	par := Par{level.Key, p.Find(ctx, level)}
	if par.Moves == 0 {
		return
	}
	// If the outbox is full, the par is proved again when the level is next opened.
	if _, err := p.queue.Add(outbox.Nobody, par, 0); err == nil {
		p.proved.Store(par.Level, par.Moves)
	}
}

// Find returns a level's par, or zero. It searches once, and since nobody asked
// for it, only while nothing else is running.
func (p *Pars) Find(ctx context.Context, level levels.Level) (moves int) {
	_, tried := p.unproved.Get(level.Key)
	if known := p.Of(level.Info); known > 0 || level.Game.NewSolver == nil || tried || !p.pool.long.idle() {
		return known
	}
	_ = p.pool.long.run(ctx, parTime, func(limited context.Context) {
		route, verdict := p.pool.Adviser(level).solver.Solve(limited, level.Board.Start(), true, maxMemory)
		if verdict == levels.Winnable {
			moves = len(route)
		} else if ctx.Err() == nil {
			p.unproved.Add(level.Key, struct{}{})
		}
	})
	return moves
}
