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

// Amounts of work. A million takes about 15 ms.
const (
	// openingWork goes to the optimal search first: it settles a small level, or
	// the end of a large one, before the other search is even set up.
	openingWork = 300_000
	// tidyingWork is the least that is allowed for shortening a route.
	tidyingWork = 6_000_000
)

// smallBoard is the most squares on which trying everything is a fair bet.
const smallBoard = 80

// search chooses among the searches, for one position.
type search struct {
	board   *board.Board
	start   board.Key
	toGoals *assign.Distances
	meter   *budget.Meter
	variant int // see explore.New
}

func (s search) run(ctx context.Context, goal Goal) Result {
	switch goal {
	case FewestMoves:
		if pushes := s.best(optimal.Moves); pushes != nil {
			return proved(s.spell(ctx, pushes))
		}
	case FewestPushes:
		if pushes := s.best(optimal.Pushes); pushes != nil {
			return proved(s.tidy(ctx, s.board.Hauls(pushes)))
		}
	default:
		if hauls := s.race(s.shareToWin); hauls != nil {
			return s.tidy(ctx, hauls)
		}
	}
	return s.failure()
}

func (s search) best(metric optimal.Metric) []board.Step {
	thorough := optimal.New(s.board, s.start, s.toGoals, metric, s.meter)
	defer thorough.Release()
	for !thorough.Step() {
		continue
	}
	return thorough.Route()
}

// race takes turns between the two searches until either is over. The one in
// feature space is the quicker to find a win, and the optimal one the quicker to
// try everything; share gives the latter's percentage of the work.
func (s search) race(share func(*optimal.Search) int) []board.Haul {
	thorough := optimal.New(s.board, s.start, s.toGoals, optimal.Pushes, s.meter)
	defer thorough.Release()
	for end := s.work() + openingWork; s.work() < end; {
		if thorough.Step() {
			return s.board.Hauls(thorough.Route())
		}
	}
	hasty, ok := explore.New(s.board, s.start, s.toGoals, s.variant, s.meter)
	if !ok {
		return nil
	}
	defer hasty.Release()
	for behind := 0; ; {
		before, percent := s.work(), share(thorough)
		if behind > 0 {
			if thorough.Step() {
				return s.board.Hauls(thorough.Route())
			}
			percent -= 100
		} else if hasty.Step() {
			return hasty.Route()
		}
		behind += percent * (s.work() - before)
	}
}

func (s search) work() int { return s.meter.Used().Work }

func (s search) shareToWin(thorough *optimal.Search) int {
	switch {
	case s.board.Size() > smallBoard:
		return 0
	case thorough.Narrow():
		return 75
	default:
		return 10
	}
}

// exhausts reports whether the position is proved lost within the meter.
func (s search) exhausts() bool {
	return s.race(func(*optimal.Search) int { return 60 }) == nil && !s.meter.Spent()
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

// tidy spells a route before shortening it, so as to have an answer if the
// context ends meanwhile.
func (s search) tidy(ctx context.Context, hauls []board.Haul) Result {
	route, ok := tidy.New(s.board, s.start, hauls, budget.New(ctx, budget.Limits{}))
	if !ok {
		return Result{Verdict: Unknown}
	}
	rough := s.spell(ctx, route.Pushes())
	route.Improve(budget.New(ctx, budget.Limits{Work: tidyingWork + s.work()/8}))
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
