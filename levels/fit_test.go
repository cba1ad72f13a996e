package levels_test

import (
	"errors"
	"math/rand/v2"
	"strings"
	"testing"

	"ssh-arcade/games"
	"ssh-arcade/games/grid"
	"ssh-arcade/games/sokoban"
	"ssh-arcade/levels"
	"ssh-arcade/levels/internal/fixture"
)

func parseWarehouse(t *testing.T, text string) *sokoban.Level {
	t.Helper()
	level, err := sokoban.Parse(text)
	if err != nil {
		t.Fatal(err)
	}
	return level
}

// wandered returns the level with its player a few steps on.
func wandered(r *rand.Rand, level *sokoban.Level) *grid.Grid {
	state := level.Start()
	for range r.IntN(12) {
		if next, outcome := state.Step(grid.Dir(r.IntN(4))); outcome == games.Walked {
			state = next
		}
	}
	tiles := level.Grid()
	for p := range tiles.All {
		tiles.Set(p, state.Tile(p))
	}
	return tiles
}

func TestARouteIsCarriedFromAnyCopy(t *testing.T) {
	r := rand.New(rand.NewPCG(3, 4))
	const symmetric, stuck = "#######\n#.$@$.#\n#     #\n#######\n", "######\n#*   #\n#@ $.#\n######\n"
	for _, text := range []string{fixture.Easy, fixture.Hard, symmetric, stuck} {
		level := parseWarehouse(t, text)
		for way := range 24 {
			copied, err := sokoban.New(wandered(r, level).Symmetries()[way%8])
			if err != nil {
				t.Fatal(err)
			}
			theirs, _ := levels.Sokoban.NewSolver(copied).Solve(t.Context(), copied.Start(), true, 1<<24)
			fit, fits := levels.FitOf(level, levels.ShapeOf(copied))
			if !fits {
				t.Fatalf("no fit for\n%s", copied.Text())
			}
			route, score, err := fit.Carry(theirs)
			attempt, illegal := games.Follow(level, route)
			if errors.Join(err, illegal) != nil || !attempt.State().Won() || attempt.Score() != score {
				t.Fatalf("%s became %s (%v, %v, %v) from\n%s", theirs, route, score, err, illegal, copied.Text())
			}
		}
	}
}

func TestAnotherStartTakesTheShortestWalkToTheFirstPush(t *testing.T) {
	fit, _ := levels.FitOf(parseWarehouse(t, "#######\n#  @$.#\n#######\n"),
		levels.ShapeOf(parseWarehouse(t, "#######\n#.$  @#\n#######\n")))
	route, _, err := fit.Carry("llL")
	if route != "r" || err != nil {
		t.Errorf("got %q, %v", route, err)
	}
	_, _, err = fit.Carry("lu")
	if err == nil || !strings.Contains(err.Error(), "move 2 (u) is blocked") {
		t.Errorf("got %v", err)
	}
}

func TestAStartBehindABoxDoesNotFit(t *testing.T) {
	level, other := parseWarehouse(t, "#######\n#@$ . #\n#######\n"), parseWarehouse(t, "#######\n# $@. #\n#######\n")
	if _, fits := levels.FitOf(level, levels.ShapeOf(other)); fits {
		t.Error("it fits")
	}
}
