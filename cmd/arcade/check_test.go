package main

import (
	"errors"
	"os"
	"path/filepath"
	"strings"
	"testing"
)

func TestCheckListsGoodLevelsBesideBadOnes(t *testing.T) {
	stdout, stderr, err := runLevelCommand(t, &checkCmd{}, "", oneBadLevel, "missing.sok", typedFolder+"matrix.csv")
	want := oneBadLevel + `: 2 levels, 1 error
    1  sokoban  5x5  1 box    First
    3  sokoban  9x6  2 boxes  Third
` + typedFolder + "matrix.csv: 1 level, 2 warnings\n    1  maze  7x7  8 steps in 15 s  \n"
	if stdout != want || !errors.Is(err, errReported) {
		t.Errorf("got error %v and\n%s\nwant\n%s", err, stdout, want)
	}
	if !strings.HasPrefix(stderr, oneBadLevel+":9: the level has 2 boxes and 1 goal\nmissing.sok: ") ||
		!strings.Contains(stderr, "matrix.csv:1: warning: 0 is read as wall") || strings.Count(stderr, "\n") != 4 {
		t.Errorf("got on stderr:\n%s", stderr)
	}
}

func TestCheckJSON(t *testing.T) {
	for _, c := range []struct {
		stdin, want string
		err         error
	}{
		{
			"Title: Set\nAuthor: Ada\n\n; One\n#####\n#@$.#\n#####\n",
			`"title":"Set","author":"Ada","levels":[{"number":1,"game":"sokoban","title":"One","author":"Ada","width":5,"height":3,"boxes":1}],"errors":[]`,
			nil,
		},
		{
			"Title: Shut\nM#G\n",
			`"title":"","author":"","levels":[],"errors":[{"level":1,"line":2,"message":"the maze has no route from the mouse to the granary"}]`,
			errReported,
		},
		{
			"\x89MAZE",
			`"title":"","author":"","levels":[],"errors":[{"line":0,"message":"the .maze file is cut short"}]`,
			errReported,
		},
	} {
		stdout, _, err := runLevelCommand(t, &checkCmd{}, c.stdin, "-", "--json")
		if want := `[{"file":"-",` + c.want + `,"warnings":[]}]` + "\n"; stdout != want || !errors.Is(err, c.err) {
			t.Errorf("got error %v and\n%swant\n%s", err, stdout, want)
		}
	}
}

func TestCheckGivesWarningsInJSON(t *testing.T) {
	stdout, _, err := runLevelCommand(t, &checkCmd{}, "#####\n#S E#\n#####\n", "-", "--json")
	const want = `"warnings":[{"level":1,"line":1,"message":"S is read as the start and E as the goal"}]`
	if !strings.Contains(stdout, want) || err != nil {
		t.Errorf("got error %v and %s", err, stdout)
	}
}

func TestEachCommandTakesTheReadingFlags(t *testing.T) {
	path := filepath.Join(t.TempDir(), "halves.csv")
	if err := os.WriteFile(path, []byte("; Caf\xe9\n1,1,0,0\n1,1,0,0\n1,1,0,0\n"), 0o600); err != nil {
		t.Fatal(err)
	}
	for command, want := range map[string]string{
		"check": "Café", "convert --to text": "Title: Café\n##..\n##M.\n##.G\n", "solve": "2 moves", "verify": "won",
		"maze paths": "Shortest: 2 steps",
	} {
		var stdout, stderr strings.Builder
		env := &environment{t.Context(), strings.NewReader("Solution\nrd\n"), &stdout, &stderr}
		args := append(strings.Fields(command), path)
		if status := run(env, args); status != exitFailure || !strings.Contains(stderr.String(), "--walls 0 or") ||
			!strings.Contains(stderr.String(), "--encoding") {
			t.Errorf("%s with no flags: status %d and %s", command, status, &stderr)
		}
		status := run(env, append(args, "--walls", "1", "--encoding", "latin1"))
		if status != exitOK || !strings.Contains(stdout.String(), want) ||
			!strings.Contains(stderr.String(), "is assumed") {
			t.Errorf("%s: status %d, with %s and %s", command, status, &stdout, &stderr)
		}
	}
}
