package levelfile_test

import (
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"testing"

	"ssh-arcade/games"
	"ssh-arcade/games/maze"
	"ssh-arcade/levels/internal/fixture"
	"ssh-arcade/levels/levelfile"
)

func readFile(t *testing.T, path ...string) *levelfile.File {
	t.Helper()
	file, err := levelfile.ReadFile(filepath.Join(path...))
	if err != nil {
		t.Fatal(err)
	}
	return file
}

func TestTypedFiles(t *testing.T) {
	typed := func(name string, want ...level) readCase {
		return readCase{name, string(fixture.Bytes(t, "testdata/typed/"+name)), want}
	}
	checkReads(t, []readCase{
		typed("classic.txt", level{board: easy}, level{board: hard}),
		typed("double-spaced.txt", level{board: easy}),
		typed("notepad-bom-crlf.xsb", level{board: easy, title: "Café"}, level{board: hard, title: "Second"}),
		typed("run-length.sok", level{board: easy, title: "Packed", route: "ddr"}),
		typed("quoted-mail.txt", level{board: hard, title: "Try this one"}),
		typed("matrix.csv", level{board: "#######\n#.....#\n#.#.#.#\n#..M#.#\n#.###.#\n#....G#\n#######\n"}),
	})
	latin := readAs(t, "latin1", typed("latin1-title-after.sok").text)
	if got := levelsOf(latin); latin.Title != "Pack" ||
		!slices.Equal(got, []level{{easy, "Señal", "Nobody", ""}, {hard, "Über", "Nobody", ""}}) {
		t.Errorf("got %q with %q", latin.Title, got)
	}
	file := readFile(t, "testdata/typed/one-bad-level.xsb")
	want := []levelfile.Problem{{Number: 2, Line: 9, Message: "the level has 2 boxes and 1 goal"}}
	if len(file.Levels) != 2 || file.Levels[1].Number != 3 || file.Levels[1].Line != 14 || !slices.Equal(file.Problems, want) {
		t.Errorf("got levels %+v and problems %v", file.Levels, file.Problems)
	}
}

func TestSokobanCorpus(t *testing.T) {
	corpus := fixture.Corpus(t)
	for _, c := range []struct {
		name, author, firstTitle string
		levels                   int
	}{
		{"Microban.txt", "David W. Skinner", "1", 155},
		{"Sasquatch.txt", "David W. Skinner", "1", 50},
		{"SokEvo.sok", "Lee Haywood", "Level 1", 107},
		{"dh5.sok", "David Holland", "dh5#01", 20},
		{"Original02.slc", "DrFogh", "051 And Now Something Different", 50},
	} {
		file := readFile(t, corpus, "sokoban", c.name)
		if len(file.Levels) != c.levels || len(file.Problems) > 0 {
			t.Fatalf("%s: got %d levels and problems %v, want %d", c.name, len(file.Levels), file.Problems, c.levels)
		}
		if first := file.Levels[0]; !strings.HasPrefix(c.name, file.Title+".") || first.Author != c.author || first.Title != c.firstTitle {
			t.Errorf("%s: got %q, starting with %q by %q", c.name, file.Title, first.Title, first.Author)
		}
		for _, format := range []levelfile.Format{levelfile.XSB, levelfile.SOK} {
			checkRoundTrip(t, file, format)
		}
	}
}

func TestMicrobanRoutesWin(t *testing.T) {
	corpus := fixture.Corpus(t)
	file := readFile(t, corpus, "sokoban", "Microban.txt")
	routes := 0
	for line := range strings.Lines(string(fixture.Bytes(t, filepath.Join(corpus, "sokoban", "Microban-optimal.tsv")))) {
		columns := strings.Fields(line)
		if number, err := strconv.Atoi(columns[0]); err == nil && len(columns) == 4 && strings.ContainsAny(columns[3], "LURD") {
			fixture.CheckWins(t, columns[0], file.Levels[number-1].Level, columns[3])
			routes++
		}
	}
	if routes != 146 {
		t.Errorf("replayed %d routes, want 146", routes)
	}
}

func TestMazeCorpus(t *testing.T) {
	corpus := fixture.Corpus(t)
	var texts []string
	for _, name := range []string{"japan2007ef.txt", "japan2007ef.maz", "apec2016.MAZ"} {
		file := readFile(t, corpus, "maze", name)
		if len(file.Levels) != 1 || len(file.Problems) > 0 {
			t.Fatalf("%s: got %d levels and problems %v", name, len(file.Levels), file.Problems)
		}
		level := file.Levels[0].Level.(*maze.Level)
		width, height := level.Size()
		if _, ok := level.Shortest(); !ok || width != 33 || height != 33 {
			t.Errorf("%s: got %dx%d, with a route: %t", name, width, height, ok)
		}
		texts = append(texts, level.Text())
	}
	if texts[0] != texts[1] {
		t.Errorf("one maze in two forms differs:\n%s\n%s", texts[0], texts[1])
	}
}

func TestCavepackerSolutionsWin(t *testing.T) {
	solutions, err := filepath.Glob(filepath.Join(fixture.Cavepacker(t), "*.sol"))
	if err != nil || len(solutions) != 1011 {
		t.Fatalf("found %d solutions, want 1011 (error: %v)", len(solutions), err)
	}
	for _, path := range solutions {
		file := readFile(t, strings.TrimSuffix(path, ".sol")+".sok")
		route, err := levelfile.ReadRoute(fixture.Bytes(t, path), games.MaxMoves)
		if err != nil || len(file.Levels) != 1 {
			t.Fatalf("%s: %d levels, problems %v, error %v", path, len(file.Levels), file.Problems, err)
		}
		fixture.CheckWins(t, path, file.Levels[0].Level, route)
	}
}
