//go:build unix

package solver_test

import (
	"cmp"
	"fmt"
	"os"
	"path/filepath"
	"testing"
	"time"

	"ssh-arcade/games"
	"ssh-arcade/games/sokoban"
	"ssh-arcade/games/sokoban/solver"
	"ssh-arcade/games/sokoban/solver/optimize"
	"ssh-arcade/levels/levelfile"
)

// firstRoute returns what the solver finds in 5 s, or what it found before, if the folder has that.
func firstRoute(b *testing.B, level *sokoban.Level, name string) string {
	b.Helper()
	path := filepath.Join(cmp.Or(os.Getenv("ARCADE_ROUTES"), b.TempDir()), name+".lurd")
	if kept, err := os.ReadFile(path); err == nil {
		return string(kept)
	}
	ctx, cancel := withProcessorTime(b.Context(), 5*time.Second)
	defer cancel()
	route := solver.Solve(ctx, start(level), solver.Options{}).Route
	if err := os.WriteFile(path, []byte(route), 0o600); err != nil {
		b.Fatal(err)
	}
	return route
}

// BenchmarkOptimizeAgainstCavepacker gives the solver's moves on every fifth level, before and
// after optimising, as a ratio to those of the solutions that come with the levels.
func BenchmarkOptimizeAgainstCavepacker(b *testing.B) {
	maps := folder(b, "ARCADE_CAVEPACKER")
	limit, err := time.ParseDuration(cmp.Or(os.Getenv("ARCADE_OPTIMIZE_TIME"), "5s"))
	if err != nil {
		b.Fatal(err)
	}
	var solved, before, after, theirs int
	for _, prefix := range []string{"xsokoban", "gri", "sasquatch02_", "sasquatch03_", "sasquatch04_",
		"sasquatch05_", "sasquatch06_", "sasquatch07_", "sasquatch08_", "sasquatch09_"} {
		count, _ := filepath.Glob(filepath.Join(maps, prefix+"[0-9]*.sok"))
		for number := 1; number <= len(count); number += 5 {
			name := fmt.Sprintf("%s%04d", prefix, number)
			level := readLevels(b, filepath.Join(maps, name+".sok"))[0]
			route := firstRoute(b, level, name)
			if route == "" {
				continue
			}
			shipped, err := levelfile.ReadRoute([]byte(readText(b, filepath.Join(maps, name+".sol"))), games.MaxMoves)
			if err != nil {
				b.Fatal(err)
			}
			ctx, cancel := withProcessorTime(b.Context(), limit)
			best := improve(ctx, b, level, route, optimize.Options{})
			cancel()
			b.Logf("%s: %d moves, then %d, against %d", name, len(route), best.Moves, len(shipped))
			solved, before, after, theirs = solved+1, before+len(route), after+best.Moves, theirs+len(shipped)
		}
	}
	b.ReportMetric(float64(solved), "levels")
	b.ReportMetric(float64(before)/float64(theirs), "before")
	b.ReportMetric(float64(after)/float64(theirs), "after")
}
