package main

import (
	"errors"
	"strings"
	"testing"
)

func TestCheckListsGoodLevelsBesideBadOnes(t *testing.T) {
	stdout, stderr, err := runLevelCommand(t, &checkCmd{}, "", oneBadLevel, "missing.sok", typedFolder+"matrix.csv")
	want := oneBadLevel + `: 2 levels, 1 error
    1  sokoban  5x5  1 box    First
    3  sokoban  9x6  2 boxes  Third
` + typedFolder + "matrix.csv: 1 level\n    1  maze  7x7  8 steps in 15 s  \n"
	if stdout != want || !errors.Is(err, errReported) {
		t.Errorf("got error %v and\n%s\nwant\n%s", err, stdout, want)
	}
	if !strings.HasPrefix(stderr, oneBadLevel+":9: the level has 2 boxes and 1 goal\nmissing.sok: ") || strings.Count(stderr, "\n") != 2 {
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
		if want := `[{"file":"-",` + c.want + "}]\n"; stdout != want || !errors.Is(err, c.err) {
			t.Errorf("got error %v and\n%swant\n%s", err, stdout, want)
		}
	}
}
