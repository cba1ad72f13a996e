package arcade

import (
	"strconv"
	"testing"
	"time"
)

func TestAMoveInAMazeAveragesAtMost500Bytes(t *testing.T) {
	s := newSite(t)
	for _, level := range []string{"maze/1", "maze/7", "maze/22", "maze/30"} {
		route := s.shortest(level)
		route = route[:len(route)-1] // the result is no move
		c := s.connect("ada", "play "+level).send(enter).sees("tab run")
		before, most := len(c.output()), 0
		for i := range route {
			last := len(c.output())
			s.advance(80 * time.Millisecond)
			c.send(keysFor(route[i : i+1])).sees("Moves " + strconv.Itoa(i+1) + " ")
			most = max(most, len(c.output())-last)
		}
		mean := (len(c.output()) - before) / len(route)
		t.Logf("%s: %d bytes a move, and at most %d", level, mean, most)
		if mean > 500 {
			t.Errorf("%s is over", level)
		}
	}
}

func TestTheMapAloneShowsEverySquareOfTheLargestMaze(t *testing.T) {
	c := newSite(t).connectWith("ada", "play maze/30", "vt220", 80, 24).send(enter).sees("m map", "@", "$")
	c.send("m").sees(`#""""""`, "@", "$").send("m").sees(`!#""""""`)
}
