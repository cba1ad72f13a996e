package search

import (
	"context"
	"log/slog"
	"strings"
	"testing"

	"ssh-arcade/arcade/internal/outbox"
	"ssh-arcade/games"
	"ssh-arcade/games/grid"
	"ssh-arcade/levels"
	"ssh-arcade/levels/levelfile"
)

const corridor = "#########\n#@ $   .#\n#########\n"

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func levelOf(text string) levels.Level {
	return levels.Describe(levels.ID{}, "", "", must(levelfile.Read([]byte(text))).Levels[0].Level)
}

func TestFollowingHintsCostsOneSearch(t *testing.T) {
	level, payer := levelOf(corridor), &account{}
	adviser := NewPool().Adviser(level)
	state := must(games.Follow(level.Board, "r")).State()
	for x := 3; !state.Won(); x++ {
		hint := must(adviser.Hint(WithPayer(t.Context(), payer), state))
		if want := (Hint{levels.Winnable, grid.Point{X: x, Y: 1}, grid.Right}); hint != want {
			t.Fatalf("the hint is %+v, want %+v", hint, want)
		}
		state, _ = state.Step(hint.Dir)
	}
	if payer.searches != 1 {
		t.Errorf("%d searches", payer.searches)
	}
}

// oneRoute knows one route from the start, and fails the test if it is asked again.
type oneRoute struct {
	levels.Solver
	t     *testing.T
	route string
}

func (o *oneRoute) Solve(context.Context, games.State, bool, int) (string, levels.Verdict) {
	if o.route == "" {
		o.t.Fatal("following the hints took a second search")
	}
	defer func() { o.route = "" }()
	return o.route, levels.Winnable
}

func TestHintsFollowARouteOfAnyLength(t *testing.T) {
	// Six boxes each cross a long hall.
	const length, boxes = 200, 6
	wall, lane := strings.Repeat("#", length+4)+"\n", "# $"+strings.Repeat(" ", length-1)+".#\n"
	level := levelOf(wall + strings.Replace(strings.Repeat(lane, boxes), " ", "@", 1) + wall)
	route := strings.Repeat(strings.Repeat("R", length)+strings.Repeat("l", length)+"d", boxes)
	route = strings.TrimRight(route, "ld")
	adviser, state := NewPool().Adviser(level), level.Board.Start()
	adviser.solver = &oneRoute{adviser.solver, t, route}
	for _, letter := range route {
		d, _ := grid.DirOf(letter)
		if letter == 'R' {
			hint := must(adviser.Hint(t.Context(), state))
			if hint != (Hint{levels.Winnable, state.Player().Step(d), d}) {
				t.Fatalf("at %v the hint is %+v", state.Player(), hint)
			}
		}
		state, _ = state.Step(d)
	}
	if !state.Won() || length*boxes <= maxHintsKept {
		t.Error("the route is no test")
	}
}

type unableToExamine struct{ levels.Solver }

func (unableToExamine) Examine(context.Context, games.State) (none levels.Loss, lost bool) {
	return none, false
}

func TestALossIsProvedOnceAndARefusalIsNoAlarm(t *testing.T) {
	level, payer := levelOf("######\n#@$  #\n#   .#\n######\n"), &account{refusal: ErrBusy}
	adviser, ctx := NewPool().Adviser(level), WithPayer(t.Context(), payer)
	if _, lost := adviser.Examine(ctx, level.Board.Start()); lost {
		t.Error("a search that was refused raised the alarm")
	}
	payer.refusal = nil
	for range 2 {
		if _, lost := adviser.Examine(ctx, level.Board.Start()); !lost {
			t.Error("the loss was not found")
		}
		adviser.solver = unableToExamine{adviser.solver}
	}
}

func TestRoutesAreCountedOnce(t *testing.T) {
	pool, level, payer := NewPool(), levelOf("M..\n.#.\n..G\n"), &account{}
	for range 2 {
		got := must(pool.CountRoutes(WithPayer(t.Context(), payer), level))
		if got.Routes.Int64() != 2 || payer.searches != 1 {
			t.Errorf("%v routes, after %d searches", got.Routes, payer.searches)
		}
	}
}

type parList []Par

func (l *parList) Pars(context.Context) ([]Par, error) { return *l, nil }

func (l *parList) AddPar(_ context.Context, par Par) error {
	*l = append(*l, par)
	return nil
}

func TestAParIsProvedWhenThePoolIsIdleAndOutlastsARestart(t *testing.T) {
	ctx, pool, level, store := t.Context(), NewPool(), levelOf(corridor), &parList{}
	box := outbox.New(nil, slog.New(slog.DiscardHandler))
	pars := must(OpenPars(ctx, pool, store, box))
	must(0, pool.Slowly(ctx, func() { pars.Settle(ctx, level) }))
	busy := pars.Of(level.Info)
	pars.Settle(ctx, level)
	idle := pars.Of(level.Info)
	must(0, box.Close(ctx, t.TempDir()))
	later := must(OpenPars(ctx, NewPool(), store, outbox.New(nil, nil))).Of(level.Info)
	if busy != 0 || idle != 5 || later != 5 {
		t.Errorf("the par was %d, %d and %d, want 0, 5 and 5", busy, idle, later)
	}
}
