package solver_test

import (
	"math/rand/v2"
	"os"
	"path/filepath"
	"strconv"
	"strings"
	"testing"

	"ssh-arcade/games"
	"ssh-arcade/games/grid"
	"ssh-arcade/games/sokoban"
	"ssh-arcade/games/sokoban/solver"
	"ssh-arcade/levels/levelfile"
)

// thorough asks for the complete corpus runs, which take some minutes.
var thorough = os.Getenv("ARCADE_THOROUGH") != ""

func folder(tb testing.TB, variable string) string {
	tb.Helper()
	dir := os.Getenv(variable)
	if dir == "" || testing.Short() {
		tb.Skipf("needs %s, and no -short", variable)
	}
	return dir
}

func readText(tb testing.TB, path string) string {
	tb.Helper()
	data, err := os.ReadFile(path)
	if err != nil {
		tb.Fatal(err)
	}
	return string(data)
}

func readLevels(tb testing.TB, path string) []*sokoban.Level {
	tb.Helper()
	file, err := levelfile.ReadFile(path)
	if err != nil {
		tb.Fatal(err)
	}
	var levels []*sokoban.Level
	for _, entry := range file.Levels {
		levels = append(levels, entry.Level.(*sokoban.Level))
	}
	return levels
}

func corpusPath(tb testing.TB, name string) string {
	tb.Helper()
	return filepath.Join(folder(tb, "ARCADE_CORPUS"), "sokoban", name)
}

func TestCorpusIsSolved(t *testing.T) {
	for _, c := range []struct {
		file        string
		nodes, want int
	}{
		{"Microban.txt", 500_000, 155},
		{"Sasquatch.txt", 5_000, 22},
	} {
		t.Run(c.file, func(t *testing.T) {
			solved := 0
			for i, level := range readLevels(t, corpusPath(t, c.file)) {
				result := solver.Solve(t.Context(), start(level), solver.Options{MaxNodes: c.nodes})
				switch result.Verdict {
				case solver.Solved:
					checkRoute(t, start(level), result)
					solved++
				case solver.Unsolvable:
					t.Errorf("level %d is called unsolvable", i+1)
				}
			}
			t.Logf("solved %d", solved)
			if solved < c.want {
				t.Errorf("want at least %d", c.want)
			}
		})
	}
}

func TestCorpusOptimalMatchesTable(t *testing.T) {
	levels := readLevels(t, corpusPath(t, "Microban.txt"))
	rows := strings.Split(readText(t, corpusPath(t, "Microban-optimal.tsv")), "\n")[1:]
	nodes, want := 30_000, 120
	if thorough {
		nodes, want = 0, 140
	}
	for column, goal := range []solver.Goal{solver.FewestMoves, solver.FewestPushes} {
		finished := 0
		for i, level := range levels {
			result := solver.Solve(t.Context(), start(level), solver.Options{Goal: goal, MaxNodes: nodes})
			if result.Verdict == solver.Unknown {
				continue
			}
			checkRoute(t, start(level), result)
			finished++
			got := strconv.Itoa([]int{result.Moves, result.Pushes}[column])
			if best := strings.Split(rows[i], "\t")[1+column]; best != "-" && best != got {
				t.Errorf("level %d, goal %d: got %s, want %s", i+1, goal, got, best)
			}
		}
		t.Logf("goal %d: finished %d", goal, finished)
		if finished < want {
			t.Errorf("want at least %d", want)
		}
	}
}

func TestCorpusFatalPushesAreCaught(t *testing.T) {
	limit := 8_000
	if thorough {
		limit = 300_000
	}
	var tally fatalTally
	for _, level := range readLevels(t, corpusPath(t, "Microban.txt")) {
		if all := explore(level, limit); all != nil {
			tally.judge(t, all)
		}
	}
	tally.check(t)
}

// solutions yields, for each solution in cavepacker's folder, the position after
// every push of it.
func solutions(tb testing.TB) func(func(name string, states []*sokoban.State) bool) {
	tb.Helper()
	paths, err := filepath.Glob(filepath.Join(folder(tb, "ARCADE_CAVEPACKER"), "*.sol"))
	if err != nil || len(paths) == 0 {
		tb.Fatalf("no solutions in ARCADE_CAVEPACKER: %v", err)
	}
	return func(yield func(string, []*sokoban.State) bool) {
		for _, path := range paths {
			route, err := levelfile.ReadRoute([]byte(readText(tb, path)), games.MaxMoves)
			if err != nil {
				tb.Fatal(err)
			}
			state := readLevels(tb, strings.TrimSuffix(path, "sol")+"sok")[0].Start()
			states := []*sokoban.State{state.(*sokoban.State)}
			for _, letter := range route {
				d, _ := grid.DirOf(letter)
				var outcome games.Outcome
				state, outcome = state.Step(d)
				if outcome == games.Pushed {
					states = append(states, state.(*sokoban.State))
				}
			}
			if !state.Won() {
				tb.Fatalf("%s does not win", path)
			}
			if !yield(filepath.Base(path), states) {
				return
			}
		}
	}
}

// Walking changes nothing that the judge looks at, so the pushes cover every
// prefix. Without ARCADE_THOROUGH, the dearer tests see a seeded sample.
// ARCADE_EXAMINE_WORK runs the search on every push, with that much work each.
func TestCorpusSolutionsRaiseNoAlarm(t *testing.T) {
	r := rand.New(rand.NewPCG(5, 0))
	work, _ := strconv.Atoi(os.Getenv("ARCADE_EXAMINE_WORK"))
	var levels, positions, inspected, searched int
	for name, states := range solutions(t) {
		judge := solver.NewJudge(states[0].Level())
		inspect, crowded := judge.Inspector(), len(states[0].Boxes()) > 30
		levels++
		for i, state := range states {
			positions++
			loss, lost := judge.Glance(state)
			if !lost && (thorough || !crowded || r.IntN(20) == 0) {
				inspected++
				loss, lost = inspect(state)
			}
			if !lost && r.IntN(2000) == 0 {
				searched++
				loss, lost = judge.Examine(t.Context(), state)
			}
			if !lost && work > 0 {
				loss, lost = judge.ExamineWithin(t.Context(), state, work)
			}
			if lost {
				t.Errorf("%s, push %d: false alarm %+v", name, i, loss)
			}
		}
	}
	t.Logf("%d solutions, %d positions, %d inspected, %d searched in full", levels, positions, inspected, searched)
}
