//go:build unix

package solver_test

import (
	"context"
	"path/filepath"
	"strings"
	"syscall"
	"testing"
	"time"

	"ssh-arcade/games"
	"ssh-arcade/games/sokoban"
	"ssh-arcade/games/sokoban/solver"
	"ssh-arcade/games/sokoban/solver/optimize"
	"ssh-arcade/levels/levelfile"
)

// levelTime is the processor time for solving a level, and again for shortening its route.
const levelTime = 5 * time.Second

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

// BenchmarkCollections solves every fifth level of cavepacker's collections, then
// shortens the routes. It reports their moves, before and after, as ratios to those
// of the solutions that come with the levels.
func BenchmarkCollections(b *testing.B) {
	b.Run("tuned", func(b *testing.B) { measureEveryFifth(b, "xsokoban", "sasquatch0[2-4]_") })
	b.Run("untuned", func(b *testing.B) { measureEveryFifth(b, "gri", "sasquatch0[5-9]_") })
}

// measureEveryFifth takes collections whose sizes are multiples of five.
func measureEveryFifth(b *testing.B, collections ...string) {
	maps := folder(b, "ARCADE_CAVEPACKER")
	var tried, solved, before, after, theirs int
	for _, collection := range collections {
		paths, _ := filepath.Glob(filepath.Join(maps, collection+"[0-9]*.sok"))
		for i := 0; i < len(paths); i += 5 {
			tried++
			name, level := strings.TrimSuffix(filepath.Base(paths[i]), ".sok"), readLevels(b, paths[i])[0]
			route := firstRoute(b, level, name)
			if route == "" {
				continue
			}
			shipped, err := levelfile.ReadRoute([]byte(readText(b, filepath.Join(maps, name+".sol"))), games.MaxMoves)
			if err != nil {
				b.Fatal(err)
			}
			ctx, cancel := withProcessorTime(b.Context(), levelTime)
			best := improve(ctx, b, level, route, optimize.Options{})
			cancel()
			b.Logf("%s: %d moves, then %d, against %d", name, len(route), best.Moves, len(shipped))
			solved, before, after, theirs = solved+1, before+len(route), after+best.Moves, theirs+len(shipped)
		}
	}
	b.ReportMetric(float64(tried), "levels")
	b.ReportMetric(float64(solved), "solved")
	b.ReportMetric(float64(before)/float64(theirs), "before")
	b.ReportMetric(float64(after)/float64(theirs), "after")
}

// firstRoute returns what the solver finds, which may be nothing.
func firstRoute(b *testing.B, level *sokoban.Level, name string) string {
	b.Helper()
	ctx, cancel := withProcessorTime(b.Context(), levelTime)
	defer cancel()
	result := solver.Solve(ctx, start(level), solver.Options{})
	if result.Verdict == solver.Unsolvable {
		b.Fatalf("%s is called unsolvable", name)
	}
	return result.Route
}
