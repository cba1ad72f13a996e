package levelfile_test

import (
	"bytes"
	"math/rand/v2"
	"strings"
	"testing"
	"time"

	"ssh-arcade/games/grid"
	"ssh-arcade/games/maze"
	"ssh-arcade/levels/levelfile"
)

// scattered is a maze of any kind with no outer wall, so that its rows can spell anything.
func scattered(random *rand.Rand) *maze.Level {
	for {
		tiles := grid.New(1+random.IntN(6), 2+random.IntN(4), grid.Floor)
		for p := range tiles.All {
			tiles.Set(p, []grid.Tile{grid.Floor, grid.Floor, grid.Wall, grid.Cheese}[random.IntN(4)])
		}
		free := tiles.Find(grid.Floor, grid.Wall, grid.Cheese)
		for _, piece := range []grid.Tile{grid.Mouse, grid.Granary, grid.Cat}[:2+random.IntN(2)] {
			tiles.Set(free[random.IntN(len(free))], piece)
		}
		level, err := maze.New(tiles, time.Duration(random.IntN(2))*time.Minute)
		if err == nil {
			level, err = level.InDark(random.IntN(4))
		}
		if err == nil {
			return level
		}
	}
}

func TestEveryKindOfMazeIsReadAsItWasWritten(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	for range 2000 {
		level := scattered(random)
		entry := levelfile.Entry{Title: "Cheese", Level: level}
		for format, entries := range map[levelfile.Format][]levelfile.Entry{
			levelfile.Text: {entry, {Level: scattered(random)}, entry}, levelfile.Maze: {entry},
		} {
			var out bytes.Buffer
			if err := levelfile.Write(&out, &levelfile.File{Levels: entries}, format); err != nil {
				t.Fatal(err)
			}
			file, err := levelfile.Options{}.Read(out.Bytes())
			if err != nil || len(file.Levels) != len(entries) {
				t.Fatalf("%v, %+v from\n%s", err, file, &out)
			}
			for i, read := range file.Levels {
				if read.Level.Text() != entries[i].Level.Text() || read.Title != entries[i].Title {
					t.Fatalf("level %d is %q\n%s\nfrom\n%s", i+1, read.Title, read.Level.Text(), &out)
				}
			}
			if format == levelfile.Maze && (out.Bytes()[8] == 1) != (level.Kind() == maze.Plain) {
				t.Fatalf("version %d for\n%s", out.Bytes()[8], level.Text())
			}
		}
	}
}

func TestKindsAsPeopleTypeThem(t *testing.T) {
	const board = "#######\n#M.o..#\n#.#C#.#\n#o...G#\n#######\n"
	for name, text := range map[string]string{
		"plainly":             "Dark: 3\n" + board,
		"on Windows":          "\ufeff" + strings.ReplaceAll("dark:3 \n"+board, "\n", "\r\n"),
		"with a blank line":   "Title: Go\nDark: 3\n\n" + board,
		"below the board":     board + "Dark: 3\n",
		"with spaces":         "Dark: 3\n" + strings.ReplaceAll(board, ".", " "),
		"with other marks":    "Dark: 3\n" + strings.NewReplacer("M", "S", "G", "E").Replace(board),
		"under the title C":   "Dark: 3\n\nC\n" + board,
		"under the title Moo": "Dark: 3\n\nMoo\n" + board,
	} {
		file, err := levelfile.Options{}.Read([]byte(text))
		if err != nil || len(file.Levels) != 1 || file.Levels[0].Level.Text() != "Dark: 3\n"+board {
			t.Errorf("%s: %+v, %v", name, file, err)
		}
	}
	for text, cause := range map[string]string{
		"Dark: yes\n" + board:                   `the dark radius "yes" is not a whole number from 1 to 9`,
		"Dark: 10\n" + board:                    "from 1 to 9",
		"Dark: 1\n" + board:                     "at least 2",
		strings.Replace(board, "o", "C", 1):     "2 cats",
		"M" + strings.Repeat("o", 13) + "G\n":   "13 pieces of cheese; the limit is 12",
		strings.Replace(board, "#C#", "#c#", 1): "'c' at row 3, column 4",
	} {
		file, err := levelfile.Options{}.Read([]byte(text))
		if err != nil || len(file.Problems) != 1 || !strings.Contains(file.Problems[0].Message, cause) {
			t.Errorf("%q: %+v, %v", text, file, err)
		}
	}
}

func TestAFileOfHardMazesIsRefusedBeforeAllAreSearched(t *testing.T) {
	if testing.Short() {
		t.Skip("searches for a few seconds")
	}
	field := strings.Repeat(strings.Repeat(".", 60)+"\n"+strings.Repeat(".", 30)+"o"+strings.Repeat(".", 29)+"\n", 12)
	hard := "M\n" + field + strings.Repeat("#", 59) + "C\n" + strings.Repeat("#", 59) + "G\n\n"
	_, err := levelfile.Read([]byte(strings.Repeat(hard, 1000)))
	if err == nil || !strings.Contains(err.Error(), "too long to prove") {
		t.Errorf("got %v", err)
	}
}
