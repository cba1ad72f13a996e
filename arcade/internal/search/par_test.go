package search

import (
	"context"
	"log/slog"
	"testing"

	"ssh-arcade/arcade/internal/outbox"
	"ssh-arcade/games"
	"ssh-arcade/levels"
)

// hasty proves nothing, and finds only a route with a detour. It calls meanwhile as it does.
type hasty struct {
	levels.Solver
	meanwhile func()
}

func (h hasty) Solve(ctx context.Context, from games.State, shortest bool, memory int) (string, levels.Verdict) {
	if shortest {
		return "", levels.Unknown
	}
	h.meanwhile()
	route, verdict := h.Solver.Solve(context.WithoutCancel(ctx), from, false, memory)
	return "rlrl" + route, verdict
}

func hastyPool(level levels.Level, meanwhile func()) *Pool {
	pool := NewPool()
	pool.solvers.Add(level.Key, hasty{level.Game.NewSolver(level.Board), meanwhile})
	return pool
}

func TestAParThatCannotBeProvedIsTheBestKnownUntilItIs(t *testing.T) {
	level, store, payer := levelOf(corridor), &parList{}, &account{}
	ctx := WithPayer(t.Context(), payer)
	serve := func(pool *Pool, proved bool) {
		t.Helper()
		box := outbox.New(nil, slog.New(slog.DiscardHandler))
		pars := must(OpenPars(ctx, pool, store, box))
		pars.Settle(ctx, level)
		pars.Settle(ctx, level)
		must(0, box.Close(ctx, t.TempDir()))
		if pars.Of(level.Info) != 5 || pars.Proved(level.Info) != proved || pars.Prove(ctx, level) > 0 != proved {
			t.Errorf("the par is %+v, want 5 and proved %v", pars.lookUp(level.Info), proved)
		}
	}
	serve(hastyPool(level, func() {}), false)
	if payer.searches != 1 {
		t.Errorf("the player paid for %d searches, want only the proof", payer.searches)
	}
	serve(hastyPool(level, func() { t.Error("a stored par was searched for again") }), false)
	serve(NewPool(), true)
	*store = append(*store, (*store)[0]) // a slower node's estimate comes after the proof
	serve(hastyPool(level, func() {}), true)
}

func TestAnAbandonedEstimateIsPaidForAndNotKept(t *testing.T) {
	level, payer := levelOf(corridor), &account{}
	ctx, leave := context.WithCancel(WithPayer(t.Context(), payer))
	box := outbox.New(nil, slog.New(slog.DiscardHandler))
	pars := must(OpenPars(ctx, hastyPool(level, leave), &parList{}, box))
	pars.Settle(ctx, level)
	abandoned := pars.Of(level.Info)
	pars.Settle(t.Context(), level)
	must(0, box.Close(t.Context(), t.TempDir()))
	if abandoned != 0 || payer.searches != 2 || pars.Of(level.Info) != 5 {
		t.Errorf("the par was %d, then %d, with %d searches paid", abandoned, pars.Of(level.Info), payer.searches)
	}
}
