package search

import (
	"context"
	"crypto/sha256"
	"time"

	"ssh-arcade/games"
	"ssh-arcade/games/grid"
	"ssh-arcade/games/sokoban"
	"ssh-arcade/games/sokoban/solver"
	"ssh-arcade/levels"
)

const (
	hintTime = 3 * time.Second
	// examineTime only guards against a loaded machine: the judge has its own budget.
	examineTime = 500 * time.Millisecond
	// maxHintsKept bounds the work of caching one route.
	maxHintsKept     = 1000
	judgeSquareBytes = 20
)

// Hint is the answer to "what now?". Box and Dir are the next push, if Verdict
// is solver.Solved.
type Hint struct {
	Verdict solver.Verdict
	Box     grid.Point
	Dir     grid.Dir
}

type judge struct {
	*solver.Judge
	bytes int
}

type verdict struct {
	loss solver.Loss
	lost bool
}

// positionKey is equal for positions that differ only by walking.
type positionKey [sha256.Size]byte

func keyOf(level levels.Key, state *sokoban.State) positionKey {
	const box, reachable = 1, 2
	width, height := state.Level().Size()
	// This runs on every push, and most levels fit these without an allocation.
	squares, pending := make([]byte, 0, 512), make([]grid.Point, 0, 32)
	squares = append(squares, make([]byte, width*height)...)
	for _, p := range state.Boxes() {
		squares[p.Y*width+p.X] = box
	}
	visit := func(p grid.Point) {
		if state.Free(p) && squares[p.Y*width+p.X] != reachable {
			squares[p.Y*width+p.X], pending = reachable, append(pending, p)
		}
	}
	for visit(state.Player()); len(pending) > 0; {
		p := pending[len(pending)-1]
		pending = pending[:len(pending)-1]
		for _, d := range grid.Dirs() {
			visit(p.Step(d))
		}
	}
	return sha256.Sum256(append(squares, level...))
}

// Judge returns the judge of a level, which its players share.
func (p *Pool) Judge(key levels.Key, level *sokoban.Level) *solver.Judge {
	shared, _ := p.judges.Load(key, func() (judge, error) {
		width, height := level.Size()
		return judge{solver.NewJudge(level), width * height * judgeSquareBytes}, nil
	})
	return shared.Judge
}

// Hint returns the next push towards a win. Every position on the route found
// is cached, so following hints costs one search and never goes in circles.
func (p *Pool) Hint(ctx context.Context, level levels.Key, state *sokoban.State) (Hint, error) {
	key := keyOf(level, state)
	hint, known := p.hints.Get(key)
	if known {
		return hint, nil
	}
	err := p.long.run(ctx, hintTime, func(limited context.Context) {
		if hint, known = p.hints.Get(key); known { // found while this one waited
			return
		}
		result := solver.Solve(limited, state, solver.Options{MaxMemory: maxMemory})
		if hint = (Hint{Verdict: result.Verdict}); result.Verdict == solver.Solved {
			hint = p.keepRoute(level, state, result.Route)
		} else if ctx.Err() == nil {
			p.hints.Add(key, hint)
		}
	})
	return hint, err
}

// keepRoute caches each push of a route, and returns the first.
func (p *Pool) keepRoute(level levels.Key, state *sokoban.State, route string) (first Hint) {
	kept := 0
	for _, letter := range route {
		d, _ := grid.DirOf(letter)
		next, outcome := state.Step(d)
		if outcome == games.Pushed {
			hint := Hint{Verdict: solver.Solved, Box: next.Player(), Dir: d}
			p.hints.Add(keyOf(level, state), hint)
			if kept++; kept == 1 {
				first = hint
			} else if kept == maxHintsKept {
				break
			}
		}
		state = next.(*sokoban.State)
	}
	return first
}

// Examine reports whether a position is proved lost. When the pool is busy the
// answer is no, which is never a false alarm.
func (p *Pool) Examine(ctx context.Context, level levels.Key, judge *solver.Judge, state *sokoban.State) (solver.Loss, bool) {
	key := keyOf(level, state)
	v, known := p.verdicts.Get(key)
	if !known {
		_ = p.quick.run(ctx, examineTime, func(limited context.Context) {
			if v.loss, v.lost = judge.Examine(limited, state); v.lost || limited.Err() == nil {
				p.verdicts.Add(key, v)
			}
		})
	}
	return v.loss, v.lost
}

// Winnable reports what the solver makes of a Sokoban level.
func (p *Pool) Winnable(ctx context.Context, level levels.Level) (solver.Verdict, error) {
	hint, err := p.Hint(ctx, level.Key, level.Board.Start().(*sokoban.State))
	return hint.Verdict, err
}
