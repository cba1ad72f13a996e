package levels_test

import (
	"testing"

	"ssh-arcade/games/sokoban"
	"ssh-arcade/games/sokoban/solver"
	"ssh-arcade/levels"
	"ssh-arcade/levels/internal/sokobanpack/quality"
	"ssh-arcade/levels/levelfile"
)

// warehouse is a built-in Sokoban level with its saved route.
type warehouse struct {
	levels.Info
	board *sokoban.Level
	route string
}

func warehouses(t *testing.T) []warehouse {
	t.Helper()
	catalog, _ := open(t)
	var all []warehouse
	for _, pack := range catalog.Packs() {
		if pack.Game != levels.Sokoban {
			continue
		}
		file, err := levelfile.ReadFile("packs/" + pack.Name + ".txt")
		if err != nil {
			t.Fatal(err)
		}
		for _, entry := range file.Levels {
			level := load(t, catalog, id(pack.Name, entry.Number))
			all = append(all, warehouse{level.Info, level.Board.(*sokoban.Level), entry.Route})
		}
	}
	return all
}

func (w warehouse) ours() bool { return w.Author == "SSH Arcade" }

// sampled picks the levels that the slow checks look at under -short.
func (w warehouse) sampled() bool { return !testing.Short() || w.ID.Number%12 == 2 }

// introductory levels teach the keys, and may be as simple as they like.
func (w warehouse) introductory() bool { return w.ID.Pack == "tutorial" && w.ID.Number <= 3 }

func TestEveryProvedParIsTheFewestMoves(t *testing.T) {
	for _, w := range warehouses(t) {
		if !w.sampled() || !w.ParProved {
			continue
		}
		result := solver.Solve(t.Context(), w.board.Start().(*sokoban.State), solver.Options{Goal: solver.FewestMoves})
		if !result.Optimal || result.Moves != w.Par {
			t.Errorf("%s has par %d; the solver says %s in %d moves", w.ID, w.Par, result.Verdict, result.Moves)
		}
	}
}

func TestOurLevelsArePuzzles(t *testing.T) {
	count := 0
	for _, w := range warehouses(t) {
		if !w.ours() || w.introductory() || w.roomy() {
			continue
		}
		count++
		if figures, err := quality.Measure(w.board, w.route); err != nil || !figures.Good() {
			t.Errorf("%s has %+v (error: %v)", w.ID, figures, err)
		}
		if w.sampled() && straightHome(w.board) {
			t.Errorf("%s falls to taking the boxes home one by one", w.ID)
		}
		if w.Width > 13 || w.Height > 9 {
			t.Errorf("%s is %dx%d, too large for the medium sprites", w.ID, w.Width, w.Height)
		}
	}
	if count < 100 {
		t.Errorf("there are only %d levels", count)
	}
}

func TestNoTwoWarehousesAreAlike(t *testing.T) {
	all := warehouses(t)
	for i, a := range all {
		for _, b := range all[:i] {
			if a.Title == b.Title || a.sampled() && quality.Alike(a.board, b.board) {
				t.Errorf("%s (%s) is like %s (%s)", a.ID, a.Title, b.ID, b.Title)
			}
		}
	}
}

func TestPacksGrowHarder(t *testing.T) {
	var order []string
	stints := map[string][]int{}
	for _, w := range warehouses(t) {
		if !w.ours() || w.roomy() {
			continue
		}
		figures, err := quality.Measure(w.board, w.route)
		if err != nil {
			t.Fatal(err)
		}
		if w.ID.Number == 1 {
			order = append(order, w.ID.Pack)
		}
		stints[w.ID.Pack] = append(stints[w.ID.Pack], figures.Stints)
	}
	before := 0.0
	for _, pack := range order {
		middle := len(stints[pack]) / 2
		for i, half := range [][]int{stints[pack][:middle], stints[pack][middle:]} {
			sum := 0
			for _, n := range half {
				sum += n
			}
			mean := float64(sum) / float64(len(half))
			if mean <= before {
				t.Errorf("half %d of %s averages %.1f stints, after %.1f", i+1, pack, mean, before)
			}
			before = mean
		}
	}
}
