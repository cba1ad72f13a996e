package arcade

import (
	"fmt"
	"regexp"
	"strconv"
	"testing"
	"time"
)

var movesShown = regexp.MustCompile(`Moves (\d+) `)

// plays types a route at a person's pace on the site's clock, from wherever an untimed game stands. The last key
// is sent but not waited for.
func (s *site) plays(c *console, route string) *console {
	c.t.Helper()
	eventually(c.t, "a game", func() bool { return movesShown.MatchString(c.screen()) }, c.screen)
	moves := must(strconv.Atoi(movesShown.FindStringSubmatch(c.screen())[1]))
	for i, key := range keysFor(route) {
		c.sees(fmt.Sprintf("Moves %d ", moves+i))
		s.advance(100 * time.Millisecond)
		c.send(string(key))
	}
	return c
}

// opensAndPlays is plays on a new connection to a level.
func (s *site) opensAndPlays(who, level, route string) *console {
	s.t.Helper()
	return s.plays(s.connect(who, "play "+level), route)
}

func TestAPastedRunIsAssistedAndMarksNothingElse(t *testing.T) {
	s := newSite(t)
	s.connect("ada", "play classic/2").send(keysFor(hardRoute)).sees("YOU WIN", "#1 of 1, assisted").drop()
	s.restart()
	c := s.connect("ada", "play classic/2").sees("Moves 0 ", "!assisted").send("y").sees("Moves 1 ", "(assisted)")
	s.plays(c.send("u").sees("Moves 0 ", "!assisted"), hardRoute).sees("YOU WIN", "#1 of 1", "!assisted")

	c = s.connect("bob", "play classic/2").send(pasted(hardRoute[:40])).sees("Moves 40 ", "(assisted)", "assisted board")
	s.plays(c, hardRoute[40:]).sees("YOU WIN", "#1 of 2, assisted")
	if got := s.top("classic/2"); len(got) != 1 {
		t.Errorf("the main board is %+v", got)
	}
}

func TestAPastedDailyIsAssisted(t *testing.T) {
	s := newSite(t)
	route := s.solve(s.board(todaysSokoban))
	s.connect("ada", "play "+todaysSokoban).send(pasted(route)).sees("YOU WIN", "#1 of 1, assisted")
	s.opensAndPlays("ada", todaysSokoban, route).sees("YOU WIN", "#1 of 1", "!assisted")
}
