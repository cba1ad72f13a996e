package solver_test

import (
	"testing"
	"unicode"

	"ssh-arcade/games"
	"ssh-arcade/games/grid"
	"ssh-arcade/games/sokoban"
	"ssh-arcade/games/sokoban/solver"
)

var goals = []solver.Goal{solver.Any, solver.FewestMoves, solver.FewestPushes}

// checkRoute fails unless a result's route wins, as spelled and as counted.
func checkRoute(t *testing.T, from *sokoban.State, result solver.Result) {
	t.Helper()
	state, pushes := games.State(from), 0
	for i, letter := range result.Route {
		d, _ := grid.DirOf(letter)
		next, outcome := state.Step(d)
		if state.Won() || outcome == games.Blocked || (outcome == games.Pushed) != unicode.IsUpper(letter) {
			t.Fatalf("move %d of %s is wrong from%s", i+1, result.Route, picture(from))
		}
		state = next
		if outcome == games.Pushed {
			pushes++
		}
	}
	if result.Verdict != solver.Solved || !state.Won() || result.Moves != len(result.Route) || result.Pushes != pushes {
		t.Fatalf("%+v is no win in %d pushes from%s", result, pushes, picture(from))
	}
}

// sample returns the start and a spread of other positions, won and lost alike.
func sample(all space) []*vertex {
	var winnable, lost []*vertex
	for _, v := range all {
		if v.lost() {
			lost = append(lost, v)
		} else {
			winnable = append(winnable, v)
		}
	}
	var chosen []*vertex
	for _, group := range [][]*vertex{winnable, lost} {
		for i := 0; i < len(group); i += 1 + len(group)/8 {
			chosen = append(chosen, group[i])
		}
	}
	return chosen
}

func TestSolveAgreesWithBruteForce(t *testing.T) {
	for all := range randomSpaces(1, 600) {
		for _, v := range sample(all) {
			for _, goal := range goals {
				checkAgainst(t, v, goal, solver.Solve(t.Context(), v.state, solver.Options{Goal: goal}))
			}
			// A further core runs a variant, in which relays do nearly all the work.
			for variant := 0; variant < 2 && !v.state.Won(); variant++ {
				checkAgainst(t, v, solver.Any, solver.Explore(t.Context(), v.state, solver.Options{}, variant))
			}
		}
	}
}

// A search that is cut short may know nothing, but must claim nothing false.
func TestLimitsNeverChangeAVerdict(t *testing.T) {
	for all := range randomSpaces(2, 80) {
		for _, goal := range goals {
			for n := 1; n < 20; n++ {
				for _, options := range []solver.Options{{MaxNodes: n}, {MaxMemory: n * n * 400}} {
					options.Goal = goal
					if result := solver.Solve(t.Context(), all[0].state, options); result.Verdict != solver.Unknown {
						checkAgainst(t, all[0], goal, result)
					}
					result := solver.Explore(t.Context(), all[0].state, options, n%2)
					if result.Verdict != solver.Unknown {
						checkAgainst(t, all[0], solver.Any, result)
					}
				}
			}
		}
	}
}

func checkAgainst(t *testing.T, v *vertex, goal solver.Goal, result solver.Result) {
	t.Helper()
	if v.lost() {
		if result.Verdict != solver.Unsolvable {
			t.Fatalf("goal %d: %+v, but there is no win from%s", goal, result, picture(v.state))
		}
		return
	}
	checkRoute(t, v.state, result)
	if goal == solver.FewestMoves && result.Moves != v.moves ||
		goal == solver.FewestPushes && result.Pushes != v.pushes || result.Optimal != (goal != solver.Any) {
		t.Fatalf("goal %d: %+v, but the best are %d moves and %d pushes from%s",
			goal, result, v.moves, v.pushes, picture(v.state))
	}
}

func TestQuickTestsRaiseNoFalseAlarm(t *testing.T) {
	for all := range randomSpaces(3, 600) {
		judge := solver.NewJudge(all[0].state.Level())
		for _, test := range []func(*sokoban.State) (solver.Loss, bool){judge.Glance, judge.Inspector()} {
			for _, v := range all {
				if v.lost() {
					continue
				}
				if loss, lost := test(v.state); lost {
					t.Fatalf("false alarm %+v at%s", loss, picture(v.state))
				}
			}
		}
	}
}

func TestExamineCatchesFatalPushes(t *testing.T) {
	var tally fatalTally
	for all := range randomSpaces(4, 300) {
		tally.judge(t, all)
	}
	tally.check(t)
}

// fatalTally counts the positions that a push makes lost, by the cause given.
type fatalTally struct {
	fatal  int
	caught map[solver.Cause]int
}

// judge examines every position that a push leads to from a winnable one.
func (f *fatalTally) judge(t *testing.T, all space) {
	t.Helper()
	if f.caught == nil {
		f.caught = map[solver.Cause]int{}
	}
	judge := solver.NewJudge(all[0].state.Level())
	for _, v := range all {
		for _, e := range v.before {
			if !e.push || e.from.lost() {
				continue
			}
			loss, lost := judge.Examine(t.Context(), v.state)
			if lost && !v.lost() {
				t.Fatalf("false alarm %+v at%s", loss, picture(v.state))
			}
			if v.lost() {
				f.fatal++
			}
			if lost {
				f.caught[loss.Cause]++
			}
		}
	}
}

func (f *fatalTally) check(t *testing.T) {
	t.Helper()
	caught := 0
	for _, count := range f.caught {
		caught += count
	}
	t.Logf("caught %d of %d fatal pushes: %v", caught, f.fatal, f.caught)
	if f.fatal == 0 || caught*100 < f.fatal*98 {
		t.Error("want at least 98%")
	}
}
