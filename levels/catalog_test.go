package levels_test

import (
	"errors"
	"strings"
	"testing"
	"time"

	"ssh-arcade/games"
	"ssh-arcade/games/maze"
	"ssh-arcade/levels"
	"ssh-arcade/levels/internal/fixture"
	"ssh-arcade/levels/levelfile"
)

func open(t *testing.T, paths ...string) (*levels.Catalog, []levels.Problem) {
	t.Helper()
	return openWith(t, levelfile.Options{}, paths...)
}

// openWith lists the packs of some files after the built-in ones.
func openWith(t *testing.T, options levelfile.Options, paths ...string) (*levels.Catalog, []levels.Problem) {
	t.Helper()
	catalog, err := levels.Open()
	if err != nil {
		t.Fatal(err)
	}
	shelves, problems, err := levels.ReadPaths(options, nil, paths...)
	if err != nil {
		t.Fatal(err)
	}
	catalog.Restock(append(catalog.BuiltIn(), shelves...), func(string) levels.Offer { return levels.Listed })
	return catalog, problems
}

func id(pack string, number int) levels.ID { return levels.ID{Pack: pack, Number: number} }

func load(t *testing.T, catalog *levels.Catalog, id levels.ID) levels.Level {
	t.Helper()
	level, err := catalog.Load(id)
	if err != nil {
		t.Fatal(err)
	}
	if info, err := catalog.Info(id); err != nil || info != level.Info || info.ID != id || info.Key != levels.KeyOf(level.Board) {
		t.Fatalf("%s: Info gives %+v (error: %v), and Load %+v", id, info, err, level.Info)
	}
	return level
}

func TestParseID(t *testing.T) {
	for name, want := range map[string]levels.ID{
		"classic/2": id("classic", 2), "Microban/007": id("microban", 7), "daily-maze/20260131": id("daily-maze", 20260131),
	} {
		got, err := levels.ParseID(name)
		if again, _ := levels.ParseID(got.String()); got != want || again != want || err != nil {
			t.Errorf("ParseID(%q) = %v, %v", name, got, err)
		}
	}
	for name, cause := range map[string]string{
		"": "PACK/NUMBER", "classic": "PACK/NUMBER", "/1": "PACK/NUMBER", "a/b/1": "PACK/NUMBER", "a/-1": "PACK/NUMBER", "a/+1": "PACK/NUMBER",
		"a\x1bb/1": "PACK/NUMBER", "a/0": "from 1", "a/99999999999999999999": "too large",
	} {
		if _, err := levels.ParseID(name); err == nil || !strings.Contains(err.Error(), cause) {
			t.Errorf("ParseID(%q) gives error %v, want one with %q", name, err, cause)
		}
	}
}

// Scores are stored under these keys. If one changes, every board is lost.
func TestKeysNeverChange(t *testing.T) {
	for _, c := range []struct {
		game, text string
		want       levels.Key
	}{
		{"sokoban", fixture.Easy, "0efebbb3992e3da9d3796ef51786896c"},
		{"maze", fixture.Maze, "e15f4580b159696c6152fe66aa46c026"},
		{"maze", "Time: 30\n" + fixture.Maze, "fc4ebcb51e02101a9bd2eca0540e0ab9"},
	} {
		rules, ok := levels.GameNamed(c.game)
		if !ok {
			t.Fatalf("there is no game %s", c.game)
		}
		board, err := rules.Parse(c.text)
		if err != nil {
			t.Fatal(err)
		}
		if got := levels.KeyOf(board); got != c.want {
			t.Errorf("got key %s, want %s, for\n%s", got, c.want, c.text)
		}
	}
	if _, ok := levels.GameNamed("chess"); ok {
		t.Error("there is a game chess")
	}
}

func TestClassic(t *testing.T) {
	catalog, _ := open(t)
	easy, hard := load(t, catalog, id("classic", 1)), load(t, catalog, id("classic", 2))
	if easy.Title != "Easy" || easy.Par != 3 || easy.Board.Text() != fixture.Easy {
		t.Errorf("got %+v", easy.Info)
	}
	want := levels.Info{ID: hard.ID, Key: hard.Key, Game: levels.Sokoban, Title: "Hard", Author: "David W. Skinner", Width: 9, Height: 6, Par: 41, ParProved: true}
	if hard.Info != want || hard.Board.Text() != fixture.Hard {
		t.Errorf("got %+v, want %+v", hard.Info, want)
	}
}

func TestBuiltInLevelsAreWonInPar(t *testing.T) {
	catalog, problems := open(t)
	if len(problems) > 0 || catalog.Packs()[0].Game != levels.Sokoban {
		t.Fatalf("got problems %v and first pack %s", problems, catalog.Packs()[0].Name)
	}
	for _, pack := range catalog.Packs() {
		file, err := levelfile.ReadFile("packs/" + pack.Name + ".txt")
		if err != nil || pack.Title == "" || pack.About == "" || len(pack.Levels) != len(file.Levels) {
			t.Fatalf("pack %s: title %q, about %q, error %v", pack.Name, pack.Title, pack.About, err)
		}
		for _, entry := range file.Levels {
			level, route := load(t, catalog, id(pack.Name, entry.Number)), entry.Route
			if m, ok := level.Board.(*maze.Level); ok {
				route, _ = m.Shortest()
			}
			fixture.CheckWins(t, level.ID.String(), level.Board, route)
			if level.Par != len(route) || level.Title == "" {
				t.Errorf("%s: par %d for a route of %d, title %q", level.ID, level.Par, len(route), level.Title)
			}
		}
	}
}

func TestDescribeMaze(t *testing.T) {
	board, err := maze.Parse("Time: 30\n" + fixture.Maze)
	if err != nil {
		t.Fatal(err)
	}
	got := levels.Describe(id("draft", 1), "Ring", "Ada", board)
	if got.Par != 4 || got.Limit != 30*time.Second || got.Game != levels.Maze || got.Board != games.Level(board) {
		t.Errorf("got %+v", got.Info)
	}
}

func TestRandomMazes(t *testing.T) {
	catalog, _ := open(t)
	for _, size := range levels.Maze.Endless {
		level := load(t, catalog, id(size.Pack, 7))
		want, err := maze.Generate(size.Width, size.Height, 7)
		if err != nil || level.Board.Text() != want.Text() || level.Par == 0 || level.Width != size.Width {
			t.Errorf("%s is not the maze of seed 7 (error: %v)", level.ID, err)
		}
		if _, listed := catalog.Pack(size.Pack); listed {
			t.Errorf("%s is listed as a pack", size.Pack)
		}
	}
}

func TestNotFoundNamesTheCause(t *testing.T) {
	catalog, _ := open(t, "levelfile/testdata/typed/one-bad-level.xsb", "levelfile/testdata/typed/gbk.txt")
	for missing, cause := range map[levels.ID]string{
		id("classic", 3):       "pack classic has levels 1 to 2",
		id("classic", -1):      "pack classic has levels 1 to 2",
		id("gbk", 2):           "pack gbk has only level 1",
		id("one-bad-level", 2): "level 2 of pack one-bad-level was refused",
		id("classics", 1):      `no pack "classics"; try classic`,
		id("random", 1):        "try random-small",
		id("random-small", 0):  "from 1 up",
	} {
		_, infoErr := catalog.Info(missing)
		_, loadErr := catalog.Load(missing)
		for _, err := range []error{infoErr, loadErr} {
			if !errors.Is(err, levels.ErrNotFound) || !strings.Contains(err.Error(), cause) {
				t.Errorf("%s: got error %v, want one with %q", missing, err, cause)
			}
		}
	}
}
