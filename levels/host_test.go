package levels_test

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"runtime"
	"slices"
	"strings"
	"sync"
	"testing"

	"ssh-arcade/levels"
	"ssh-arcade/levels/internal/fixture"
	"ssh-arcade/levels/levelfile"
)

const (
	easy = fixture.Easy
	hard = fixture.Hard
	both = easy + "\n" + hard
)

// corridor is a level that its width tells from the others.
func corridor(width int) string {
	wall := strings.Repeat("#", width) + "\n"
	return wall + "#@$" + strings.Repeat(" ", width-5) + ".#\n" + wall
}

func save(t *testing.T, path, text string) {
	t.Helper()
	if err := errors.Join(os.MkdirAll(filepath.Dir(path), 0o700), os.WriteFile(path, []byte(text), 0o600)); err != nil {
		t.Fatal(err)
	}
}

// inFolder makes a folder of files the working directory.
func inFolder(t *testing.T, files map[string]string) {
	t.Helper()
	t.Chdir(t.TempDir())
	for name, text := range files {
		save(t, name, text)
	}
}

// hostLevels loads each of the host's levels and lists it as name:width.
func hostLevels(t *testing.T, catalog *levels.Catalog) []string {
	t.Helper()
	builtIn, _ := open(t)
	var names []string
	for _, pack := range catalog.Packs()[len(builtIn.Packs()):] {
		for _, info := range pack.Levels {
			if parsed, err := levels.ParseID(info.ID.String()); err != nil || parsed != info.ID {
				t.Errorf("%q cannot be typed: %v", info.ID, err)
			}
			names = append(names, fmt.Sprintf("%s:%d", info.ID, load(t, catalog, info.ID).Width))
		}
	}
	return names
}

func checkOpen(t *testing.T, paths []string, wantLevels string, wantProblems ...string) {
	t.Helper()
	catalog, problems := open(t, paths...)
	if got := strings.Join(hostLevels(t, catalog), " "); got != wantLevels {
		t.Errorf("got levels %s\nwant %s", got, wantLevels)
	}
	if !slices.EqualFunc(problems, wantProblems, func(p levels.Problem, want string) bool { return p.String() == want }) {
		t.Errorf("got problems %q\nwant %q", problems, wantProblems)
	}
}

func TestFolder(t *testing.T) {
	inFolder(t, map[string]string{
		"cave1.sok": corridor(6), "Cave2.sok": corridor(7), "cave3.sok": "####\n#$.#\n####", "cave4.maze": "\x89MAZE", "cave10.sok": corridor(8),
		"cave1.sol": "3r", "README": "# Caves\n\nHave fun.\n", "logo.png": "\x89PNG\r\n\x1a\n\x00", "cave1.sok~": easy, ".git/x": easy,
		"set1.txt": both, "Easy Ones/02.xsb": corridor(9), "Easy Ones/1.xsb": corridor(10), "shut.txt": "M#G",
	})
	checkOpen(t, []string{"."}, "cave/1:6 cave/2:7 cave/5:8 easy-ones/1:10 easy-ones/2:9 set1/1:5 set1/2:9",
		"cave3.sok:1: the level has no player",
		"cave4.maze: the .maze file is cut short",
		"shut.txt:1: the maze has no route from the mouse to the granary")
}

func TestNamedPathsThatHoldNoLevel(t *testing.T) {
	inFolder(t, map[string]string{"empty.sok": "", "docs/README": "Hello", "many.txt": strings.Repeat("M.G\n\n", 20_001)})
	checkOpen(t, []string{"empty.sok", "docs", "many.txt"}, "",
		"empty.sok: no level found: the file is empty",
		"docs: no level file found in this folder",
		"many.txt: the file has more than the limit of 20,000 levels")
	_, _, err := levels.ReadPaths(levelfile.Options{}, nil, "missing.sok")
	if !errors.Is(err, fs.ErrNotExist) || !strings.Contains(err.Error(), "missing.sok") {
		t.Errorf("got error %v", err)
	}
}

func TestNothingIsAddedTwice(t *testing.T) {
	inFolder(t, map[string]string{"set/a.sok": easy})
	if err := os.Symlink(".", "set/loop"); err != nil {
		t.Skipf("no links here: %v", err)
	}
	checkOpen(t, []string{"set/a.sok", "set", "set/../set"}, "a/1:5")
}

func TestPackNames(t *testing.T) {
	names := []string{"Microban.txt", "Señal d'Or (2).sok", "--rm $x.txt", "推箱子.txt", "v1.2.sok", "cave07.sok"}
	inFolder(t, nil)
	for _, name := range names {
		save(t, name, easy)
	}
	checkOpen(t, names, "microban/1:5 senal-dor-2/1:5 rm-x/1:5 pack/1:5 v1.2/1:5 cave07/1:5")
}

func TestNameClashesLoseNothing(t *testing.T) {
	names := []string{"classic.txt", "classic-2.txt", "a/set.txt", "b/SET.sok", "community.txt", "random-small.txt", "daily.txt", "daily.sok"}
	inFolder(t, nil)
	for i, name := range names {
		save(t, name, corridor(10+i))
	}
	checkOpen(t, names, "classic-3/1:10 classic-2/1:11 set/1:12 set-2/1:13 community-2/1:14 local-random-small/1:15 daily/1:16 local-daily/1:17",
		"classic.txt: the pack name classic is taken, so this pack is called classic-3",
		"b/SET.sok: the pack name set is taken, so this pack is called set-2",
		"community.txt: the pack name community is reserved, so this pack is called community-2",
		"random-small.txt: the pack name random-small is reserved, so this pack is called local-random-small",
		"daily.sok: the pack name daily is taken, so this pack is called local-daily")
}

func TestProblemQuotesAnUnsafePath(t *testing.T) {
	if got := (levels.Problem{Path: "a\x1b[2J", Line: 3, Message: "bad"}).String(); got != `"a\x1b[2J":3: bad` {
		t.Errorf("got %q", got)
	}
}

func TestHostLevelHasParOnlyIfBuiltIn(t *testing.T) {
	inFolder(t, map[string]string{"set.sok": corridor(6) + "\nSolution\nRR\n\n" + hard})
	catalog, _ := open(t, "set.sok")
	if own, known := load(t, catalog, id("set", 1)), load(t, catalog, id("set", 2)); own.Par != 0 || known.Par != 41 {
		t.Errorf("got pars %d and %d, want 0 and 41", own.Par, known.Par)
	}
}

func TestChangedFile(t *testing.T) {
	first, second := id("set", 1), id("set", 2)
	checkChanged := func(t *testing.T, catalog *levels.Catalog) {
		t.Helper()
		if level, err := catalog.Load(first); !errors.Is(err, levels.ErrChanged) {
			t.Errorf("got %+v and error %v, want ErrChanged", level.Info, err)
		}
	}
	start := func(t *testing.T) *levels.Catalog {
		t.Helper()
		inFolder(t, map[string]string{"set.sok": both})
		catalog, _ := open(t, "set.sok")
		return catalog
	}
	t.Run("edited", func(t *testing.T) {
		catalog := start(t)
		save(t, "set.sok", corridor(20)+"\n"+hard)
		checkChanged(t, catalog)
		load(t, catalog, second)
	})
	t.Run("reordered", func(t *testing.T) {
		catalog := start(t)
		save(t, "set.sok", "; New\n"+hard+"\n"+easy)
		var players sync.WaitGroup
		for range 8 {
			players.Go(func() {
				if level, err := catalog.Load(first); err != nil || level.Board.Text() != easy {
					t.Errorf("got %+v and error %v", level.Info, err)
				}
			})
		}
		players.Wait()
	})
	t.Run("edited with the same size and time", func(t *testing.T) {
		catalog := start(t)
		before, err := os.Stat("set.sok")
		if err != nil {
			t.Fatal(err)
		}
		save(t, "set.sok", strings.Replace(both, "$.", ".$", 1))
		if err := os.Chtimes("set.sok", before.ModTime(), before.ModTime()); err != nil {
			t.Fatal(err)
		}
		checkChanged(t, catalog)
	})
	t.Run("removed and put back", func(t *testing.T) {
		catalog := start(t)
		if err := os.Remove("set.sok"); err != nil {
			t.Fatal(err)
		}
		checkChanged(t, catalog)
		save(t, "set.sok", both)
		load(t, catalog, first)
	})
}

func TestLargeFileIsNeitherKeptNorReadAgain(t *testing.T) {
	const count = 200
	inFolder(t, map[string]string{"big.sok": strings.Repeat(corridor(200)+strings.Repeat(strings.Repeat("#", 200)+"\n", 50)+"\n", count)})
	measure := func() (stats runtime.MemStats) {
		runtime.GC()
		runtime.ReadMemStats(&stats)
		return stats
	}
	open(t) // the built-in packs are read once
	empty := measure()
	catalog, _ := open(t, "big.sok")
	indexed := measure()
	load(t, catalog, id("big", count))
	const quarterOfFile = count * 200 * 53 / 4
	if kept := int64(indexed.HeapAlloc) - int64(empty.HeapAlloc); kept > quarterOfFile {
		t.Errorf("the index keeps %d bytes", kept)
	}
	if used := measure().TotalAlloc - indexed.TotalAlloc; used > 2*quarterOfFile {
		t.Errorf("loading one level took %d bytes", used)
	}
}

func TestCorpusLoads(t *testing.T) {
	corpus := fixture.Corpus(t)
	catalog, problems := open(t, filepath.Join(corpus, "sokoban"), filepath.Join(corpus, "maze"))
	// The contest mazes mark no start or goal.
	problems = slices.DeleteFunc(problems, func(p levels.Problem) bool {
		return p.Warning && filepath.Base(filepath.Dir(p.Path)) == "maze"
	})
	if got := len(hostLevels(t, catalog)); got != 155+50+107+20+50+3 || len(problems) > 0 {
		t.Errorf("got %d levels and problems %v", got, problems)
	}
	if pack, _ := catalog.Pack("microban"); pack.Title != "Microban" || pack.Author != "David W. Skinner" {
		t.Errorf("got %q by %q", pack.Title, pack.Author)
	}
}

// Of the 1,015 maps, one is for two players, and three share a name with a built-in pack.
func TestCavepackerLoads(t *testing.T) {
	catalog, problems := open(t, fixture.Cavepacker(t))
	if got := len(hostLevels(t, catalog)); got != 1014 {
		t.Errorf("got %d levels, want 1014", got)
	}
	if len(problems) != 2 || !strings.HasSuffix(problems[0].String(), "multiplayer0001.sok:1: the level has 2 players") ||
		!strings.HasSuffix(problems[1].String(), "this pack is called tutorial-2") {
		t.Errorf("got problems %v", problems)
	}
	if got := load(t, catalog, id("microban01", 3)).Board.Text(); got != hard {
		t.Errorf("microban01/3 is\n%s", got)
	}
}

// FuzzIndex checks that each level of any file can be read back from its place.
func FuzzIndex(f *testing.F) {
	paths, _ := filepath.Glob("levelfile/testdata/typed/*")
	for _, path := range append(paths, "levelfile/testdata/version1.maze") {
		f.Add(fixture.Bytes(f, path))
	}
	for _, text := range []string{
		"Title: \xcd\xc6\xcf\xe4\nTime: 9\nM.G\n\nTitle: \xd7\xd3\nTime: 8\n11\n11\n\no--o--o\n|S  G |\no--o--o\n",
		"\xff\xfe\x34\xd8\x1e\xdd\x00\xd8\n\x00M\x00.\x00G\x00\n\x00\n\x00G\x00M\x00",
		`<SokobanLevels><LevelCollection Copyright="` + "\xe9" + `"><Level><L>5#|#@$.#|5#</L></Level><Level><L>5#|#.$@#|5#</L></Level></LevelCollection>`,
	} {
		f.Add([]byte(text))
	}
	path := filepath.Join(f.TempDir(), "set.txt")
	f.Fuzz(func(t *testing.T, data []byte) {
		save(t, path, string(data))
		catalog, problems := open(t, path)
		got := len(hostLevels(t, catalog))
		if file, err := levelfile.Read(data); err == nil && len(problems) == 0 && got != len(file.Levels) {
			t.Errorf("the catalog has %d levels and the file %d", got, len(file.Levels))
		}
	})
}
