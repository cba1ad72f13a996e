// Package solver finds routes through Sokoban levels, and tells when a position
// can no longer be won. What it claims, it has proved; otherwise it says that it
// does not know.
package solver

import (
	"context"

	"ssh-arcade/games/sokoban"
	"ssh-arcade/games/sokoban/solver/internal/assign"
	"ssh-arcade/games/sokoban/solver/internal/board"
	"ssh-arcade/games/sokoban/solver/internal/budget"
)

// DefaultMemory leaves room under 256 MB for the garbage collector, which lets
// the heap grow to twice what is in use.
const DefaultMemory = 104 << 20

// scratchPerCell covers the working tables of a search, in bytes.
const scratchPerCell = 256

// Goal is the kind of route to look for.
type Goal uint8

// The goals.
const (
	// Any takes the first route found, and tidies it. It solves far more levels.
	Any Goal = iota
	FewestMoves
	FewestPushes
)

// Verdict is what a search found out.
type Verdict string

// The verdicts.
const (
	Solved     Verdict = "solved"
	Unsolvable Verdict = "unsolvable"
	// Unknown means that the search was cancelled or met one of its limits.
	Unknown Verdict = "unknown"
)

// Options directs and limits a search.
type Options struct {
	Goal Goal
	// MaxNodes limits the positions expanded. Zero is no limit.
	MaxNodes int
	// MaxMemory limits the bytes that the search holds. Zero is a default that
	// keeps a process with one search at a time under 256 MB.
	MaxMemory int
	// Progress, if set, is told now and then how many positions have been expanded.
	Progress func(nodes int)
	// Cores, if more than one, is how many searches for Any run side by side, each in
	// another order and with the limits above to itself. Progress gets their sum, and
	// its calls never overlap.
	Cores int
}

// Result is the outcome of a search.
type Result struct {
	Verdict Verdict
	// Route wins from the position given. It is LURD, with pushes in upper case.
	Route         string
	Moves, Pushes int
	// Nodes is the number of positions expanded.
	Nodes int
	// Optimal is set when the route is proved best for FewestMoves or FewestPushes.
	Optimal bool
}

// Solve searches for a win from a position. On one core it runs on the calling
// goroutine and, unless the context ends it, the same arguments always give the
// same result.
func Solve(ctx context.Context, from *sokoban.State, options Options) Result {
	if options.Cores > 1 && options.Goal == Any {
		return solveTogether(ctx, from, options)
	}
	return solve(ctx, from, options, 0)
}

func solve(ctx context.Context, from *sokoban.State, options Options, variant int) Result {
	if from.Won() {
		return Result{Verdict: Solved, Optimal: options.Goal != Any}
	}
	judge := NewJudge(from.Level())
	b, start := judge.board, judge.board.KeyOf(from)
	if _, lost := judge.glance(start); lost {
		return Result{Verdict: Unsolvable}
	}
	if options.MaxMemory <= 0 {
		options.MaxMemory = DefaultMemory
	}
	meter := budget.New(ctx, budget.Limits{Nodes: options.MaxNodes, Bytes: options.MaxMemory})
	meter.Progress = options.Progress
	meter.Hold(scratchPerCell * b.Size())
	toGoals, ok := assign.NewDistances(b, b.Goals, board.Push, meter)
	if !ok {
		return Result{Verdict: Unknown}
	}
	s := search{b, start, toGoals, meter, variant}
	result := s.run(ctx, options.Goal)
	result.Nodes = meter.Used().Nodes
	return result
}
