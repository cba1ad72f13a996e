package sokoban_test

import (
	"errors"
	"math/rand/v2"
	"strings"
	"testing"

	"ssh-arcade/games"
	"ssh-arcade/games/grid"
	"ssh-arcade/games/sokoban"
)

// randomRoom has walls and up to three boxes here and there. It may be no legal level.
func randomRoom(random *rand.Rand) (*sokoban.Level, error) {
	tiles := grid.New(5+random.IntN(6), 5+random.IntN(5), grid.Floor)
	walls := random.Float64() * 0.35
	for p := range tiles.All {
		if tiles.OnEdge(p) || random.Float64() < walls {
			tiles.Set(p, grid.Wall)
		}
	}
	pieces := []grid.Tile{grid.Player, grid.Box, grid.Goal, grid.BoxOnGoal, grid.Box, grid.Goal}
	free := tiles.Find(grid.Floor)
	for i, at := range random.Perm(len(free))[:min(len(free), []int{3, 4, 6}[random.IntN(3)])] {
		tiles.Set(free[at], pieces[i])
	}
	return sokoban.New(tiles)
}

// bruteForce plays every step that moves no other box, until no score to any position gets better.
func bruteForce(start games.State, box grid.Point) map[grid.Point]games.Score {
	type node struct {
		state games.State
		box   grid.Point
		score games.Score
	}
	less := func(a, b games.Score) bool { return a.Pushes < b.Pushes || a.Pushes == b.Pushes && a.Moves < b.Moves }
	seen, best := map[[2]grid.Point]games.Score{}, map[grid.Point]games.Score{}
	for queue := []node{{start, box, games.Score{}}}; len(queue) > 0; queue = queue[1:] {
		n := queue[0]
		key := [2]grid.Point{n.state.Player(), n.box}
		if old, was := seen[key]; was && !less(n.score, old) {
			continue
		}
		seen[key] = n.score
		if old, was := best[n.box]; n.box != box && (!was || less(n.score, old)) {
			best[n.box] = n.score
		}
		for _, d := range grid.Dirs() {
			state, outcome := n.state.Step(d)
			next := node{state, n.box, games.Score{Moves: n.score.Moves + 1, Pushes: n.score.Pushes}}
			if n.state.Won() || outcome == games.Blocked || outcome == games.Pushed && state.Player() != n.box {
				continue
			}
			if outcome == games.Pushed {
				next.box, next.score.Pushes = n.box.Step(d), n.score.Pushes+1
			}
			queue = append(queue, next)
		}
	}
	return best
}

func TestReachAndRoutesAgreeWithBruteForce(t *testing.T) {
	routes := 0
	for seed := range uint64(1500) {
		level, err := randomRoom(rand.New(rand.NewPCG(seed, 16)))
		if err != nil {
			continue
		}
		start := level.Start().(*sokoban.State)
		for _, box := range start.Boxes() {
			reach, best := start.Reach(box), bruteForce(start, box)
			if reach.Count() != len(best) {
				t.Fatalf("the box at %v reaches %d squares, want %d:\n%s", box, reach.Count(), len(best), level.Text())
			}
			for to, want := range best {
				steps, err := reach.Route(to)
				got, illegal := games.Follow(level, grid.Letters(steps))
				if errors.Join(err, illegal) != nil || got.Score() != want || !got.State().(*sokoban.State).HasBox(to) {
					t.Fatalf("%v to %v: %q, %v, want %+v:\n%s", box, to, got.Log().Route(), err, want, level.Text())
				}
				routes++
			}
		}
	}
	if routes < 10_000 {
		t.Errorf("only %d routes were checked", routes)
	}
}

func largestHall(tb testing.TB) *sokoban.State {
	wall, row := strings.Repeat("#", grid.MaxSide)+"\n", func(start string) string {
		return "#" + start + strings.Repeat(" ", grid.MaxSide-2-len(start)) + "#\n"
	}
	level, err := sokoban.Parse(wall + row("@.") + row(" $") + strings.Repeat(row(""), grid.MaxSide-4) + wall)
	if err != nil {
		tb.Fatal(err)
	}
	return level.Start().(*sokoban.State)
}

func TestABoxCrossesTheLargestHall(t *testing.T) {
	reach := largestHall(t).Reach(grid.Point{X: 2, Y: 2})
	steps, err := reach.Route(grid.Point{X: 253, Y: 253})
	if want := 1 + 251 + 2 + 251; err != nil || len(steps) != want {
		t.Errorf("%d steps, %v; want %d", len(steps), err, want)
	}
	if _, err := reach.Route(grid.Point{X: -1}); !errors.Is(err, sokoban.ErrOutOfReach) {
		t.Errorf("off the board: %v", err)
	}
}

func BenchmarkAcrossTheLargestHall(b *testing.B) {
	for start := largestHall(b); b.Loop(); {
		_, _ = start.Reach(grid.Point{X: 2, Y: 2}).Route(grid.Point{X: 253, Y: 253})
	}
}

func TestALineIsRejoinedWhereTheBoxesStandAlike(t *testing.T) {
	level, err := sokoban.Parse("#######\n#     #\n#@$  .#\n# $ . #\n#     #\n#######\n")
	if err != nil {
		t.Fatal(err)
	}
	after := func(route string) *games.Attempt {
		attempt, err := games.Follow(level, route)
		if err != nil {
			t.Fatal(err)
		}
		return attempt
	}
	line := sokoban.NewLine(level, after("RRRllldRR").Log())
	for route, want := range map[string]struct {
		walk  string
		moves int
		found bool
	}{"": {"", 0, true}, "Ru": {"d", 1, true}, "RRRl": {"lld", 7, true}, "dR": {}} {
		walk, moves, found := line.Rejoin(after(route).State().(*sokoban.State))
		if grid.Letters(walk) != want.walk || moves != want.moves || found != want.found {
			t.Errorf("after %q: %q, %d, %v", route, grid.Letters(walk), moves, found)
		}
	}
	want := "#######\n#     #\n#   @*#\n# $ . #\n#     #\n#######\n"
	if got := after("RRR").State().(*sokoban.State).Text(); got != want {
		t.Errorf("the position is\n%s", got)
	}
}
