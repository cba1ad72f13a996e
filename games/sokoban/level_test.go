package sokoban_test

import (
	"slices"
	"strings"
	"testing"

	"ssh-arcade/games/grid"
	"ssh-arcade/games/sokoban"
)

// parse reads a level whose rows are separated by bars.
func parse(t *testing.T, rows string) *sokoban.Level {
	t.Helper()
	level, err := sokoban.Parse(lines(rows))
	if err != nil {
		t.Fatal(err)
	}
	return level
}

func lines(rows string) string { return strings.ReplaceAll(rows, "|", "\n") + "\n" }

func TestRefusals(t *testing.T) {
	for rows, want := range map[string]string{
		"#####|# $.#|#####":             "the level has no player",
		"######|#@$+ #|######":          "the level has 2 players",
		"######|#@$$.#|######":          "the level has 2 boxes and 1 goal",
		"######|#+$. #|######":          "the level has 1 box and 2 goals",
		"####|#@ #|####":                "the level has no boxes",
		"#####|#@$.#|### #":             "the wall is open at row 3, column 4",
		"#####|#@$.|#####":              "the wall is open at row 2, column 5",
		"######|#@.#$#|######":          "the box at row 2, column 5 is out of the player's reach",
		"######|#@$#.#|######":          "the goal at row 2, column 5 is out of the player's reach",
		"######|#@ #*#|######":          "no box is within the player's reach",
		"#####|#@$.#|# * #|#   #|## ##": "the wall is open at row 5, column 3",
		"#####|#@$?#|#####":             "row 2, column 4: '?' is not a tile",
	} {
		if _, err := sokoban.Parse(lines(rows)); err == nil || err.Error() != want {
			t.Errorf("%s: got %v, want %q", rows, err, want)
		}
	}
}

func TestNewRefusesWhatNoTextCanSpell(t *testing.T) {
	for cause, tiles := range map[string]*grid.Grid{
		"empty":               grid.New(0, 3, grid.Wall),
		"the limit":           grid.New(grid.MaxSide+1, 3, grid.Wall),
		"no mouse or granary": grid.New(1, 1, grid.Mouse),
	} {
		if _, err := sokoban.New(tiles); err == nil || !strings.Contains(err.Error(), cause) {
			t.Errorf("got %v, want an error with %q", err, cause)
		}
	}
}

func TestTextIsCanonical(t *testing.T) {
	for rows, want := range map[string]string{
		"   |   #####  |   #@$.#|   #####    | ": "#####|#@$.#|#####",
		"   ###| ###.#| #@$ #| #####":            "  ###|###.#|#@$ #|#####",
		"#####|#@$.#|#####|   |  *":              "#####|#@$.#|#####||  *",
	} {
		got := parse(t, rows).Text()
		if got != lines(want) || parse(t, got).Text() != got {
			t.Errorf("%s: Text() = %q, want %q", rows, got, lines(want))
		}
	}
}

func TestLevelKeepsItsOwnTiles(t *testing.T) {
	const rows = "#####|#@$.#|#####"
	tiles := parse(t, rows).Grid()
	level, err := sokoban.New(tiles)
	if err != nil {
		t.Fatal(err)
	}
	tiles.Set(grid.Point{X: 2, Y: 1}, grid.Wall)
	level.Grid().Set(grid.Point{X: 3, Y: 1}, grid.Wall)
	if level.Text() != lines(rows) || level.Limit() != 0 {
		t.Errorf("the level became\n%s", level.Text())
	}
}

func TestBoxesOutOfReachAreDecoration(t *testing.T) {
	level := parse(t, "#######|#@$.#*#|#######")
	start, ornament := level.Start().(*sokoban.State), grid.Point{X: 5, Y: 1}
	if level.Inside(ornament) || start.Tile(ornament) != grid.BoxOnGoal || !slices.Equal(start.Boxes(), []grid.Point{{X: 2, Y: 1}}) {
		t.Errorf("the boxes in play are %v", start.Boxes())
	}
	if !play(t, level, "r").Won() {
		t.Error("decoration stands in the way of a win")
	}
}

func TestFixedBoxesOnGoalsCanCloseTheWall(t *testing.T) {
	level := parse(t, "##**#|*@$.#|#####")
	for _, p := range []grid.Point{{X: 2}, {X: 3}, {Y: 1}} {
		if level.Inside(p) {
			t.Errorf("the box at %v is in play", p)
		}
	}
	checkBlocked(t, play(t, level, ""), grid.Left)
	if !play(t, level, "r").Won() {
		t.Error("the level cannot be won")
	}
	// This one can be pushed out, and so closes nothing.
	if _, err := sokoban.Parse(lines(" #####| *@$.#| #####")); err == nil {
		t.Error("a loose box counts as wall")
	}
}
