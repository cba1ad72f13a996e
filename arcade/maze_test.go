package arcade

import (
	"fmt"
	"strings"
	"testing"
	"time"

	"ssh-arcade/games/maze"
)

func (s *site) shortest(level string) string {
	route, _ := must(maze.Parse(s.ok(guest, "show "+level))).Shortest()
	return route
}

// typeRoute sends a route at 80 ms a key by the site's clock, in bunches, and
// leaves the last bunch's frame for the caller to look at.
func (s *site) typeRoute(c *console, route string, bunch int) *console {
	s.t.Helper()
	for sent := 0; sent < len(route); {
		next := min(sent+bunch, len(route))
		s.advance(time.Duration(next-sent) * 80 * time.Millisecond)
		c.send(keysFor(route[sent:next]))
		if next < len(route) {
			c.sees(fmt.Sprintf("Moves %d ", next))
		}
		sent = next
	}
	return c
}

func TestATypedMazeRunIsTimedFromItsReveal(t *testing.T) {
	s := newSite(t)
	route := s.shortest("maze/1")
	c := s.connect("ada", "play maze/1").sees("Ready?", "Time 0:20")
	s.advance(time.Hour)
	c.send(keysFor(route), enter).sees("!Ready?", "Moves 0 ", "Time 0:20")
	s.typeRoute(c, route, 4).sees("YOU WIN", "#1 of 1")
	if got := s.top("maze/1"); len(got) != 1 || got[0].MS != 80*len(route) {
		t.Errorf("the board is %+v", got)
	}
}

func TestAPastedMazeRunFinishesUnranked(t *testing.T) {
	s := newSite(t)
	c := s.connect("ada", "play maze/1").send(enter).sees("tab run")
	s.advance(5 * time.Second)
	c.send(keysFor(s.shortest("maze/1"))).sees("YOU WIN", "Not ranked", "faster than a person")
	if got := s.top("maze/1"); len(got) > 0 {
		t.Errorf("the board is %+v", got)
	}
}

func TestNothingPausesTheClock(t *testing.T) {
	s := newSite(t)
	c := s.connect("ada", "play maze/1").send(enter, "?").sees("Help", "Time 0:20")
	s.advance(7 * time.Second)
	c.sees("Help", "Time 0:13").send("q", "q").sees("Give up this run?").send("n").sees("!Give up").send("q").sees("Give up")
	s.advance(13 * time.Second)
	c.sees("TIME UP", "!Give up").send(keysFor(s.shortest("maze/1")), enter).sees("Ready?", "Time 0:20")
}

func TestAMoveAfterTheLimitDoesNotWin(t *testing.T) {
	s := newSite(t, withLevels("tiny.txt", "Time: 5\n#####\n#M.G#\n#####\n"))
	c := s.connect("ada", "play tiny/1").send(enter, right).sees("Moves 1 ")
	s.advance(5 * time.Second)
	c.send(right).sees("TIME UP", "Moves 1 ")
}

func TestShiftRunsToTheNextJunction(t *testing.T) {
	s := newSite(t, withLevels("bend.txt", "#######\n#M..#.#\n###.#.#\n###...#\n###.#G#\n#######\n"))
	s.connect("ada", "play bend/1").send(enter, "\x1b[1;2C").sees("Moves 4 ").send("\x1b[1;2C").sees("Moves 6 ")
}

func TestRandomMazesComeInSizesAndHaveNames(t *testing.T) {
	s := newSite(t)
	s.connect(guest, "").choose("Random maze").sees("19x9", "61x41").send(down, enter).sees("random-medium/", "Ready?")
	if a, b := s.ok(guest, "show random-small/7"), s.ok(guest, "show random-small/7"); a != b || strings.Count(a, "\n") != 9 {
		t.Errorf("one seed gave\n%s\nand\n%s", a, b)
	}
}

func TestPaddingDoesNotSlowAPasteIntoARankedRun(t *testing.T) {
	s := newSite(t, func(s *site) { s.config.Now = time.Now })
	padding := strings.Repeat(".", 200)
	keys := strings.Join(strings.Split(keysFor(s.shortest("maze/1")), ""), padding)
	s.connect("ada", "play maze/1").send(strings.Repeat(padding, 45), enter, padding, keys).sees("YOU WIN", "Not ranked")
}
