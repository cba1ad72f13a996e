package routes_test

import (
	"os"
	"path/filepath"
	"testing"

	"ssh-arcade/games/maze"
	"ssh-arcade/games/maze/routes"
	"ssh-arcade/levels/levelfile"
)

const builtInPack = "../../../levels/packs/maze.txt"

// smallBudget is the memory that a busy server can spare for one count.
var smallBudget = routes.Options{MaxMemory: 32 << 20}

func readMazes(tb testing.TB, path string) []*maze.Level {
	tb.Helper()
	file, err := levelfile.ReadFile(path)
	if err != nil || len(file.Problems) > 0 {
		tb.Fatalf("read %s: %v %v", path, err, file)
	}
	var mazes []*maze.Level
	for _, entry := range file.Levels {
		mazes = append(mazes, entry.Level.(*maze.Level))
	}
	return mazes
}

func readCorpusMaze(tb testing.TB, name string) *maze.Level {
	tb.Helper()
	corpus := os.Getenv("ARCADE_CORPUS")
	if corpus == "" {
		tb.Skip("ARCADE_CORPUS is not set")
	}
	return readMazes(tb, filepath.Join(corpus, name))[0]
}

func checkCountEqualsListing(t *testing.T, level *maze.Level) {
	t.Helper()
	got := routes.Count(t.Context(), level, smallBudget)
	if listed := len(list(level, 100_000)); !got.Exact || got.Routes.Int64() != int64(listed) || listed < 2 {
		t.Errorf("Count = %v, and %d routes are listed, in\n%s", got, listed, level.Text())
	}
}

func TestBuiltInMazesAreCountedExactly(t *testing.T) {
	mazes := readMazes(t, builtInPack)
	if len(mazes) != 30 {
		t.Fatalf("the pack has %d mazes", len(mazes))
	}
	for _, level := range mazes {
		checkCountEqualsListing(t, level)
	}
}

var contestMazes = []string{"maze/japan2007ef.txt", "maze/japan2007ef.maz", "maze/apec2016.MAZ"}

func TestContestMazesAreCountedExactly(t *testing.T) {
	for _, name := range contestMazes {
		checkCountEqualsListing(t, readCorpusMaze(t, name))
	}
}

func TestCountTypedMatrix(t *testing.T) { checkCount(t, readCorpusMaze(t, "typed/matrix.csv"), "4") }

func BenchmarkCountLastBuiltIn(b *testing.B) {
	mazes := readMazes(b, builtInPack)
	benchmarkCount(b, mazes[len(mazes)-1])
}

func BenchmarkCountContest(b *testing.B) {
	for _, name := range contestMazes {
		b.Run(filepath.Base(name), func(b *testing.B) { benchmarkCount(b, readCorpusMaze(b, name)) })
	}
}
