package routes_test

import (
	"math/rand/v2"
	"slices"
	"testing"

	"ssh-arcade/games/grid"
	"ssh-arcade/games/maze/routes"
)

func TestSearchTriesEastSouthWestNorth(t *testing.T) {
	search := routes.NewSearch(parse(t, "#G#\n.M.\n#.#\n"))
	var walks []string
	for search.Step() {
		walks = append(walks, search.Route())
	}
	if want := []string{"r", "", "d", "", "l", "", "u"}; !slices.Equal(walks, want) {
		t.Errorf("walks = %q, want %q", walks, want)
	}
	if !search.Found() || search.Steps() != 7 || search.ExploredCount() != 5 {
		t.Errorf("found %v after %d steps over %d squares", search.Found(), search.Steps(), search.ExploredCount())
	}
	if east := (grid.Point{X: 2, Y: 1}); !search.Explored(east) || search.OnRoute(east) {
		t.Error("a dead end should be explored and off the route")
	}
	if outside := (grid.Point{X: -1, Y: 9}); search.Explored(outside) || search.OnRoute(outside) {
		t.Error("a square off the board is marked")
	}
}

func TestSearchAgreesWithItselfAndWithShortest(t *testing.T) {
	random := rand.New(rand.NewPCG(3, 3))
	for range 300 {
		level := randomMaze(t, random)
		search := routes.NewSearch(level)
		stood := map[grid.Point]bool{}
		for more := true; more; more = search.Step() {
			stood[search.Head()] = true
			onRoute := squaresOf(t, level, search.Route())
			for p := range level.Grid().All {
				if search.OnRoute(p) != onRoute[p] || search.Explored(p) != stood[p] {
					t.Fatalf("after %d steps %v is marked wrongly in\n%s", search.Steps(), p, level.Text())
				}
			}
		}
		_, solvable := level.Shortest()
		if !search.Done() || search.Found() != solvable || search.ExploredCount() != len(stood) {
			t.Fatalf("done %v, found %v, explored %d in\n%s", search.Done(), search.Found(), search.ExploredCount(), level.Text())
		}
		// Each explored square took a step in, and each one off the route a step out.
		if want := 2*(len(stood)-1) - len(search.Route()); search.Steps() != want {
			t.Fatalf("Steps() = %d, want %d", search.Steps(), want)
		}
		if solvable {
			checkRoute(t, level, search.Route())
		}
	}
}
