package search

import (
	"context"
	"time"

	"ssh-arcade/games"
	"ssh-arcade/games/grid"
	"ssh-arcade/levels"
)

const (
	hintTime = 3 * time.Second
	// examineTime only guards against a loaded machine: a solver has its own budget.
	examineTime = 500 * time.Millisecond
	// maxHintsKept bounds the work of caching one route.
	maxHintsKept = 1000
)

// Hint is the answer to "what now?". Square and Dir are the next push, if the position is Winnable.
type Hint struct {
	Verdict levels.Verdict
	Square  grid.Point
	Dir     grid.Dir
}

type examination struct {
	loss levels.Loss
	lost bool
}

type position struct {
	level       levels.Key
	fingerprint [32]byte
}

// Adviser gives advice on the positions of one level.
type Adviser struct {
	pool   *Pool
	level  levels.Key
	solver levels.Solver
	// small is set if a fingerprint is too little work to wait its turn for.
	small bool
}

// Adviser returns one for a level whose game has a solver. Its players share that.
func (p *Pool) Adviser(level levels.Level) Adviser {
	solver, _ := p.solvers.Load(level.Key, func() (levels.Solver, error) { return level.Game.NewSolver(level.Board), nil })
	return Adviser{p, level.Key, solver, level.Width*level.Height <= 1024}
}

func (a Adviser) position(state games.State) position {
	return position{a.level, a.solver.Fingerprint(state)}
}

// Hint returns the next push towards a win. Every position on the route found
// is cached, so following hints costs one search and never goes in circles.
func (a Adviser) Hint(ctx context.Context, state games.State) (Hint, error) {
	key, hints := a.position(state), a.pool.hints
	hint, known := hints.Get(key)
	if known {
		return hint, nil
	}
	err := a.pool.long.run(ctx, hintTime, func(limited context.Context) {
		hint, known = hints.Get(key)
		if known { // found while this one waited
			return
		}
		var route string
		route, hint.Verdict = a.solver.Solve(limited, state, false, maxMemory)
		if hint.Verdict == levels.Winnable {
			hint = a.keepRoute(state, route)
		} else if ctx.Err() == nil {
			hints.Add(key, hint)
		}
	})
	return hint, err
}

// keepRoute caches each push of a route, and returns the first.
func (a Adviser) keepRoute(state games.State, route string) (first Hint) {
	for i, kept := 0, 0; i < len(route) && kept < maxHintsKept; i++ {
		d, _ := grid.DirOf(rune(route[i]))
		next, outcome := state.Step(d)
		if outcome == games.Pushed {
			hint := Hint{Verdict: levels.Winnable, Square: next.Player(), Dir: d}
			a.pool.hints.Add(a.position(state), hint)
			if kept == 0 {
				first = hint
			}
			kept++
		}
		state = next
	}
	return first
}

// Glance finds the losses that take no search.
func (a Adviser) Glance(state games.State) (levels.Loss, bool) { return a.solver.Glance(state) }

// Examine reports whether a position is proved lost. When the pool is busy the
// answer is no, which is never a false alarm.
func (a Adviser) Examine(ctx context.Context, state games.State) (levels.Loss, bool) {
	if a.small {
		if e, known := a.pool.examinations.Get(a.position(state)); known {
			return e.loss, e.lost
		}
	}
	var e examination
	_ = a.pool.quick.run(ctx, examineTime, func(limited context.Context) {
		key := a.position(state) // on a large board even this is work
		var known bool
		e, known = a.pool.examinations.Get(key)
		if !known {
			e.loss, e.lost = a.solver.Examine(limited, state)
			if e.lost || limited.Err() == nil {
				a.pool.examinations.Add(key, e)
			}
		}
	})
	return e.loss, e.lost
}
