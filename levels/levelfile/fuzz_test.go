package levelfile_test

import (
	"path/filepath"
	"strings"
	"testing"
	"unicode"
	"unicode/utf8"

	"ssh-arcade/games"
	"ssh-arcade/games/maze"
	"ssh-arcade/levels/internal/fixture"
	"ssh-arcade/levels/levelfile"
)

func checkPrintable(t *testing.T, texts ...string) {
	t.Helper()
	for _, text := range texts {
		if !utf8.ValidString(text) || strings.ContainsFunc(text, func(r rune) bool { return !unicode.IsGraphic(r) }) {
			t.Fatalf("%q is not safe to print", text)
		}
	}
}

// checkRead checks what holds for any input: all text is printable, no number
// is skipped, and each level survives being written.
func checkRead(t *testing.T, data []byte) {
	t.Helper()
	file, err := levelfile.Read(data)
	if err != nil {
		checkPrintable(t, err.Error())
		return
	}
	checkPrintable(t, file.Title, file.Author)
	numbers := map[int]bool{}
	for _, p := range file.Problems {
		checkPrintable(t, p.Message)
		numbers[p.Number] = p.Line > 0
	}
	for _, e := range file.Levels {
		checkPrintable(t, e.Title, e.Author)
		numbers[e.Number] = e.Line > 0
		formats := []levelfile.Format{levelfile.XSB, levelfile.SOK}
		if e.Level.Rules() == maze.Rules() {
			formats = []levelfile.Format{levelfile.Text, levelfile.Maze}
		}
		for _, format := range formats {
			checkRoundTrip(t, &levelfile.File{Levels: []levelfile.Entry{e}}, format)
		}
	}
	for n := range max(len(numbers), 1) {
		if !numbers[n+1] {
			t.Fatalf("number %d is neither a level nor a problem with a line", n+1)
		}
	}
}

func FuzzText(f *testing.F) {
	paths, _ := filepath.Glob("testdata/typed/*")
	for _, path := range paths {
		f.Add(fixture.Bytes(f, path))
	}
	f.Add([]byte("Title: Ring\nTime: 30\n" + ringMaze))
	for _, text := range []string{
		"3 4\n0 0\n2 3\n" + stairs, rightWalls + "\n" + bottomWalls, cellList(3), "m = [[1,S,0],[0,1,E]]", "# # #\nS . E\n",
		"Level 1\n;Author: A\n'One'\n" + easy + "\n[]R\n\n; Set\n; Copyright: B\n\n;1\n" + hard,
	} {
		f.Add([]byte(text))
	}
	f.Add([]byte("\xff\xfeM\x00.\x00G\x00"))
	f.Fuzz(checkRead)
}

func FuzzMicromouseText(f *testing.F) {
	f.Add(contest[14:])
	f.Fuzz(func(t *testing.T, rest string) { checkRead(t, []byte(contest[:14]+rest)) })
}

func FuzzSLC(f *testing.F) {
	f.Add(slcLevel(`Id="1" Copyright="Bo"`, easy) + slcLevel(`Id="&lt;2"`, hard))
	f.Fuzz(func(t *testing.T, levels string) { checkRead(t, []byte(slc(levels))) })
}

func FuzzMaz(f *testing.F) {
	f.Add([]byte{14, 10, 8, 3})
	f.Fuzz(func(t *testing.T, walls []byte) {
		data := make([]byte, 256)
		for i, b := range walls {
			data[i%len(data)] = b & 0x0f
		}
		checkRead(t, data)
	})
}

func FuzzMazeFile(f *testing.F) {
	f.Add(fixture.Bytes(f, version1))
	f.Fuzz(func(t *testing.T, data []byte) {
		checkRead(t, data)
		// Chance never gets past the checksum.
		if len(data) > 4 {
			checkRead(t, resealed(data))
		}
	})
}

func FuzzReadRoute(f *testing.F) {
	f.Add("2(u3(lR)d)\n12r")
	f.Fuzz(func(t *testing.T, text string) {
		route, err := levelfile.ReadRoute([]byte(text), games.MaxMoves)
		if err != nil {
			checkPrintable(t, err.Error())
		} else if len(route) > games.MaxMoves || strings.Trim(route, "lurdLURD") != "" {
			t.Fatalf("got a route of %d moves: %.80q", len(route), route)
		}
	})
}

func FuzzCleanText(f *testing.F) {
	f.Add("Cafe\u0301 \x1b[0m\u202e推")
	f.Fuzz(func(t *testing.T, text string) {
		clean := levelfile.CleanText(text)
		checkPrintable(t, clean)
		if again := levelfile.CleanText(clean); again != clean || utf8.RuneCountInString(clean) > 100 {
			t.Fatalf("%q became %q and then %q", text, clean, again)
		}
	})
}
