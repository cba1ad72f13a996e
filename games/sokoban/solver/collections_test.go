//go:build unix

package solver_test

import (
	"cmp"
	"context"
	"os"
	"path/filepath"
	"strconv"
	"syscall"
	"testing"
	"time"

	"ssh-arcade/games/grid"
	"ssh-arcade/games/sokoban/solver"
)

func processorTime() time.Duration {
	var usage syscall.Rusage
	_ = syscall.Getrusage(syscall.RUSAGE_SELF, &usage) // fails only for a bad argument
	return time.Duration(usage.Utime.Nano() + usage.Stime.Nano())
}

// withProcessorTime is a timeout that other programs on the machine do not use up.
func withProcessorTime(ctx context.Context, limit time.Duration) (context.Context, context.CancelFunc) {
	ctx, cancel := context.WithCancel(ctx)
	end := processorTime() + limit
	go func() {
		defer cancel()
		for ctx.Err() == nil && processorTime() < end {
			time.Sleep(10 * time.Millisecond)
		}
	}()
	return ctx, cancel
}

// BenchmarkCollections counts the levels solved in 5 s of processor time each, of
// every fifth in cavepacker's collections. ARCADE_FIRST_LEVEL picks another fifth.
// To compare with an earlier solver, copy this file beside it.
func BenchmarkCollections(b *testing.B) {
	maps := folder(b, "ARCADE_CAVEPACKER")
	first, err := strconv.Atoi(cmp.Or(os.Getenv("ARCADE_FIRST_LEVEL"), "1"))
	if err != nil || first < 1 {
		b.Fatal("ARCADE_FIRST_LEVEL must be a number from 1 up")
	}
	b.Run("tuned", func(b *testing.B) { solveEveryFifth(b, maps, first, "xsokoban", "sasquatch0[2-4]_") })
	b.Run("untuned", func(b *testing.B) { solveEveryFifth(b, maps, first, "gri", "sasquatch0[5-9]_") })
}

// solveEveryFifth takes collections whose sizes are multiples of five.
func solveEveryFifth(b *testing.B, maps string, first int, collections ...string) {
	var tried, solved int
	for _, collection := range collections {
		paths, _ := filepath.Glob(filepath.Join(maps, collection+"[0-9]*.sok"))
		for i := first - 1; i < len(paths); i += 5 {
			from, began := start(readLevels(b, paths[i])[0]), processorTime()
			ctx, cancel := withProcessorTime(b.Context(), 5*time.Second)
			result := solver.Solve(ctx, from, solver.Options{})
			cancel()
			name := filepath.Base(paths[i])
			b.Logf("%s: %s, %d moves, %d ms", name, result.Verdict, result.Moves, (processorTime() - began).Milliseconds())
			tried++
			if result.Verdict == solver.Unknown {
				continue
			}
			state := from.Level().Start()
			for _, letter := range result.Route {
				d, _ := grid.DirOf(letter)
				state, _ = state.Step(d)
			}
			if !state.Won() {
				b.Fatalf("%s is called %s, with a route that does not win", name, result.Verdict)
			}
			solved++
		}
	}
	b.ReportMetric(float64(tried), "levels")
	b.ReportMetric(float64(solved), "solved")
}
