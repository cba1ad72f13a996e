package generate

import (
	"strings"
	"testing"
)

func TestShapes(t *testing.T) {
	for _, c := range []struct {
		rows                             string
		nooks, corners, pinches, pillars int
	}{
		{"xxx xxx", 0, 4, 0, 0},
		{"xxx x-x xxx", 0, 4, 0, 1},
		{"xxx xx- xx-", 1, 5, 0, 0},
		{"xx- x-x xxx", 2, 7, 1, 0},
		{"-xx x-x xxx", 2, 7, 1, 0},
		{"xxxxx x-x-x xxxxx", 0, 4, 0, 2},
	} {
		rows := strings.Fields(c.rows)
		f := newFrame(len(rows[0]), len(rows))
		var floor squares
		for bit, letter := range c.rows {
			if letter == 'x' {
				floor = floor.or(only(bit))
			}
		}
		got := [...]int{f.nooks(floor).count(), f.corners(floor), f.pinches(floor), f.pillars(floor)}
		if want := [...]int{c.nooks, c.corners, c.pinches, c.pillars}; got != want {
			t.Errorf("%s: got nooks, corners, pinches and pillars %v, want %v", c.rows, got, want)
		}
	}
}
