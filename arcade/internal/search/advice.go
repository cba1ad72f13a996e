package search

import (
	"context"
	"strings"
	"time"

	"ssh-arcade/games"
	"ssh-arcade/games/grid"
	"ssh-arcade/levels"
)

const (
	hintTime = 3 * time.Second
	// examineTime only guards against a loaded machine: a solver has its own budget.
	examineTime = 500 * time.Millisecond
	// maxHintsKept is how many pushes of a route are cached at a time.
	maxHintsKept = 1000
)

// Hint is the answer to "what now?". Square and Dir are the next push, if the position is Winnable.
type Hint struct {
	Verdict levels.Verdict
	Square  grid.Point
	Dir     grid.Dir
}

// keptHint is a Hint in the cache.
type keptHint struct {
	Hint
	// The last push cached of a long route has the rest of it, and the position that the rest starts from.
	rest  string
	after games.State
	bytes int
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
	solver, _ := p.solvers.Load(level.Key, func() (levels.Solver, error) {
		return level.Game.NewSolver(level.Board), nil
	})
	return Adviser{p, level.Key, solver, level.Width*level.Height <= 1024}
}

func (a Adviser) position(state games.State) position {
	return position{a.level, a.solver.Fingerprint(state)}
}

// Hint returns the next push towards a win. The route found is kept, so following
// hints costs one search and never goes in circles.
func (a Adviser) Hint(ctx context.Context, state games.State) (Hint, error) {
	key, hints := a.position(state), a.pool.hints
	kept, known := hints.Get(key)
	if known && kept.rest != "" {
		err := a.pool.Quickly(ctx, func() {
			hints.Add(key, keptHint{Hint: kept.Hint})
			a.keepRoute(kept.after, kept.rest)
		})
		return kept.Hint, err
	}
	if known {
		return kept.Hint, nil
	}
	var hint Hint
	err := a.pool.long.run(ctx, hintTime, func(limited context.Context) {
		if found, known := hints.Get(key); known { // while this one waited
			hint = found.Hint
			return
		}
		var route string
		route, hint.Verdict = a.solver.Solve(limited, state, false, maxMemory)
		if hint.Verdict == levels.Winnable {
			hint = a.keepRoute(state, route)
		} else if ctx.Err() == nil {
			hints.Add(key, keptHint{Hint: hint})
		}
	})
	return hint, err
}

// keepRoute caches the pushes of a route, and returns the first. Each replaces what an
// earlier route had for that position, so that all hints from there on are of this route.
func (a Adviser) keepRoute(state games.State, route string) (first Hint) {
	for i, count := 0, 0; i < len(route) && count < maxHintsKept; i++ {
		d, _ := grid.DirOf(rune(route[i]))
		next, outcome := state.Step(d)
		if outcome == games.Pushed {
			kept := keptHint{Hint: Hint{Verdict: levels.Winnable, Square: next.Player(), Dir: d}}
			count++
			if count == 1 {
				first = kept.Hint
			}
			if count == maxHintsKept {
				kept.rest, kept.after = strings.Clone(route[i+1:]), next
				kept.bytes = len(kept.rest) + a.solver.Bytes()
			}
			a.pool.hints.Add(a.position(state), kept)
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
