package levelfile_test

import (
	"cmp"
	"slices"
	"strings"
	"testing"

	"ssh-arcade/levels/internal/fixture"
	"ssh-arcade/levels/levelfile"
)

const (
	easy     = fixture.Easy
	hard     = fixture.Hard
	ringMaze = fixture.Maze
)

// level is what the tests compare of an Entry.
type level struct{ board, title, author, route string }

func levelsOf(file *levelfile.File) []level {
	var all []level
	for _, e := range file.Levels {
		all = append(all, level{e.Level.Text(), e.Title, e.Author, e.Route})
	}
	return all
}

func read(t *testing.T, text string) *levelfile.File {
	t.Helper()
	file, err := levelfile.Read([]byte(text))
	if err != nil {
		t.Fatal(err)
	}
	return file
}

// readCase is a text that reads without a problem.
type readCase struct {
	name, text string
	want       []level
}

func checkReads(t *testing.T, cases []readCase) {
	t.Helper()
	for _, c := range cases {
		t.Run(c.name, func(t *testing.T) {
			file := read(t, c.text)
			if got := levelsOf(file); !slices.Equal(got, c.want) || len(file.Problems) > 0 {
				t.Errorf("got %q with problems %v\nwant %q", got, file.Problems, c.want)
			}
		})
	}
}

// badCase is a bad level, and the line within it at which it is reported.
type badCase struct {
	name, text, cause string
	line              int
}

// checkRefused puts each bad level between two good ones.
func checkRefused(t *testing.T, cases []badCase) {
	t.Helper()
	const linesBefore = 6
	for _, c := range cases {
		t.Run(c.name, func(t *testing.T) {
			file := read(t, easy+"\n"+c.text+"\n"+hard)
			if len(file.Levels) != 2 || file.Levels[0].Number != 1 || file.Levels[1].Number != 3 || len(file.Problems) != 1 {
				t.Fatalf("got levels %.80q and problems %v, want levels 1 and 3 and one problem", levelsOf(file), file.Problems)
			}
			line := linesBefore + cmp.Or(c.line, 1)
			if p := file.Problems[0]; p.Number != 2 || p.Line != line || !strings.Contains(p.Message, c.cause) {
				t.Errorf("got %+v, want level 2 at line %d with %q", p, line, c.cause)
			}
		})
	}
}

func checkError(t *testing.T, err error, cause string) {
	t.Helper()
	if err == nil || !strings.Contains(err.Error(), cause) {
		t.Errorf("got error %v, want one with %q", err, cause)
	}
}

func indent(text, margin string) string {
	return margin + strings.ReplaceAll(strings.TrimSuffix(text, "\n"), "\n", "\n"+margin) + "\n"
}
