package main

import (
	"context"
	"io"
	"strings"
	"testing"

	"github.com/alecthomas/kong"
)

const (
	typedFolder = "../../levels/levelfile/testdata/typed/"
	oneBadLevel = typedFolder + "one-bad-level.xsb"
)

// runLevelCommand parses args into a command and runs it.
func runLevelCommand(t *testing.T, cmd interface{ Run(*environment) error }, stdin string, args ...string) (stdout, stderr string, err error) {
	t.Helper()
	if _, err := kong.Must(cmd).Parse(args); err != nil {
		t.Fatal(err)
	}
	var out, errOut strings.Builder
	err = cmd.Run(&environment{ctx: t.Context(), stdin: strings.NewReader(stdin), stdout: &out, stderr: &errOut})
	return out.String(), errOut.String(), err
}

func TestLevelArgPicksOne(t *testing.T) {
	for _, c := range []struct {
		arg         levelArg
		title, note string
	}{
		{levelArg{File: oneBadLevel, Level: new(3)}, "Third", ""},
		{levelArg{File: oneBadLevel}, "First", "arcade: using level 1 of 3; --level picks another\n"},
		{levelArg{File: "-"}, "Piped", ""},
	} {
		var stderr strings.Builder
		entry, err := c.arg.one(&environment{ctx: t.Context(), stdin: strings.NewReader("Title: Piped\nM.G"), stderr: &stderr})
		if err != nil || entry.Title != c.title || stderr.String() != c.note {
			t.Errorf("got %q with note %q and error %v, want %q with %q", entry.Title, &stderr, err, c.title, c.note)
		}
	}
}

func TestLevelArgErrors(t *testing.T) {
	for want, arg := range map[string]levelArg{
		"one-bad-level.xsb:9: level 2 is refused: the level has 2 boxes and 1 goal": {File: oneBadLevel, Level: new(2)},
		"there is no level 4: the file has levels 1 to 3":                           {File: oneBadLevel, Level: new(4)},
		"there is no level 0: the file has only level 1":                            {File: typedFolder + "gbk.txt", Level: new(0)},
		"standard input: no level found: the file is empty":                         {File: "-"},
		"missing.sok: ": {File: "missing.sok"},
	} {
		_, err := arg.one(&environment{ctx: t.Context(), stdin: strings.NewReader(""), stderr: io.Discard})
		if err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got error %v, want one with %q", err, want)
		}
	}
}

func TestInterruptEndsTheWaitForStdin(t *testing.T) {
	silent, writer := io.Pipe()
	defer writer.Close()
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	if _, err := readStdin(&environment{ctx: ctx, stdin: silent}); err == nil {
		t.Error("got no error")
	}
}
