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

// The time for a proof and, failing that, for any route and for shortening it.
const proofTime, routeTime, shortenTime = time.Second, 2 * time.Second, 2 * time.Second

// Par is the fewest moves known to win a level.
type Par struct {
	Level levels.Key `json:"level"`
	Moves int        `json:"moves"`
	// Unproved is set if a shorter route may exist.
	Unproved bool `json:"unproved,omitempty"`
}

// ParStore keeps the pars that have been found.
type ParStore interface {
	Pars(ctx context.Context) ([]Par, error)
	AddPar(ctx context.Context, par Par) error
}

// Pars finds and keeps the pars of levels that come without one.
type Pars struct {
	pool  *Pool
	store ParStore
	queue *outbox.Queue[Par]
	// The levels on which a proof, and a search for any route, have had their time.
	unproved, unsolved *cache.Cache[levels.Key, struct{}]

	mu    sync.RWMutex
	found map[levels.Key]Par
}

// OpenPars loads the pars.
func OpenPars(ctx context.Context, pool *Pool, store ParStore, box *outbox.Outbox) (*Pars, error) {
	weightless := func(struct{}) int { return 0 }
	p := &Pars{
		pool: pool, store: store, found: map[levels.Key]Par{},
		unproved: cache.New[levels.Key](cacheBytes, weightless),
		unsolved: cache.New[levels.Key](cacheBytes, weightless),
	}
	p.queue = outbox.NewQueue(box, "par", func(ctx context.Context, par Par) error {
		p.learn(par) // one from before a restart is not in memory
		return store.AddPar(ctx, par)
	})
	return p, p.Reload(ctx)
}

// Reload learns of the pars that other nodes have found.
func (p *Pars) Reload(ctx context.Context) error {
	pars, err := p.store.Pars(ctx)
	if err != nil {
		return fmt.Errorf("load the pars: %w", err)
	}
	for _, par := range pars {
		p.learn(par)
	}
	return nil
}

// learn keeps a proof, or else the lowest par, in whatever order they come.
func (p *Pars) learn(par Par) {
	p.mu.Lock()
	defer p.mu.Unlock()
	if old, known := p.found[par.Level]; !known || old.Unproved && (!par.Unproved || par.Moves < old.Moves) {
		p.found[par.Level] = par
	}
}

func (p *Pars) lookUp(level levels.Info) Par {
	if level.Par > 0 {
		return Par{level.Key, level.Par, !level.ParProved}
	}
	p.mu.RLock()
	defer p.mu.RUnlock()
	return p.found[level.Key]
}

// Of returns a level's par: its own, or one that Settle has found, or zero.
func (p *Pars) Of(level levels.Info) int { return p.lookUp(level).Moves }

// Proved reports whether a level has a par that no route can beat.
func (p *Pars) Proved(level levels.Info) bool {
	par := p.lookUp(level)
	return par.Moves > 0 && !par.Unproved
}

// Settle finds and keeps a par for a level that the arcade has: a proved one if it can, or else the best known.
func (p *Pars) Settle(ctx context.Context, level levels.Level) {
	if level.Par > 0 || p.Proved(level.Info) {
		return
	}
	par := Par{Level: level.Key, Moves: p.Prove(ctx, level)}
	if par.Moves == 0 && p.Of(level.Info) == 0 {
		par.Moves, par.Unproved = p.estimate(ctx, level), true
	}
	if par.Moves == 0 {
		return
	}
	// If the outbox is full, the par is found again when the level is next opened.
	if _, err := p.queue.Add(outbox.Nobody, par, 0); err == nil {
		p.learn(par)
	}
}

// Prove returns a level's proved par, or zero. It searches once, and since nobody
// asked for it, only while nothing else is running.
func (p *Pars) Prove(ctx context.Context, level levels.Level) (moves int) {
	if p.Proved(level.Info) {
		return p.Of(level.Info)
	}
	if _, tried := p.unproved.Get(level.Key); tried || level.Game.NewSolver == nil || !p.pool.long.idle() {
		return 0
	}
	_ = p.pool.long.run(ctx, proofTime, func(limited context.Context) {
		route, verdict := p.pool.Adviser(level).solver.Solve(limited, level.Board.Start(), true, maxMemory)
		if verdict == levels.Winnable {
			moves = len(route)
		} else if ctx.Err() == nil {
			p.unproved.Add(level.Key, struct{}{})
		}
	})
	return moves
}

// estimate returns the moves of a short route through a level that Prove has failed on, or zero.
// It happens once for everybody, so it uses up a player's hints only if their leaving wastes it.
func (p *Pars) estimate(ctx context.Context, level levels.Level) int {
	_, proofFailed := p.unproved.Get(level.Key)
	_, tried := p.unsolved.Get(level.Key)
	payer := payerOf(ctx)
	if !proofFailed || tried || !p.pool.long.idle() || payer.MaySearch(true) != nil {
		return 0
	}
	var route string
	solver, began := p.pool.Adviser(level).solver, time.Now()
	err := p.pool.long.run(Unpaid(ctx), routeTime, func(limited context.Context) {
		route, _ = solver.Solve(limited, level.Board.Start(), false, maxMemory)
	})
	if err == nil && route != "" { // in a turn of its own, so that a hint can come between
		err = p.pool.long.run(Unpaid(ctx), shortenTime, func(limited context.Context) {
			route = solver.Shorten(limited, route, 2*levels.ShortenWork, maxMemory)
		})
	}
	if err != nil {
		payer.Searched(true, time.Since(began))
		return 0
	}
	if route == "" {
		p.unsolved.Add(level.Key, struct{}{})
	}
	return len(route)
}
