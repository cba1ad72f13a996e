package arcade

import (
	"fmt"
	"strings"
	"testing"
	"time"

	"ssh-arcade/games/maze"
)

const shiftRight = "\x1b[1;2C"

func (s *site) shortest(level string) string {
	route, _ := must(maze.Parse(s.ok(guest, "show "+level))).Shortest()
	return route
}

// typeRoute sends a route at 80 ms a key by the site's clock, and leaves the last key's frame to the caller.
func (s *site) typeRoute(c *console, route string) *console {
	s.t.Helper()
	s.runRace(route, 0, len(route), c)
	return c
}

// settle returns once the server has handled every key that was sent, by the notice that a paste brings.
func (c *console) settle() *console {
	c.t.Helper()
	const paste, notice = "\x1b[200~.\x1b[201~", "Pasted text is ignored"
	c.send(paste).sees(notice)
	return c.send("0").sees("!" + notice)
}

// runOut sends keys in one write, and gives the mouse two seconds to take their steps.
func (s *site) runOut(c *console, keys ...string) *console {
	s.t.Helper()
	c.send(keys...).settle()
	s.advance(2 * time.Second)
	return c
}

func TestATypedMazeRunIsTimedFromItsReveal(t *testing.T) {
	s := newSite(t)
	route := s.shortest("maze/1")
	c := s.connect("ada", "play maze/1").sees("Ready?", "Time 0:20")
	s.advance(time.Hour)
	c.send(keysFor(route), enter).sees("!Ready?", "Moves 0 ", "Time 0:20")
	s.typeRoute(c, route).sees("YOU WIN", "#1 of 1")
	if got := s.top("maze/1"); len(got) != 1 || got[0].MS != 80*len(route) {
		t.Errorf("the board is %+v", got)
	}
}

func TestAPastedMazeRunFinishesUnranked(t *testing.T) {
	s := newSite(t)
	c := s.connect("ada", "play maze/1").send(enter).sees("tab run")
	s.advance(5 * time.Second)
	s.runOut(c, keysFor(s.shortest("maze/1"))).sees("YOU WIN", "Not ranked", "faster than a person")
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
	c := s.connect("ada", "play bend/1").send(enter)
	s.runOut(c, shiftRight).sees("Moves 4 ")
	s.runOut(c, shiftRight).sees("Moves 6 ")
}

const longCorridor = "Time: 30\n#######################\n#M...................G#\n#######################\n"

func TestARunIsSeenStepByStepAndTimedAtItsArrival(t *testing.T) {
	s := newSite(t, withLevels("long.txt", longCorridor))
	s.named("ada")
	c := s.connect("ada", "play long/1").send(enter).sees("tab run")
	fan := s.connect(guest, "watch ada").sees("Moves 0 ")
	s.advance(time.Second)
	c.send(shiftRight)
	for moves := 1; moves <= 3; moves++ {
		c.sees(fmt.Sprintf("Moves %d ", moves))
		fan.sees(fmt.Sprintf("Moves %d ", moves))
		s.advance(30 * time.Millisecond)
	}
	s.advance(time.Minute) // however late the screen looks again
	c.sees("YOU WIN", "1.570").send("p").sees("Move 0/20").send(right, right).sees("Move 2/20  1.03 s")
	s.connect("ada", "play long/1").send("b", "p").sees("Move 0/20").send(right, right).sees("Move 2/20  1.03 s")
	if got := s.top("long/1"); len(got) != 1 || got[0].MS != 1000+19*30 {
		t.Errorf("the board is %+v", got)
	}
}

func TestAKeyCutsARunShortOnScreen(t *testing.T) {
	s := newSite(t, withLevels("long.txt", longCorridor))
	c := s.connect("ada", "play long/1").send(enter, shiftRight).sees("Moves 1 ")
	s.advance(100 * time.Millisecond)
	s.runOut(c, left).sees("Moves 5 ", "Time 0:28", "!YOU WIN")
}

func TestALineThatDropsOnTheLastStretchLosesNoWin(t *testing.T) {
	s := newSite(t, withLevels("long.txt", longCorridor))
	c := s.connect("ada", "play long/1").send(enter).sees("tab run")
	s.advance(time.Second)
	c.send(shiftRight).sees("Moves 1 ").drop()
	s.comesToSay(guest, "top long/1 --json", `"ms":1570`)
}

func TestRandomMazesComeInSizesAndHaveNames(t *testing.T) {
	s := newSite(t)
	s.connect(guest, "").choose("Maze").choose("Random").sees("19x9", "61x41").send(down, enter).sees("random-medium/", "Ready?")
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

func TestTheCatEndsARun(t *testing.T) {
	s := newSite(t, withLevels("cat.txt", "#########\n#G.M...C#\n#########\n"))
	c := s.connect("ada", "play cat/1").send(enter)
	s.runOut(c, "dddd").sees("CAUGHT", "The cat has the mouse", "try again", "!TIME UP")
	s.advance(time.Minute)
	c.settle().sees("CAUGHT").send(enter).sees("Ready?").send(enter).sees("Moves 0 ", "!Ready?")
	s.typeRoute(c, "ll").sees("YOU WIN", "#1 of 1")
}

func TestTheGapToTheGhostIsShown(t *testing.T) {
	s := newSite(t, withLevels("long.txt", longCorridor))
	c := s.connect("ada", "play long/1").send(enter).sees("tab run")
	s.advance(time.Second)
	s.runOut(c, shiftRight).sees("YOU WIN").send("g").sees("Ghost: your best").send(enter).sees("tab run")
	s.advance(300 * time.Millisecond)
	c.send(right).sees("Moves 1 ", "0.7 s ahead")
	s.advance(1230 * time.Millisecond)
	c.sees("0.5 s behind")
}
