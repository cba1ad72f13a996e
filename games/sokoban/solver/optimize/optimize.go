// Package optimize shortens winning routes through Sokoban levels. It proves
// nothing: a route that it cannot improve need not be the best.
package optimize

import (
	"cmp"
	"context"
	"errors"
	"fmt"

	"ssh-arcade/games"
	"ssh-arcade/games/grid"
	"ssh-arcade/games/sokoban"
	"ssh-arcade/games/sokoban/solver/internal/board"
	"ssh-arcade/games/sokoban/solver/internal/budget"
	"ssh-arcade/games/sokoban/solver/internal/vicinity"
)

const (
	defaultMemory = 64 << 20
	// graceWork is allowed for spelling out the last gain after the context has ended.
	graceWork = 3_000_000
)

// ErrNoWin is the error for a legal route that leaves the level unsolved.
var ErrNoWin = errors.New("the route does not solve the level")

// Options directs and limits an improvement.
type Options struct {
	// By is games.ByPushes, or else moves come first. The other count breaks ties.
	By games.Metric
	// MaxWork limits the search in counted work, which is the same on any machine.
	// Zero is no limit.
	MaxWork int
	// MaxMemory limits the bytes that the search holds, beyond what is in proportion
	// to the board and the route. Zero is 64 MB.
	MaxMemory int
	// Progress, if set, is told of each better route.
	Progress func(Result)
}

// Result is a winning route.
type Result struct {
	// Route is LURD, with pushes in upper case.
	Route         string
	Moves, Pushes int
}

func (r Result) compare(other Result, by games.Metric) int {
	moves, pushes := cmp.Compare(r.Moves, other.Moves), cmp.Compare(r.Pushes, other.Pushes)
	if by == games.ByPushes {
		return cmp.Or(pushes, moves)
	}
	return cmp.Or(moves, pushes)
}

// Improve returns the best route that it finds near a winning one, which is never
// worse. It works on the calling goroutine until the context ends, the work is
// done or it has nothing left to try. Unless the context ends it, the same
// arguments always give the same result. Only a route that does not win is an error.
func Improve(ctx context.Context, level *sokoban.Level, route string, options Options) (Result, error) {
	b := board.New(level)
	start := b.KeyOf(level.Start().(*sokoban.State))
	best, pushes, err := play(b, start, route)
	if err != nil {
		return Result{}, err
	}
	meter := budget.New(ctx, budget.Limits{Work: options.MaxWork})
	plan := newSchedule(options.By, cmp.Or(options.MaxMemory, defaultMemory), len(pushes))
	search := vicinity.New(b, start, plan.positions, meter)
	defer search.Release()
	for more := true; more && !meter.Spent(); {
		found := search.Pass(pushes, plan.style())
		spelt, ok := b.Spell(start, found, meter)
		if !ok {
			spelt, _ = b.Spell(start, found, budget.New(context.WithoutCancel(ctx), budget.Limits{Work: graceWork}))
		}
		// The search tells positions apart by hashes, so only playing it can vouch for its route.
		result, played, err := play(b, start, spelt)
		order := result.compare(best, options.By)
		gained := err == nil && order < 0
		if err == nil && order <= 0 {
			pushes = played
		}
		if gained {
			best = result
			if options.Progress != nil {
				options.Progress(best)
			}
		}
		more = plan.next(gained, search.Crowded())
	}
	return best, nil
}

// play follows a route as far as the win. Unlike a sokoban.State, it copies nothing at each
// push, which on the largest boards would take longer than the search is given.
func play(b *board.Board, start board.Key, route string) (Result, []board.Step, error) {
	var pushes []board.Step
	p, player, astray := board.NewPosition(b, start), start.Player(), b.Astray(start.Boxes())
	letters := make([]byte, 0, len(route))
	for i, letter := range route {
		d, known := grid.DirOf(letter)
		player = b.Next[player][d]
		beyond := b.Next[player][d]
		if !known || p.Floor[player] == 0 && p.Floor[beyond] == 0 {
			return Result{}, nil, fmt.Errorf("%w: %q, move %d", games.ErrIllegal, letter, i+1)
		}
		if !p.HasBox(player) {
			letters = append(letters, d.Letter())
			continue
		}
		p.Shift(player, beyond)
		letters = append(letters, d.Letter()-'a'+'A')
		pushes = append(pushes, board.Step{Box: player, Side: d.Opposite()})
		astray += b.Astray([]board.Cell{beyond}) - b.Astray([]board.Cell{player})
		if astray == 0 {
			return Result{string(letters), len(letters), len(pushes)}, pushes, nil
		}
	}
	return Result{}, nil, ErrNoWin
}
