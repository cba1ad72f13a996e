package routes_test

import (
	"context"
	"fmt"
	"math/big"
	"math/rand/v2"
	"runtime"
	"strings"
	"testing"

	"ssh-arcade/games/grid"
	"ssh-arcade/games/maze"
	"ssh-arcade/games/maze/routes"
)

// openCounts is OEIS A007764, by the side of the grid.
var openCounts = map[int]string{
	2: "2", 3: "12", 4: "184", 5: "8512", 6: "1262816", 7: "575780564",
	8: "789360053252", 9: "3266598486981642", 10: "41044208702632496804",
}

func checkCount(t *testing.T, level *maze.Level, want string) {
	t.Helper()
	if got := routes.Count(t.Context(), level, routes.Options{}); !got.Exact || got.Routes.String() != want {
		t.Fatalf("Count = %v, want exactly %s, in\n%s", got, want, level.Text())
	}
}

func TestCountOpenGrids(t *testing.T) {
	for side, want := range openCounts {
		checkCount(t, openGrid(t, side), want)
	}
}

func TestCountEqualsBruteForce(t *testing.T) {
	random := rand.New(rand.NewPCG(2, 2))
	for range 1000 {
		level := randomMaze(t, random)
		checkCount(t, level, fmt.Sprint(len(bruteForce(level))))
	}
}

func TestCountEqualsListingInGeneratedMazes(t *testing.T) {
	for seed := range uint64(20) {
		level, err := maze.Generate(39, 21, seed)
		if err != nil {
			t.Fatal(err)
		}
		checkCountEqualsListing(t, level)
	}
}

func TestCountIgnoresWhatNoRouteCanEnter(t *testing.T) { checkCount(t, trap(t), "2") }

func TestCountOutgrowsMachineWords(t *testing.T) {
	// A route along a ladder may cross at any rungs, which leaves no choice at the last.
	ladder := cornerToCorner(t, grid.New(200, 2, grid.Floor))
	checkCount(t, ladder, new(big.Int).Lsh(big.NewInt(1), 199).String())

	// Two chains of 50 rings, side by side: corridors whose ways overflow a link.
	rings := strings.Repeat("#...", 50)
	chain := "." + rings + "#.\n." + strings.Repeat("..#.", 50) + "..\n." + rings + "#.\n"
	text := "M" + chain[1:] + "." + strings.Repeat("#", 201) + ".\n" + chain[:len(chain)-2] + "G\n"
	checkCount(t, parse(t, text), new(big.Int).Lsh(big.NewInt(1), 51).String())
}

// countdown is a context that ends after so many checks, at no particular time.
type countdown struct {
	context.Context
	checks int
}

func (c *countdown) Err() error {
	c.checks--
	if c.checks < 0 {
		return context.DeadlineExceeded
	}
	return nil
}

func TestInterruptedCountIsALowerBound(t *testing.T) {
	level := openGrid(t, 10)
	truth, _ := new(big.Int).SetString(openCounts[10], 10)
	shortest := new(big.Int).Binomial(18, 9)
	best := shortest
	for checks := 0; checks < 2000; checks = checks*3/2 + 1 {
		got := routes.Count(&countdown{t.Context(), checks}, level, routes.Options{})
		if got.Routes.Cmp(best) < 0 || got.Routes.Cmp(truth) > 0 || got.Exact != (got.Routes.Cmp(truth) == 0) {
			t.Fatalf("after %d checks Count = %v; want from %v to %v", checks, got, best, truth)
		}
		if !got.Exact {
			best = got.Routes
		}
	}
	if best.Cmp(shortest) == 0 {
		t.Error("no bound was better than the number of shortest routes")
	}
}

func TestCountWithTooLittleMemoryIsALowerBound(t *testing.T) {
	level := openGrid(t, 10)
	truth, _ := new(big.Int).SetString(openCounts[10], 10)
	for _, memory := range []int{1, 40_000, 200_000} {
		got := routes.Count(t.Context(), level, routes.Options{MaxMemory: memory})
		if got.Exact || got.Routes.Sign() < 1 || got.Routes.Cmp(truth) >= 0 {
			t.Errorf("in %d bytes Count = %v", memory, got)
		}
	}
}

func TestCountOnTheLargestOpenGridKeepsToItsMemory(t *testing.T) {
	level := openGrid(t, grid.MaxSide)
	var before, after runtime.MemStats
	runtime.ReadMemStats(&before)
	got := routes.Count(t.Context(), level, routes.Options{MaxMemory: 200_000})
	runtime.ReadMemStats(&after)
	if shortest := new(big.Int).Binomial(508, 254); got.Exact || got.Routes.Cmp(shortest) <= 0 {
		t.Errorf("Count = %v; want a bound above the number of shortest routes", got)
	}
	if allocated := (after.TotalAlloc - before.TotalAlloc) >> 20; allocated > 128 {
		t.Errorf("allocated %d MiB in all", allocated)
	}
}

func BenchmarkCountOpen(b *testing.B) {
	for _, side := range []int{8, 10, 12} {
		level := openGrid(b, side)
		b.Run(fmt.Sprint(side), func(b *testing.B) { benchmarkCount(b, level) })
	}
}

func BenchmarkCountGenerated255(b *testing.B) {
	level, err := maze.Generate(grid.MaxSide, grid.MaxSide, 1)
	if err != nil {
		b.Fatal(err)
	}
	benchmarkCount(b, level)
}

func benchmarkCount(b *testing.B, level *maze.Level) {
	b.Helper()
	for b.Loop() {
		if !routes.Count(b.Context(), level, routes.Options{}).Exact {
			b.Fatal("the count is not exact")
		}
	}
}
