package maze_test

import (
	"strings"
	"testing"
	"time"

	"ssh-arcade/games"
	"ssh-arcade/games/grid"
	"ssh-arcade/games/maze"
)

func parse(t *testing.T, text string) *maze.Level {
	t.Helper()
	level, err := maze.Parse(text)
	if err != nil {
		t.Fatal(err)
	}
	return level
}

func TestParseRefusals(t *testing.T) {
	for text, cause := range map[string]string{
		"":                "empty",
		"..G":             "no mouse",
		"M..":             "no granary",
		"MMG":             "2 mice",
		"MGG":             "2 granaries",
		"M$G":             "'$' is not a tile",
		"Time: soon\nMG":  `"soon" is not a whole number`,
		"Time: -1\nMG":    `"-1" is not a whole number`,
		"Time: 86401\nMG": "at most 86400",
	} {
		if _, err := maze.Parse(text); err == nil || !strings.Contains(err.Error(), cause) {
			t.Errorf("Parse(%q) = %v, want an error with %q", text, err, cause)
		}
	}
}

func TestNewRefusesWhatNoTextCanSpell(t *testing.T) {
	tiles := parse(t, "M.G").Grid()
	for _, limit := range []time.Duration{-time.Second, 1500 * time.Millisecond} {
		if _, err := maze.New(tiles, limit); err == nil {
			t.Errorf("accepted a limit of %v", limit)
		}
	}
	tiles.Set(grid.Point{X: 1}, grid.Box)
	if _, err := maze.New(tiles, 0); err == nil {
		t.Error("accepted a box")
	}
}

func TestWallsAndTheEdgeAreSolid(t *testing.T) {
	level := parse(t, "M#G\n")
	for _, d := range grid.Dirs() {
		if _, outcome := level.Start().Step(d); outcome != games.Blocked {
			t.Errorf("%c is not blocked", d.Letter())
		}
	}
	if route, ok := level.Shortest(); ok {
		t.Errorf("found the route %q through a wall", route)
	}
	if got := parse(t, "M.G\n.\n").Text(); got != "M.G\n.##\n" {
		t.Errorf("a short row became %q", got)
	}
}

func TestMouseLeavesFloorBehind(t *testing.T) {
	level := parse(t, "M.G")
	state, _ := level.Start().Step(grid.Right)
	for x, want := range []grid.Tile{grid.Floor, grid.Mouse, grid.Granary} {
		if got := state.Tile(grid.Point{X: x}); got != want {
			t.Errorf("column %d shows %d, want %d", x+1, got, want)
		}
	}
}

func TestGlide(t *testing.T) {
	for name, c := range map[string]struct{ text, want string }{
		"round bends to a dead end": {"M..#G\n##.##\n#..##", "rrddl"},
		"to a junction":             {"M...G\n##.##", "rr"},
		"to the granary":            {"M.G..", "rr"},
		"once round a ring":         {"M..#G\n.#.##\n...##", "rrddlluu"},
		"one step in the open":      {"M..\n..G", "r"},
		"not into a wall":           {"M#G", ""},
	} {
		if got := grid.Letters(parse(t, c.text).Start().Glide(grid.Right)); got != c.want {
			t.Errorf("%s: got %q, want %q", name, got, c.want)
		}
	}
}

func TestLimit(t *testing.T) {
	for steps, want := range map[int]int{1: 10, 4: 10, 5: 15, 24: 20, 25: 25} {
		level := parse(t, "M"+strings.Repeat(".", steps-1)+"G")
		if level.Limit() != time.Duration(want)*time.Second || level.OwnLimit() != 0 {
			t.Errorf("%d steps are given %v", steps, level.Limit())
		}
	}
	if level := parse(t, "Time: 7\nMG"); level.Limit() != 7*time.Second || level.OwnLimit() != level.Limit() {
		t.Errorf("a limit of 7 s became %v", level.Limit())
	}
}
