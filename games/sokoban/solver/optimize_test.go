package solver_test

import (
	"context"
	"errors"
	"math/rand/v2"
	"runtime"
	"strings"
	"testing"

	"ssh-arcade/games"
	"ssh-arcade/games/grid"
	"ssh-arcade/games/sokoban"
	"ssh-arcade/games/sokoban/solver"
	"ssh-arcade/games/sokoban/solver/optimize"
)

// ramble wanders at random for as long as the level can still be won, and then wins it.
func ramble(t *testing.T, r *rand.Rand, level *sokoban.Level) string {
	t.Helper()
	var route []byte
	state := start(level)
	for range r.IntN(150) {
		d := grid.Dir(r.IntN(4))
		next, outcome := state.Step(d)
		if outcome == games.Walked || outcome == games.Pushed && !next.Won() &&
			solver.Solve(t.Context(), next.(*sokoban.State), solver.Options{}).Verdict == solver.Solved {
			state, route = next.(*sokoban.State), append(route, d.Letter())
		}
	}
	return string(route) + solver.Solve(t.Context(), state, solver.Options{}).Route
}

// improve fails the test unless the route that comes back wins, is counted truly and is no worse.
func improve(
	ctx context.Context, tb testing.TB, level *sokoban.Level, route string, o optimize.Options,
) optimize.Result {
	tb.Helper()
	result, err := optimize.Improve(ctx, level, route, o)
	if err != nil {
		tb.Fatalf("%v: %s%s", err, route, picture(start(level)))
	}
	given, _ := games.Follow(level, route)
	got, err := games.Follow(level, result.Route)
	if err != nil || !got.State().Won() || got.Score() != (games.Score{Moves: result.Moves, Pushes: result.Pushes}) {
		tb.Fatalf("%+v plays as %+v, %v%s", result, got.Score(), err, picture(start(level)))
	}
	first, second := result.Moves-given.Score().Moves, result.Pushes-given.Score().Pushes
	if o.By == games.ByPushes {
		first, second = second, first
	}
	if first > 0 || first == 0 && second > 0 {
		tb.Fatalf("by %s, %+v is worse than %s%s", o.By, result, route, picture(start(level)))
	}
	return result
}

func TestOptimizerIsNeverWorseWhereverItStops(t *testing.T) {
	r := rand.New(rand.NewPCG(11, 0))
	tried, best := 0, 0
	for all := range randomSpaces(12, 400) {
		if all[0].lost() {
			continue
		}
		level := all[0].state.Level()
		route := ramble(t, r, level)
		for by, fewest := range map[games.Metric]int{games.ByMoves: all[0].moves, games.ByPushes: all[0].pushes} {
			for work := 1; work < 100_000; work *= 5 {
				improve(t.Context(), t, level, route, optimize.Options{By: by, MaxWork: work})
				improve(t.Context(), t, level, route, optimize.Options{By: by, MaxMemory: work})
			}
			result := improve(t.Context(), t, level, route, optimize.Options{By: by})
			tried++
			if (games.Score{Moves: result.Moves, Pushes: result.Pushes}).Value(by) == fewest {
				best++
			}
		}
	}
	t.Logf("%d of %d routes became the best possible", best, tried)
	if 100*best < 97*tried || tried == 0 {
		t.Error("want 97% on levels so small")
	}
}

// storeroom has too many positions for the optimiser ever to run out.
func storeroom(t *testing.T) (*sokoban.Level, string) {
	t.Helper()
	level, err := sokoban.Parse("############\n#@         #\n" + strings.Repeat("#  $   $ ..#\n#          #\n", 4) +
		"############\n")
	if err != nil {
		t.Fatal(err)
	}
	return level, solver.Solve(t.Context(), start(level), solver.Options{}).Route
}

func TestOptimizerRepeatsItselfAndKeepsWhatItHadWhenCancelled(t *testing.T) {
	level, route := storeroom(t)
	route = "rlrl" + route
	options := optimize.Options{MaxWork: 3_000_000}
	if a, b := improve(t.Context(), t, level, route, options), improve(t.Context(), t, level, route, options); a != b {
		t.Errorf("the same work gave %+v and %+v", a, b)
	}
	ctx, cancel := context.WithCancel(t.Context())
	defer cancel()
	var told optimize.Result
	result := improve(ctx, t, level, route, optimize.Options{Progress: func(r optimize.Result) { told = r; cancel() }})
	if told.Moves == 0 || told.Moves >= len(route) || result.Moves > told.Moves {
		t.Errorf("from %d moves, it told of %d and returned %d", len(route), told.Moves, result.Moves)
	}
	improve(ctx, t, level, route, optimize.Options{})
}

func TestOptimizerShortensARouteOnTheLargestBoard(t *testing.T) {
	level := hall(t, 255, 1)
	route := solver.Solve(t.Context(), start(level), solver.Options{}).Route
	d, _ := grid.DirOf(rune(route[0]))
	pacing := strings.Repeat(string([]byte{d.Letter(), d.Opposite().Letter()}), 40_000)
	got := improve(t.Context(), t, level, pacing+route, optimize.Options{MaxWork: 5_000_000})
	if got.Moves > len(route) {
		t.Errorf("%d moves, want at most %d", got.Moves, len(route))
	}
}

// watching is a context that looks at the heap now and then as a search polls it.
type watching struct {
	context.Context
	polls int
	peak  uint64
}

func heapInUse() uint64 {
	var stats runtime.MemStats
	runtime.GC()
	runtime.ReadMemStats(&stats)
	return stats.HeapAlloc
}

func (w *watching) Err() error {
	w.polls++
	if w.polls%500 == 0 {
		w.peak = max(w.peak, heapInUse())
	}
	return w.Context.Err()
}

func TestOptimizerKeepsToItsMemory(t *testing.T) {
	const memory = 2 << 20
	level, route := storeroom(t)
	heapInUse() // the first collection only ages the solver's spare memory
	before, ctx := heapInUse(), &watching{Context: t.Context()}
	improve(ctx, t, level, route, optimize.Options{MaxMemory: memory})
	if ctx.peak == 0 || ctx.peak > before+memory {
		t.Errorf("the heap went from %d to %d bytes", before, ctx.peak)
	}
}

func TestOptimizerRefusesRoutesThatDoNotWin(t *testing.T) {
	level, err := sokoban.Parse("######\n#@ $.#\n######\n")
	if err != nil {
		t.Fatal(err)
	}
	for route, want := range map[string]error{
		"": optimize.ErrNoWin, "rl": optimize.ErrNoWin, "ru": games.ErrIllegal, "rx": games.ErrIllegal,
	} {
		if _, err := optimize.Improve(t.Context(), level, route, optimize.Options{}); !errors.Is(err, want) {
			t.Errorf("%q: got %v, want %v", route, err, want)
		}
	}
}
