package arcade

import (
	"fmt"
	"testing"

	"ssh-arcade/games"
	"ssh-arcade/games/grid"
)

const (
	tab      = "\t"
	bendMaze = "#######\n#M..#.#\n###.#.#\n###...#\n###.#G#\n#######\n"
)

func TestTabSwitchesRunningOnAndOff(t *testing.T) {
	s := newSite(t, withLevels("bend.txt", bendMaze+"\n"+bendMaze[:len(bendMaze)-8]+"#######\n#######\n"))
	c := s.connect("ada", "play bend/1").send(enter).sees("tab run")
	c.send("?").sees("switch running on or off", "shift+→").send("q")
	c.send(tab).sees("The arrows now run to the next junction.", "tab step", "Moves 0 ")
	s.runOut(c, right).sees("Moves 4 ").send(tab, right).sees("Moves 5 ", "tab run")
	s.runOut(c, tab, "d", "s", tab, tab).sees("YOU WIN")
	s.runOut(c.send(enter).sees("bend/2", "Ready?"), enter, right).sees("Moves 4 ")
	c.send("ey").sees("EDIT", "tab run")
}

func TestRunningCanBeSwitchedOnBeforeTheClockStarts(t *testing.T) {
	s := newSite(t, withLevels("bend.txt", bendMaze))
	c := s.connect("ada", "play bend/1").send(tab).sees("Ready?", "The arrows now")
	s.runOut(c, enter, right).sees("Moves 4 ")
}

func TestTabGivesTheEditorLongMoves(t *testing.T) {
	s := newSite(t, withLevels("bend.txt", bendMaze))
	s.connect("ada", "play bend/1").send("e", tab, right).sees("(2,6)").send(tab, left).sees("(2,5)")
}

func TestCRLFIsOneEnter(t *testing.T) {
	c := newSite(t).connect("ada", "").choose("Daily").sees("Streak")
	c.send(right, "\r\n", "?").sees("show the level and start the clock")
}

func TestChordsAndRepliesDoNotLeaveALevel(t *testing.T) {
	c := newSite(t).connect("ada", "play classic/1").send(down).sees("Moves 1 ")
	c.send("\x1b\x1b[C", "\x1br", "\x1b]11;rgb:0000/0000/0000\a", "\x1bP>|tmux 3.3a\x1b\\", down).sees("Moves 2 ")
}

func TestAnotherLayoutGetsAHintButTypesInAField(t *testing.T) {
	c := newSite(t).connect("ada", "play classic/1").send("цф").sees("another keyboard layout", "Moves 0 ")
	c.send("en", "цф").sees("цф▌", "!another keyboard layout")
}

func TestTabRunsInARace(t *testing.T) {
	s := newSite(t)
	racers, route := s.startRace("race friday", "ada", "bob")
	attempt := games.NewAttempt(s.race("ada").Level.Board)
	ada := racers[0].sees("tab run").send(tab)
	for steps := 0; steps < 2 && !attempt.State().Won(); { // until a run can be told from a step
		next := route[attempt.Score().Moves:][:1]
		d, _ := grid.DirOf(rune(next[0]))
		steps = attempt.Glide(d, 0)
		s.runOut(ada, keysFor(next)).sees(fmt.Sprintf("Moves %d ", attempt.Score().Moves), "tab step")
	}
}
