package backend

import (
	"cmp"
	"context"
	"errors"

	"ssh-arcade/arcade/internal/fairplay"
	"ssh-arcade/arcade/internal/play"
	"ssh-arcade/games"
	"ssh-arcade/leaderboard"
	"ssh-arcade/levels"
	"ssh-arcade/levels/levelfile"
)

var errDelayed = errors.New("it wins, but saving is delayed; the arcade keeps trying")

// winner is a route that wins, as the level takes it.
type winner struct {
	*Outcome
	route string
}

// submitLevel checks all the routes for a level, and enters the best by each metric.
func (b *batch) submitLevel(ctx context.Context, id levels.ID, boards []*sentBoard) {
	memory := b.share.Hold()
	defer memory.Release()
	level, err := b.load(ctx, id)
	if err == nil {
		ended := b.share.Work(ctx, func() { err = b.terms(level).Refusal(fairplay.Submission) })
		err = cmp.Or(ended, err, memory.Set(level.Bytes()+(2+len(level.Game.Metrics))*play.MaxMoves))
	}
	if err != nil {
		for _, board := range boards {
			b.refuse(board, id, err)
		}
		return
	}
	best := make([]winner, len(level.Game.Metrics))
	for _, board := range boards {
		for _, saved := range board.saved {
			route, score, err := b.check(ctx, level, board.shape, saved)
			outcome := b.add(board, saved, id, err)
			outcome.Score = score
			for i, by := range level.Game.Metrics {
				ranking := assistedBoard(level.Info, by)
				if err == nil && (best[i].Outcome == nil || ranking.Compare(score, best[i].Score) < 0) {
					best[i] = winner{outcome, route}
				}
			}
		}
	}
	fate := Entered
	if _, returning := b.Standing(assistedBoard(level.Info, level.Game.Metrics[0])); returning {
		fate = Bettered
	}
	for i, w := range best {
		if w.Outcome != nil && w.Fate == Unchanged && b.betters(level.Info, level.Game.Metrics[i], w.Score) {
			b.enter(ctx, level, w, fate)
		}
	}
}

func assistedBoard(level levels.Info, by games.Metric) leaderboard.Board {
	return leaderboard.Board{Level: level.Key, By: by, Assisted: true}
}

func (b *batch) betters(level levels.Info, by games.Metric, score games.Score) bool {
	board := assistedBoard(level, by)
	standing, returning := b.Standing(board)
	return !returning || board.Compare(score, standing.Score) < 0
}

// check pays for a route, and plays it.
func (b *batch) check(
	ctx context.Context, level levels.Level, shape levels.Shape, saved levelfile.Saved,
) (route string, score games.Score, err error) {
	moves, err := saved.Len(play.MaxMoves)
	if err == nil {
		err = b.pay(moves + level.Width*level.Height) // fitting a board takes a step for each square
	}
	if err != nil {
		return "", score, err
	}
	busy := b.share.Costly(ctx, func() {
		fit, _ := levels.FitOf(level.Board, shape) // it has been matched
		route, _ = saved.Route(moves)              // and measured
		route, score, err = fit.Carry(route)
	})
	return route, score, cmp.Or(busy, err)
}

// enter stores a win. It waits for the store, so that a file never crowds the outbox.
func (b *batch) enter(ctx context.Context, level levels.Level, w winner, fate Fate) {
	var receipt *play.Receipt
	err := b.pay(movesPerRun)
	if err == nil {
		receipt, err = b.submit(ctx, level, w.route)
	}
	if err == nil && !receipt.IsStored() {
		err = errDelayed
	}
	if err != nil {
		fate = Failed
	}
	w.Fate, w.Reason = fate, err
}
