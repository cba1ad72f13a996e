package arcade

import (
	"fmt"
	"testing"
	"time"
)

func TestAMoveInSokobanAveragesAtMost500Bytes(t *testing.T) {
	s := newSite(t)
	for level, route := range map[string]string{
		"tutorial/6": "RurrdLLdlluuRDrdL", "tutorial/8": "LLLDurrrddllLLLuuRR", "classic/2": hardRoute,
	} {
		route = route[:len(route)-1] // the result is no move
		c := s.connect("ada", "play "+level).sees("Moves 0 ")
		before := len(c.output())
		for i := range route {
			s.advance(100 * time.Millisecond)
			c.send(keysFor(route[i : i+1])).sees(fmt.Sprintf("Moves %d ", i+1))
		}
		mean := (len(c.output()) - before) / len(route)
		t.Logf("%s: %d bytes a move", level, mean)
		if mean > 500 {
			t.Errorf("%s is over", level)
		}
	}
}
