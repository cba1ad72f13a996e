package solver

import (
	"context"

	"ssh-arcade/games/sokoban"
	"ssh-arcade/games/sokoban/solver/internal/assign"
	"ssh-arcade/games/sokoban/solver/internal/board"
	"ssh-arcade/games/sokoban/solver/internal/budget"
	"ssh-arcade/games/sokoban/solver/internal/deadlock"
	"ssh-arcade/games/sokoban/solver/internal/explore"
)

// Inspector returns every test of Examine but its search, with no limit on their
// work, and the search's test for a corral that leaves no push.
func (j *Judge) Inspector() func(*sokoban.State) (Loss, bool) {
	meter := budget.New(context.Background(), budget.Limits{})
	toGoals, ok := assign.NewDistances(j.board, j.board.Goals, board.Push, meter)
	if !ok {
		panic("the board is too large to inspect")
	}
	in := newInspector(j.board, toGoals, meter)
	corrals := deadlock.NewCorrals(in.position, meter)
	return func(state *sokoban.State) (Loss, bool) {
		if loss, lost := in.inspect(j.board.KeyOf(state)); lost {
			return loss, true
		}
		forced, found := corrals.Forced(in.reach)
		return Loss{Cause: Corral}, found && len(forced) == 0
	}
}

// Explore is Solve without the optimal search that opens it, and that would
// settle a small level alone.
func Explore(ctx context.Context, from *sokoban.State, options Options, variant int) Result {
	b := board.New(from.Level())
	meter := budget.New(ctx, budget.Limits{Nodes: options.MaxNodes, Bytes: options.MaxMemory})
	toGoals, ok := assign.NewDistances(b, b.Goals, board.Push, meter)
	if !ok {
		return Result{Verdict: Unknown}
	}
	s := search{b, b.KeyOf(from), toGoals, meter, variant}
	hasty, ok := explore.New(b, s.start, toGoals, variant, meter)
	for ok && !hasty.Step() {
		continue
	}
	if ok && hasty.Route() != nil {
		return s.tidy(ctx, hasty.Route())
	}
	return s.failure()
}

// ExamineWithin is Examine with another limit on its work.
func (j *Judge) ExamineWithin(ctx context.Context, state *sokoban.State, work int) (Loss, bool) {
	return j.examine(state, budget.New(ctx, budget.Limits{Work: work, Bytes: examineLimits.Bytes}))
}
