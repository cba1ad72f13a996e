package solver_test

import (
	"testing"

	"ssh-arcade/games/sokoban/solver"
)

// crowded is easy to leave, and hard to arrive at, from either end.
const crowded = `
###############
#@            #
# $.$.$.$.$.$ #
# .$.$.$.$.$. #
# $.$.$.$.$.$ #
# .$.$.$.$.$. #
# $.$.$.$.$.$ #
# .$.$.$.$.$. #
#             #
###############`

func TestSolveMeetsBetweenCrowdedEnds(t *testing.T) {
	from := start(parse(t, crowded))
	result := solver.Solve(t.Context(), from, solver.Options{MaxNodes: 20_000})
	t.Logf("%d nodes", result.Nodes)
	checkRoute(t, from, result)
}

func TestSeveralCoresAgreeWithBruteForce(t *testing.T) {
	for all := range randomSpaces(8, 40) {
		for _, v := range sample(all) {
			checkAgainst(t, v, solver.Any, solver.Solve(t.Context(), v.state, solver.Options{Cores: 3}))
		}
	}
	from := start(parse(t, warehouse))
	checkRoute(t, from, solver.Solve(t.Context(), from, solver.Options{Cores: 3}))
}

func TestSeveralCoresCountTheirNodesTogether(t *testing.T) {
	options := solver.Options{Cores: 3, MaxNodes: 10}
	result := solver.Solve(t.Context(), start(parse(t, warehouse)), options)
	if result.Verdict != solver.Unknown || result.Nodes != 30 {
		t.Errorf("got %+v, want unknown after 30 nodes", result)
	}
}
