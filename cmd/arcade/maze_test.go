package main

import (
	"context"
	"encoding/json"
	"io"
	"strings"
	"testing"
	"testing/synctest"
	"time"

	"github.com/alecthomas/kong"

	"ssh-arcade/games/maze"
)

const ringMaze = "Time: 30\nM...\n.##.\n.G..\n"

func TestMazeNewPrintsTheMazeOfItsSeed(t *testing.T) {
	want, err := maze.Generate(14, 9, 0)
	if err != nil {
		t.Fatal(err)
	}
	stdout, stderr, err := runLevelCommand(t, &mazeNewCmd{}, "", "--width=14", "--height=9", "--seed=0")
	if stdout != want.Text() || stderr != "" || err != nil {
		t.Errorf("got %q, %q, %v", stdout, stderr, err)
	}
}

func TestMazeNewNamesTheSeedThatItPicked(t *testing.T) {
	first, note, _ := runLevelCommand(t, &mazeNewCmd{}, "")
	again, _, err := runLevelCommand(t, &mazeNewCmd{}, "", strings.Fields("--"+note)...)
	if first == "" || again != first || err != nil {
		t.Errorf("%q does not give the same maze again (%v)", note, err)
	}
}

func TestMazeNewRefusesABadSize(t *testing.T) {
	stdout, stderr, err := runLevelCommand(t, &mazeNewCmd{}, "", "--width=4")
	if stdout+stderr != "" || err == nil || !strings.Contains(err.Error(), "4x21") {
		t.Errorf("got %q, %q, %v", stdout, stderr, err)
	}
}

func TestMazePaths(t *testing.T) {
	for _, c := range []struct{ maze, flags, want string }{
		{ringMaze, "--coordinates", `M...
v##.
>G..

Shortest: 3 steps, ddr
Squares:  (row,column) (1,1) (2,1) (3,1) (3,2)
Routes:   2

    #  STEPS  ROUTE
    1      3  ddr
    2      7  rrrddll
`},
		{"MG", "--list=0", "MG\n\nShortest: 1 step, r\nRoutes:   1\n"},
		{"M#G", "", "M#G\n\nRoutes:   0 (the mouse cannot reach the granary)\n"},
		{ringMaze, "--json", `{"shortest":3,"route":"ddr","count":"2","exact":true,"routes":["ddr","rrrddll"]}` + "\n"},
		{ringMaze, "--json --list=1", `{"shortest":3,"route":"ddr","count":"2","exact":true,"routes":["ddr"]}` + "\n"},
		{"MG", "--json --list=0 --coordinates",
			`{"shortest":1,"route":"r","coordinates":[{"row":1,"column":1},{"row":1,"column":2}],"count":"1","exact":true,"routes":[]}` + "\n"},
		{"M#G", "--json --coordinates", `{"shortest":null,"route":"","coordinates":[],"count":"0","exact":true,"routes":[]}` + "\n"},
	} {
		stdout, _, err := runLevelCommand(t, &mazePathsCmd{}, c.maze, strings.Fields("- "+c.flags)...)
		if stdout != c.want || err != nil {
			t.Errorf("%s: got error %v and\n%s\nwant\n%s", c.flags, err, stdout, c.want)
		}
	}
}

func TestMazePathsSaysWhenTheCountIsALowerBound(t *testing.T) {
	field := strings.Repeat(strings.Repeat(".", 40)+"\n", 40)
	field = "M" + field[1:len(field)-2] + "G"
	text, _, _ := runLevelCommand(t, &mazePathsCmd{}, field, "-", "--time=1ms")
	if !strings.Contains(text, "at least") || !strings.Contains(text, "lower bound") {
		t.Errorf("the output is\n%s", text)
	}
	object, _, _ := runLevelCommand(t, &mazePathsCmd{}, field, "-", "--time=1ms", "--json")
	var report pathsReport
	if err := json.Unmarshal([]byte(object), &report); err != nil || report.Exact || len(report.Count) < 20 {
		t.Errorf("the output is %s (%v)", object, err)
	}
}

func TestMazePathsRefusals(t *testing.T) {
	_, _, err := runLevelCommand(t, &mazePathsCmd{}, "#####\n#@$.#\n#####\n", "-")
	if err == nil || !strings.Contains(err.Error(), "level 1 is a sokoban level, not a maze") {
		t.Errorf("got error %v", err)
	}
	for _, flag := range []string{"--time=0s", "--list=-1"} {
		if _, err := kong.Must(&mazePathsCmd{}).Parse([]string{"-", flag}); err == nil {
			t.Errorf("%s is accepted", flag)
		}
	}
}

func TestInterruptStopsTheListOfRoutes(t *testing.T) {
	level, err := maze.Parse(ringMaze)
	if err != nil {
		t.Fatal(err)
	}
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	if err := (&mazePathsCmd{List: 2}).writeJSON(ctx, io.Discard, level, pathsReport{}); err == nil {
		t.Error("got no error")
	}
}

func TestCountingProgressErasesItself(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		var terminal strings.Builder
		line := showProgress(&terminal, time.Now(), "Counting routes", 5*time.Second)
		line.note("7 so far")
		time.Sleep(300 * time.Millisecond)
		line.stop()
		if want := "\r\x1b[KCounting routes: 0.2s of at most 5s, 7 so far\r\x1b[K"; terminal.String() != want {
			t.Errorf("wrote %q, want %q", &terminal, want)
		}
	})
}
