package solver_test

import (
	"context"
	"runtime"
	"testing"

	"ssh-arcade/games"
	"ssh-arcade/games/grid"
	"ssh-arcade/games/sokoban"
	"ssh-arcade/games/sokoban/solver"
)

// warehouse is beyond the opening search, and has a room to pack in order.
const warehouse = `
################
#    #     #   #
# $  $  $  # $ #
#  #### ##   $ #
# $#     #   ###
#  # $ $   #  #
## ## ## # # ##
#  @         #
#  ####### ###
####....    #
   #....    #
   #        #
   ##########`

func parse(tb testing.TB, text string) *sokoban.Level {
	tb.Helper()
	text += "\n"
	level, err := sokoban.Parse(text)
	if err != nil {
		tb.Fatalf("%v in\n%s", err, text)
	}
	return level
}

// hall returns an open square room, with boxes spread over the top half and
// their goals over the bottom.
func hall(tb testing.TB, side, boxes int) *sokoban.Level {
	tb.Helper()
	tiles := grid.New(side, side, grid.Wall)
	for p := range tiles.All {
		if min(p.X, p.Y) > 0 && max(p.X, p.Y) < side-1 {
			tiles.Set(p, grid.Floor)
		}
	}
	tiles.Set(grid.Point{X: 1, Y: 1}, grid.Player)
	for i, across := 0, side/2-2; i < boxes; i++ {
		x, y := 2+2*(i%across), 2+2*(i/across)
		tiles.Set(grid.Point{X: x, Y: y}, grid.Box)
		tiles.Set(grid.Point{X: side - 1 - x, Y: side - 1 - y}, grid.Goal)
	}
	level, err := sokoban.New(tiles)
	if err != nil {
		tb.Fatal(err)
	}
	return level
}

func TestSolveSpecialStarts(t *testing.T) {
	for name, c := range map[string]struct {
		level string
		moves int // 0 if there is no win
	}{
		"one push":                 {"#####\n#@$.#\n#####", 1},
		"home, and can come back":  {"#######\n#     #\n# @*  #\n#     #\n#######", 6},
		"home, and cannot move":    {"####\n#@*#\n####", 0},
		"home, and cannot return":  {"#####\n#@* #\n#####", 0},
		"decoration":               {"#######\n#@$.#*#\n#######", 1},
		"walled in by fixed boxes": {"###**\n#@ **\n#$ ##\n#. #\n####", 1},
	} {
		t.Run(name, func(t *testing.T) {
			level := parse(t, c.level)
			for _, goal := range goals {
				result := solver.Solve(t.Context(), start(level), solver.Options{Goal: goal})
				if c.moves == 0 {
					if result.Verdict != solver.Unsolvable {
						t.Errorf("goal %d: got %+v, want unsolvable", goal, result)
					}
					continue
				}
				attempt, err := games.Follow(level, result.Route)
				if err != nil || !attempt.State().Won() || result.Moves != c.moves {
					t.Errorf("goal %d: got %+v (%v), want a win in %d moves", goal, result, err, c.moves)
				}
			}
		})
	}
}

func TestSolveIsRepeatable(t *testing.T) {
	from, options := start(parse(t, warehouse)), solver.Options{MaxNodes: 20_000}
	first := solver.Solve(t.Context(), from, options)
	checkRoute(t, from, first)
	if second := solver.Solve(t.Context(), from, options); second != first {
		t.Errorf("got %+v, then %+v", first, second)
	}
}

func TestRouteHasNoDetours(t *testing.T) {
	from := start(hall(t, 13, 6))
	best := solver.Solve(t.Context(), from, solver.Options{Goal: solver.FewestPushes})
	got := solver.Explore(t.Context(), from, solver.Options{}, 0)
	checkRoute(t, from, got)
	if got.Pushes > best.Pushes*11/10 {
		t.Errorf("got %d pushes where %d will do", got.Pushes, best.Pushes)
	}
}

func TestSolveKeepsToMaxNodes(t *testing.T) {
	for _, goal := range goals {
		result := solver.Solve(t.Context(), start(parse(t, warehouse)), solver.Options{Goal: goal, MaxNodes: 10})
		if want := (solver.Result{Verdict: solver.Unknown, Nodes: 10}); result != want {
			t.Errorf("goal %d: got %+v, want %+v", goal, result, want)
		}
	}
}

func TestSolveKeepsToMaxMemory(t *testing.T) {
	const limit = 4 << 20
	for _, level := range []*sokoban.Level{hall(t, 41, 150), hall(t, 255, 20), hall(t, 255, 7000)} {
		var before, after runtime.MemStats
		runtime.ReadMemStats(&before)
		result := solver.Solve(t.Context(), start(level), solver.Options{Goal: solver.FewestMoves, MaxMemory: limit})
		runtime.ReadMemStats(&after)
		// This counts garbage too, and the board itself.
		if took := after.TotalAlloc - before.TotalAlloc; result.Verdict != solver.Unknown || took > 2*limit {
			t.Errorf("%s after allocating %d bytes, want unknown within %d", result.Verdict, took, 2*limit)
		}
	}
}

func TestSolveCrossesTheLargestBoard(t *testing.T) {
	from := start(hall(t, grid.MaxSide, 1))
	checkRoute(t, from, solver.Solve(t.Context(), from, solver.Options{}))
}

func TestCancelledSearchClaimsNothing(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	level := parse(t, warehouse)
	for _, goal := range goals {
		result := solver.Solve(ctx, start(level), solver.Options{Goal: goal})
		if result != (solver.Result{Verdict: solver.Unknown}) {
			t.Errorf("goal %d: got %+v", goal, result)
		}
	}
	if loss, lost := solver.NewJudge(level).Examine(ctx, start(level)); lost {
		t.Errorf("got %+v", loss)
	}
}
