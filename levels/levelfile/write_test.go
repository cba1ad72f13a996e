package levelfile_test

import (
	"bytes"
	"cmp"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"
	"time"

	"ssh-arcade/games"
	"ssh-arcade/games/grid"
	"ssh-arcade/games/maze"
	"ssh-arcade/games/sokoban"
	"ssh-arcade/levels/internal/fixture"
	"ssh-arcade/levels/levelfile"
)

func write(t *testing.T, file *levelfile.File, format levelfile.Format) string {
	t.Helper()
	var out strings.Builder
	if err := levelfile.Write(&out, file, format); err != nil {
		t.Fatal(err)
	}
	return out.String()
}

// checkRoundTrip checks that whatever a format holds is read back unchanged.
func checkRoundTrip(t *testing.T, file *levelfile.File, format levelfile.Format) {
	t.Helper()
	want := levelsOf(file)
	for i := range want {
		want[i].author = cmp.Or(want[i].author, file.Author)
		if format != levelfile.SOK {
			want[i].route = ""
		}
	}
	text := write(t, file, format)
	again := read(t, text)
	if got := levelsOf(again); !slices.Equal(got, want) || len(again.Problems) > 0 {
		t.Fatalf("wrote as %s:\n%s\ngot %q with problems %v\nwant %q", format, text, got, again.Problems, want)
	}
	if format != levelfile.Maze && (again.Title != file.Title || again.Author != file.Author) {
		t.Fatalf("wrote as %s:\n%s\ngot %q by %q, want %q by %q", format, text, again.Title, again.Author, file.Title, file.Author)
	}
}

func TestWrittenForms(t *testing.T) {
	source := read(t, "Title: Set\n\n; One\n"+easy+"Author: Ada\n2dR\n")
	for format, want := range map[levelfile.Format]string{
		levelfile.XSB: "Title: Set\n\n; One\n" + easy + "Author: Ada\n",
		levelfile.SOK: "Collection: Set\nGame: Sokoban\n\n" + easy + "Title: One\nAuthor: Ada\n\nSolution\nddR\n",
	} {
		if got := write(t, source, format); got != want {
			t.Errorf("%s: got\n%s\nwant\n%s", format, got, want)
		}
	}
	const text = "Title: Ring\nTime: 9\n" + ringMaze
	if got := write(t, read(t, text), levelfile.Text); got != text {
		t.Errorf("got\n%s\nwant\n%s", got, text)
	}
	if got, want := write(t, readFile(t, version1), levelfile.Maze), fixture.Bytes(t, version1); got != string(want) {
		t.Errorf("got %x, want %x", got, want)
	}
}

func TestWriteRefusesWhatAFormatCannotHold(t *testing.T) {
	for _, c := range []struct {
		file   *levelfile.File
		format levelfile.Format
		cause  string
	}{
		{read(t, easy+"\n"+ringMaze), levelfile.XSB, "level 2 is a maze"},
		{read(t, easy), levelfile.Maze, "level 1 is a Sokoban level"},
		{read(t, ringMaze+"\n"+ringMaze), levelfile.Maze, "holds one maze, and there are 2"},
		{read(t, easy), "pdf", "not a format"},
		{&levelfile.File{}, levelfile.SOK, "no level"},
		{&levelfile.File{Levels: make([]levelfile.Entry, 1)}, levelfile.SOK, "no board"},
	} {
		var out bytes.Buffer
		checkError(t, levelfile.Write(&out, c.file, c.format), c.cause)
		if out.Len() > 0 {
			t.Errorf("%s: wrote %q before refusing", c.cause, &out)
		}
	}
}

func TestWriteThenRead(t *testing.T) {
	r := rand.New(rand.NewPCG(1, 2))
	for range 200 {
		warehouses, mazes := randomFile(r, randomSokoban), randomFile(r, randomMaze)
		checkRoundTrip(t, warehouses, levelfile.XSB)
		checkRoundTrip(t, warehouses, levelfile.SOK)
		checkRoundTrip(t, mazes, levelfile.Text)
		mazes.Levels = mazes.Levels[:1]
		checkRoundTrip(t, mazes, levelfile.Maze)
	}
}

func pick[T any](r *rand.Rand, choices ...T) T { return choices[r.IntN(len(choices))] }

func randomFile(r *rand.Rand, board func(*rand.Rand) games.Level) *levelfile.File {
	// Each could be taken for something else in a level file.
	text := func() string {
		return pick(r, "", "", "", "Plain", "Señal 推箱子", "#####", "#@$.#", "; x", ":: x", "> x", "Title: x", "Comment:",
			"Comment-End", "dull", "5 5", "0101", "<SokobanLevels>", "---", "M.G", "Time: 3", "Solution")
	}
	file := &levelfile.File{Title: text(), Author: text()}
	for range 1 + r.IntN(4) {
		route := strings.Repeat(pick(r, "", "U", "Dull", "lurdLURD"), pick(r, 1, 1, 30))
		file.Levels = append(file.Levels, levelfile.Entry{Title: text(), Author: text(), Level: board(r), Route: route})
	}
	return file
}

func randomGrid(r *rand.Rand, width, height int, tiles ...grid.Tile) *grid.Grid {
	g := grid.New(width, height, grid.Floor)
	for p := range g.All {
		g.Set(p, pick(r, tiles...))
	}
	return g
}

func scatter(r *rand.Rand, g *grid.Grid, pieces ...grid.Tile) {
	width, height := g.Size()
	for _, piece := range pieces {
		g.Set(grid.Point{X: r.IntN(width), Y: r.IntN(height)}, piece)
	}
}

// randomSokoban draws boards until one is legal. It leaves the walls to chance,
// so it gives ragged rows, empty rows and decoration.
func randomSokoban(r *rand.Rand) games.Level {
	for {
		g := randomGrid(r, 4+r.IntN(5), 3+r.IntN(6), grid.Wall, grid.Wall, grid.Wall, grid.Floor, grid.BoxOnGoal)
		width, height := g.Size()
		if y := r.IntN(2 * height); y < height {
			for x := range width {
				g.Set(grid.Point{X: x, Y: y}, grid.Floor)
			}
		}
		scatter(r, g, pick(r, []grid.Tile{grid.Player}, []grid.Tile{grid.Player, grid.Box, grid.Goal}, []grid.Tile{grid.PlayerOnGoal, grid.Box})...)
		if level, err := sokoban.New(g); err == nil {
			return level
		}
	}
}

func randomMaze(r *rand.Rand) games.Level {
	for {
		g := randomGrid(r, 1+r.IntN(9), 1+r.IntN(9), grid.Wall, grid.Floor, grid.Floor)
		scatter(r, g, grid.Mouse, grid.Granary)
		if level, err := maze.New(g, pick(r, 0, 0, time.Second, maze.MaxLimit)); err == nil {
			return level
		}
	}
}
