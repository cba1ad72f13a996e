package quality_test

import (
	"strings"
	"testing"

	"ssh-arcade/games/sokoban"
	"ssh-arcade/levels/internal/sokobanpack/quality"
)

const makeWay = "######|#+$  #|##$  #| # ###| #.#| ###"

func parse(t *testing.T, rows string) *sokoban.Level {
	t.Helper()
	level, err := sokoban.Parse(strings.ReplaceAll(rows, "|", "\n"))
	if err != nil {
		t.Fatal(err)
	}
	return level
}

func TestAlike(t *testing.T) {
	for _, c := range []struct {
		name, rows string
		want       bool
	}{
		{"itself", makeWay, true},
		{"mirrored", "######|#  $+#|#  $##|### #|  #.#|  ###", true},
		{"upside down", " ###| #.#| # ###|##$  #|#+$  #|######", true},
		{"turned", "   ###|####+#|#. $$#|###  #|  #  #|  ####", true},
		{"the player moved", "######|#.$ @#|##$  #| # ###| #.#| ###", true},
		{"shifted by one more square", "   ###|#### #|#+$  #|##$  #| # ###| #.#| ###", true},
		{"another puzzle in the same walls", "######|#@ ..#|## $ #| #$###| # #| ###", false},
		{"other walls", "#######|# $.  #|# @$  #|#.  ###|#####", false},
	} {
		a, b := parse(t, makeWay), parse(t, c.rows)
		if quality.Alike(a, b) != c.want || quality.Alike(b, a) != c.want {
			t.Errorf("%s: want %t both ways", c.name, c.want)
		}
	}
}

func TestMeasure(t *testing.T) {
	level := parse(t, makeWay)
	got, err := quality.Measure(level, "RDDurruLL")
	if want := (quality.Figures{Boxes: 2, Moves: 9, Pushes: 5, Stints: 3, Away: 1, Floor: 9}); got != want || err != nil || !got.Good() {
		t.Errorf("got %+v and error %v, want %+v", got, err, want)
	}
	if got, err := quality.Measure(parse(t, "#####|#   #|#@$.#|#####"), "R"); got.Unused != 3 || got.Good() || err != nil {
		t.Errorf("got %+v and error %v for a dull level", got, err)
	}
	for _, route := range []string{"", "R", "u", "x"} {
		if _, err := quality.Measure(level, route); err == nil {
			t.Errorf("%q passes for a win", route)
		}
	}
}
