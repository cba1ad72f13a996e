package main

import (
	"strings"
	"testing"
)

func TestOptimize(t *testing.T) {
	classic := typedFolder + "classic.txt --level 1"
	for _, c := range []struct {
		args, stdin, stdout, stderr string
		status                      int
	}{
		{classic, "dudd\r\nr\r\n", "ddR\n", "From 5 moves and 1 push to 3 moves and 1 push.", 0},
		{classic + " --by pushes", "Solution: 2dR", "ddR\n", "Nothing better found than 3 moves and 1 push.", 0},
		{classic + " --json", "duddr", `[{"level":1,"result":"solved","route":"ddR","moves":3,"pushes":1,` +
			`"optimal":false,"given_moves":5,"given_pushes":1}]` + "\n", "", 0},
		{writeTemp(t, "maze", "M..G\n"), "rlrrr", "rrr\n", "From 5 moves", 0},
		{classic, "dd", "", "does not win level 1: it ends after 2 moves", 1},
		{classic, "ddd", "", "move 3", 1},
		{classic, "ddrl", "", "after the win", 1},
		{classic, "ddx", "", "'x'", 1},
		{classic, "", "", "no route", 1},
		{classic + " --by time", "ddr", "", "--by", 2},
		{classic + " --time 0s", "ddr", "", "--time", 2},
		{"-", "ddr", "", "has to be a file", 2},
	} {
		stdout, stderr, status := runArcade(t, c.stdin, strings.Fields("optimize "+c.args)...)
		if status != c.status || stdout != c.stdout || !strings.Contains(stderr, c.stderr) {
			t.Errorf("%s < %q: status %d, stdout %q, stderr %q", c.args, c.stdin, status, stdout, stderr)
		}
	}
}
