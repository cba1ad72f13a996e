package solver

import (
	"context"

	"ssh-arcade/games/sokoban/solver/internal/assign"
	"ssh-arcade/games/sokoban/solver/internal/board"
	"ssh-arcade/games/sokoban/solver/internal/budget"
	"ssh-arcade/games/sokoban/solver/internal/explore"
	"ssh-arcade/games/sokoban/solver/internal/optimal"
	"ssh-arcade/games/sokoban/solver/internal/tidy"
)

// Amounts of work. A million takes about 10 ms.
const (
	// openingWork goes to the optimal search first: it settles a small level, or
	// the end of a large one, before the other search is even set up.
	openingWork = 200_000
	// tidyingWork is the least that is allowed for shortening a route.
	tidyingWork = 10_000_000
)

// search chooses among the searches, for one position.
type search struct {
	board   *board.Board
	start   board.Key
	toGoals *assign.Distances
	meter   *budget.Meter
}

func (s search) run(ctx context.Context, goal Goal) Result {
	var pushes []board.Step
	var found bool
	switch goal {
	case FewestMoves:
		if pushes, found = s.optimal(optimal.Moves); found {
			return proved(s.spell(ctx, pushes))
		}
	case FewestPushes:
		if pushes, found = s.optimal(optimal.Pushes); found {
			return proved(s.tidy(ctx, s.board.Hauls(pushes)))
		}
	default:
		finished := s.meter.Part(openingWork, func() { pushes, found = s.optimal(optimal.Pushes) })
		if found {
			return s.tidy(ctx, s.board.Hauls(pushes))
		}
		if !finished {
			return s.explore(ctx)
		}
	}
	return s.failure()
}

func (s search) explore(ctx context.Context) Result {
	if hauls, found := explore.Search(s.board, s.start, s.toGoals, s.meter); found {
		return s.tidy(ctx, hauls)
	}
	return s.failure()
}

// failure is the result of a search that found no route.
func (s search) failure() Result {
	if s.meter.Spent() {
		return Result{Verdict: Unknown}
	}
	return Result{Verdict: Unsolvable}
}

func proved(result Result) Result {
	result.Optimal = result.Verdict == Solved
	return result
}

func (s search) optimal(metric optimal.Metric) ([]board.Step, bool) {
	return optimal.Search(s.board, s.start, s.toGoals, metric, s.meter)
}

// tidy spells a route before shortening it, so as to have an answer if the
// context ends meanwhile.
func (s search) tidy(ctx context.Context, hauls []board.Haul) Result {
	route, ok := tidy.New(s.board, s.start, hauls, budget.New(ctx, budget.Limits{}))
	if !ok {
		return Result{Verdict: Unknown}
	}
	rough := s.spell(ctx, route.Pushes())
	route.Improve(budget.New(ctx, budget.Limits{Work: tidyingWork + s.meter.Used().Work/8}))
	if neat := s.spell(ctx, route.Pushes()); neat.Verdict == Solved {
		return neat
	}
	return rough
}

// spell heeds only the context: a route in hand is worth having even if the
// search has just met a limit.
func (s search) spell(ctx context.Context, pushes []board.Step) Result {
	route, ok := s.board.Spell(s.start, pushes, budget.New(ctx, budget.Limits{}))
	if !ok {
		return Result{Verdict: Unknown}
	}
	return Result{Verdict: Solved, Route: route, Moves: len(route), Pushes: len(pushes)}
}

// exhausts reports whether the position is proved lost within the meter. The
// search in feature space is the quicker to find a win, and so to stop; the
// optimal one is the quicker to try everything.
func (s search) exhausts() bool {
	found := false
	thorough := func() { _, found = s.optimal(optimal.Pushes) }
	hasty := func() { _, found = explore.Search(s.board, s.start, s.toGoals, s.meter) }
	for _, stage := range []struct {
		work int
		run  func()
	}{{openingWork, thorough}, {examineLimits.Work * 2 / 5, hasty}, {examineLimits.Work, thorough}} {
		if finished := s.meter.Part(stage.work, stage.run); finished || found {
			return !found
		}
	}
	return false
}
