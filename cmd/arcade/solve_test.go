package main

import (
	"context"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"ssh-arcade/games/sokoban/solver"
	"ssh-arcade/levels/levelfile"
)

// runArcade runs the whole program in this process.
func runArcade(t *testing.T, stdin string, args ...string) (stdout, stderr string, status int) {
	var out, errOut strings.Builder
	status = run(&environment{ctx: t.Context(), stdin: strings.NewReader(stdin), stdout: &out, stderr: &errOut}, args)
	return out.String(), errOut.String(), status
}

func writeTemp(t *testing.T, name, text string) string {
	path := filepath.Join(t.TempDir(), name)
	if err := os.WriteFile(path, []byte(text), 0o600); err != nil {
		t.Fatal(err)
	}
	return path
}

func TestSolveAndVerify(t *testing.T) {
	classic := typedFolder + "classic.txt"
	stuck, walled := writeTemp(t, "stuck", "#####\n#$@.#\n#####\n"), writeTemp(t, "walled", "M.#G\n")
	for _, c := range []struct {
		args, stdin, want string
		status            int
	}{
		{"solve " + classic + " --level 1 --optimal moves --json", "",
			`[{"level":1,"result":"solved","route":"ddR","moves":3,"pushes":1,"optimal":true}]`, 0},
		{"solve " + classic + " --optimal pushes", "", "13 pushes", 0},
		{"solve " + oneBadLevel, "", "2 of 2 solved", 0},
		{"solve " + stuck, "", "unsolvable", 0},
		{"solve " + typedFolder + "matrix.csv", "", "8 moves", 0},
		{"solve " + classic + " --optimal time", "", "", 2},
		{"solve " + classic + " --time 0s", "", "", 2},
		{"verify " + classic + " --level 1 --json", "2d\nr\n", `{"result":"won","moves":3,"pushes":1}`, 0},
		{"verify " + classic + " --level 1", "", "playing after 0 moves", 0},
		{"verify " + classic + " --level 1 --json", "drrdl",
			`{"result":"lost","moves":5,"pushes":1,"cause":"dead square"}`, 0},
		{"verify " + classic + " --level 1 --json", "ddd", `{"result":"illegal","moves":2,`, 1},
		{"verify " + classic + " --level 1", "ddrl", "illegal after 3 moves", 1},
		{"verify " + classic + " --level 1", "dx", "illegal", 1},
		{"verify " + walled, "r", "lost after 1 move", 0},
		{"verify missing.sok", "", "", 1},
		{"version", "", "arcade ", 0},
		{"serve --help", "", "ARCADE_LISTEN", 0},
		{"dance", "", "", 2},
	} {
		stdout, stderr, status := runArcade(t, c.stdin, strings.Fields(c.args)...)
		if status != c.status || !strings.Contains(stdout, c.want) || status != 0 && strings.Count(stderr, "\n") != 1 {
			t.Errorf("%s: status %d, stdout %q, stderr %q", c.args, status, stdout, stderr)
		}
	}
}

func TestSolveSaysWhyItDoesNotKnow(t *testing.T) {
	path := writeTemp(t, "level", "#######\n#@ $ .#\n#######\n")
	if stdout, _, status := runArcade(t, "", "solve", path, "--time", "1ns"); stdout != "   1  unknown: out of time\n" {
		t.Errorf("with no time: status %d, stdout %q", status, stdout)
	}
	file, err := levelfile.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	report := (&solveCmd{Time: time.Hour}).solve(ctx, file.Levels[0], solver.Options{})
	if report.String() != "   1  unknown: interrupted" {
		t.Errorf("after Ctrl-C: %q", report)
	}
}

func TestSolveReportsInOrderOnAnyNumberOfCores(t *testing.T) {
	const slow = "#########\n#@      #\n# $ $.. #\n# $ $.. #\n#       #\n#########\n\n"
	path := writeTemp(t, "levels", strings.Repeat(slow+"#####\n#$@.#\n#####\n\n#####\n#@$.#\n#####\n\n", 4))
	args := []string{"solve", path, "--optimal", "moves", "--time", "1h"}
	all, _, _ := runArcade(t, "", args...)
	one, stderr, _ := runArcade(t, "", append(args, "--cores", "1")...)
	if all != one || !strings.HasSuffix(one, "  12  solved optimally in 1 move, 1 push  R\n8 of 12 solved\n") {
		t.Errorf("all cores gave\n%s\nand one gave\n%s%s", all, one, stderr)
	}
}
