package routes_test

import (
	"math/rand/v2"
	"slices"
	"testing"

	"ssh-arcade/games/grid"
	"ssh-arcade/games/maze"
	"ssh-arcade/games/maze/routes"
)

func list(level *maze.Level, limit int) []string {
	var listed []string
	for lister := routes.NewLister(level); len(listed) < limit; {
		route, ok := lister.Next()
		if !ok {
			break
		}
		listed = append(listed, route)
	}
	return listed
}

func TestListerEqualsBruteForceAndGivesShortRoutesFirst(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 1))
	for range 300 {
		level := randomMaze(t, random)
		want := bruteForce(level)
		got := list(level, len(want)+1)
		if shortest, ok := level.Shortest(); ok && got[0] != shortest {
			t.Fatalf("the first route is %s, not %s, in\n%s", got[0], shortest, level.Text())
		}
		if !slices.IsSortedFunc(got[:min(len(got), 5000)], func(a, b string) int { return len(a) - len(b) }) {
			t.Fatalf("routes are not in order of length in\n%s", level.Text())
		}
		slices.Sort(got)
		slices.Sort(want)
		if !slices.Equal(got, want) {
			t.Fatalf("listed %d routes, and brute force other %d, in\n%s", len(got), len(want), level.Text())
		}
	}
}

// A 6x5 grid has more routes than the lister keeps in order.
func TestListerMissesNothingOnceItStopsSorting(t *testing.T) {
	const all = 79_384
	listed := list(cornerToCorner(t, grid.New(6, 5, grid.Floor)), all+1)
	slices.Sort(listed)
	if distinct := len(slices.Compact(listed)); len(listed) != all || distinct != all {
		t.Errorf("listed %d routes, %d of them distinct; want %d", len(listed), distinct, all)
	}
}

// trap has two routes, past an open field that plain backtracking never leaves.
func trap(tb testing.TB) *maze.Level {
	tb.Helper()
	tiles := grid.New(grid.MaxSide, grid.MaxSide, grid.Floor)
	for x := 1; x < grid.MaxSide; x++ {
		tiles.Set(grid.Point{X: x, Y: 2}, grid.Wall)
	}
	tiles.Set(grid.Point{X: 2, Y: 0}, grid.Wall)
	tiles.Set(grid.Point{X: 2, Y: 1}, grid.Wall)
	return between(tb, tiles, grid.Point{X: 0, Y: 1}, grid.Point{X: 1, Y: 0})
}

func TestListerKeepsOutOfHopelessBranches(t *testing.T) {
	lister := routes.NewLister(trap(t))
	for _, want := range []string{"ur", "ru", "", ""} {
		if route, ok := lister.Next(); route != want || ok != (want != "") {
			t.Fatalf("Next() = %q, %v; want %q", route, ok, want)
		}
	}
}

func TestListerOnTheLargestOpenGrid(t *testing.T) {
	level := openGrid(t, grid.MaxSide)
	seen := map[string]bool{}
	for _, route := range list(level, 20) {
		checkRoute(t, level, route)
		if len(route) != 2*(grid.MaxSide-1) {
			t.Errorf("an early route has %d steps", len(route))
		}
		seen[route] = true
	}
	if len(seen) != 20 {
		t.Errorf("got %d distinct routes of 20", len(seen))
	}
}

func BenchmarkFirstRouteOpen255(b *testing.B) {
	level := openGrid(b, grid.MaxSide)
	for b.Loop() {
		routes.NewLister(level).Next()
	}
}

func BenchmarkNextRouteOpen255(b *testing.B) {
	lister := routes.NewLister(openGrid(b, grid.MaxSide))
	for b.Loop() {
		lister.Next()
	}
}
