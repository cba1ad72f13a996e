package maze_test

import (
	"crypto/sha256"
	"fmt"
	"strings"
	"testing"

	"ssh-arcade/games/grid"
	"ssh-arcade/games/maze"
	"ssh-arcade/games/maze/routes"
)

func generate(tb testing.TB, width, height int, seed uint64) *maze.Level {
	tb.Helper()
	level, err := maze.Generate(width, height, seed)
	if err != nil {
		tb.Fatal(err)
	}
	return level
}

// forManyMazes checks every small size from a least side, and some large ones.
func forManyMazes(t *testing.T, leastSide int, fault func(level *maze.Level, width, height int) string) {
	t.Helper()
	sizes := [][2]int{{39, 21}, {75, 45}, {leastSide, 255}, {255, leastSide}, {100, 101}}
	for width := leastSide; width <= 20; width++ {
		for height := leastSide; height <= 20; height++ {
			sizes = append(sizes, [2]int{width, height})
		}
	}
	for _, size := range sizes {
		for seed := range uint64(5) {
			level := generate(t, size[0], size[1], seed)
			if why := fault(level, size[0], size[1]); why != "" {
				t.Fatalf("%dx%d, seed %d: %s\n%s", size[0], size[1], seed, why, level.Text())
			}
		}
	}
}

func TestEveryMazeHasItsShapeAndAChoiceOfRoutes(t *testing.T) {
	forManyMazes(t, 5, func(level *maze.Level, width, height int) string {
		if w, h := level.Size(); w != width || h != height {
			return "wrong size"
		}
		if level.Mouse() != (grid.Point{X: width / 2, Y: height / 2}) || level.Granary() != (grid.Point{X: width - 2, Y: height - 2}) {
			return "the mouse or the granary is misplaced"
		}
		for p := range level.Grid().All {
			if level.Open(p) && (p.X%(width-1) == 0 || p.Y%(height-1) == 0) {
				return "the outer wall has a gap"
			}
		}
		lister := routes.NewLister(level)
		lister.Next()
		if _, second := lister.Next(); !second {
			return "fewer than two routes"
		}
		return ""
	})
}

func TestMazesWithRoomEnoughHaveNoPlazaOrLonePillar(t *testing.T) {
	forManyMazes(t, 7, func(level *maze.Level, _, _ int) string {
		for p := range level.Grid().All {
			up, right, down, left := p.Step(grid.Up), p.Step(grid.Right), p.Step(grid.Down), p.Step(grid.Left)
			switch corner := level.Open(right) && level.Open(down); {
			case corner && level.Open(p) && level.Open(right.Step(grid.Down)):
				return fmt.Sprint("a plaza at ", p)
			case corner && !level.Open(p) && level.Open(up) && level.Open(left):
				return fmt.Sprint("a lone pillar at ", p)
			}
		}
		return ""
	})
}

func TestShortestRouteIsADetour(t *testing.T) {
	for _, size := range [][2]int{{13, 7}, {19, 9}, {20, 12}, {39, 21}, {75, 45}} {
		for seed := range uint64(30) {
			level := generate(t, size[0], size[1], seed)
			straight := level.Granary().X - level.Mouse().X + level.Granary().Y - level.Mouse().Y
			if route, _ := level.Shortest(); len(route) < 2*straight {
				t.Errorf("%v, seed %d: %d steps for a distance of %d", size, seed, len(route), straight)
			}
		}
	}
}

// Players share seeds, and daily mazes are made from them on every node.
func TestSeedsArePinned(t *testing.T) {
	const want = "#############\n#...........#\n#.#.#######.#\n#.#...M.#...#\n#.#.###.#.###\n#.......#..G#\n#############\n"
	if got := generate(t, 13, 7, 1).Text(); got != want {
		t.Errorf("13x7 with seed 1 is\n%s", got)
	}
	for _, c := range []struct {
		width, height int
		seed          uint64
		digest        string
	}{
		{5, 5, 0, "408469f1a21d09eb"},
		{20, 10, 42, "5c52d5aee866a3f1"},
		{39, 21, 20261225, "9b663fad3421f3ec"},
		{255, 255, 1<<64 - 1, "2974fabc75a5b8fd"},
	} {
		sum := sha256.Sum256([]byte(generate(t, c.width, c.height, c.seed).Text()))
		if got := fmt.Sprintf("%x", sum[:8]); got != c.digest {
			t.Errorf("%dx%d with seed %d has digest %s, want %s", c.width, c.height, c.seed, got, c.digest)
		}
	}
}

func TestGenerateRefusesSizesOutOfRange(t *testing.T) {
	for _, size := range [][2]int{{4, 9}, {9, 4}, {256, 9}, {9, 256}, {-1, 0}} {
		if _, err := maze.Generate(size[0], size[1], 0); err == nil || !strings.Contains(err.Error(), "from 5 to 255") {
			t.Errorf("Generate(%v) = %v", size, err)
		}
	}
}

func BenchmarkGenerate(b *testing.B) {
	for _, size := range [][2]int{{39, 21}, {255, 255}} {
		b.Run(fmt.Sprintf("%dx%d", size[0], size[1]), func(b *testing.B) {
			for seed := uint64(0); b.Loop(); seed++ {
				generate(b, size[0], size[1], seed)
			}
		})
	}
}
