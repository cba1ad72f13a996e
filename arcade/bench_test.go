package arcade

import (
	"fmt"
	"strings"
	"testing"

	"github.com/charmbracelet/x/ansi"
)

const (
	yard      = "#######\n#     #\n#@$  .#\n# $ . #\n#     #\n#######\n"
	home, end = "\x1b[H", "\x1b[F"
)

// click presses and releases the left button on the first cell that shows a text.
func (c *console) click(text string) *console {
	c.t.Helper()
	for y, row := range strings.Split(c.sees(text).screen(), "\n") {
		if before, _, found := strings.Cut(row, text); found {
			return c.send(fmt.Sprintf("\x1b[<0;%d;%dM\x1b[<0;%[1]d;%[2]dm", len([]rune(before))+1, y+1))
		}
	}
	c.t.Fatalf("%q has gone", text)
	return c
}

func TestBoxesArePickedByKeysAndTheWinIsRanked(t *testing.T) {
	s := newSite(t, withLevels("yard.xsb", yard))
	s.connect("ada", "play yard/1").sees("p pick").send("p").sees("Pick a box").
		send(left, left, enter).sees("That is a wall").send("\t", enter).sees("any dotted square").
		send(up, up, enter).sees("cannot be pushed there").send("\t", enter).sees("Moves 3  Pushes 3", "!dotted").
		send("u").sees("Moves 0 ").send("y").sees("Moves 3 ").send(",").sees("Moves 2 ").send("]").sees("Moves 3 ").
		send("p\t", enter, "\t", enter).sees("YOU WIN", "9 moves, 5 pushes", "#1 of 1", "!assisted")
}

func TestTheMouseIsOnWhereItIsOfUse(t *testing.T) {
	s := newSite(t, withLevels("yard.xsb", yard))
	c := s.connectWith("ada", "play yard/1", "vt100", 80, 24)
	c.click("####").sees("That is a wall").click("yard/1").sees("off the board").
		click("+--+").sees("any dotted square").click("..").sees("Moves 3  Pushes 3").
		send("\x1b[<0;40;23M").sees("Moves 2 ").send("\x1b[<32;1;20M\x1b[<0;1;20m").sees("Moves 0 ", "of 3")
	const rightButton = "\x1b[<2;1;5M"
	c.send(rightButton).click("Ahead by a push").sees("Moves 1 ").send(rightButton).click("Set a bookmark").
		sees("Bookmark 1 is here").send(rightButton).click("v  Bookmarks").sees("1 move, 1 push").click("x   |").sees("None yet")
	maze := s.connect("ada", "play maze/1").sees("Ready?")
	if !strings.Contains(c.output(), "?1002h") || strings.Contains(maze.output(), "?1002h") {
		t.Error("mouse reports are for Sokoban, and not for mazes")
	}
}

func TestBookmarksAreSavedAndExported(t *testing.T) {
	s := newSite(t)
	c := s.opensAndPlays("ada", "classic/2", hardRoute[:9]).send("n").sees("Bookmark 1 is here").send(home).sees("Moves 0 ")
	s.plays(c, "rl").send("1").sees("Moves 9 ").drop()
	s.restart()
	s.says("ada", "export", `"route":"`+hardRoute[:9]+`","number":1`)
	s.connect("ada", "play classic/2").sees("Moves 9 ").send("u").sees("Moves 2 ").
		send("v").sees("9 moves, 4 pushes", "other line").send("x").sees("None yet").send("q1").sees("no bookmark 1")
}

func TestOnesBestIsImprovedAndAPastedOneStaysPasted(t *testing.T) {
	s := newSite(t)
	s.opensAndPlays("ada", "classic/2", "rl"+hardRoute).sees("#1 of 1").drop()
	c := s.connect("ada", "play classic/2").send("o").sees("Your best by moves").send("]").sees("Pushes 1").
		send(home).sees("Moves 0 ", "f finishes in 41 moves (-2), 13 pushes (+0)")
	c.send("f").sees("YOU WIN", "41 moves", "#1 of 1", "!assisted")

	s.ok("bob", "submit classic/2", hardRoute)
	s.connect("bob", "play classic/2").send("o").sees("Your best", "!assisted").send("f").sees("YOU WIN", ", assisted").
		send(home).sees("Moves 0 ", "!assisted").send(end).sees("YOU WIN", ", assisted")
}

func TestCopyingFollowsFairPlay(t *testing.T) {
	s := newSite(t, withLevels("yard.xsb", yard))
	c := s.opensAndPlays("ada", "yard/1", "RRRl").send("x").sees("RRRl", "clipboard").send("qc").sees("#  @ *#")
	for _, text := range []string{"RRRl", strings.Replace(yard, "#@$  .#", "#  @ *#", 1)} {
		eventually(t, text, func() bool { return strings.Contains(c.output(), ansi.SetSystemClipboard(text)) })
	}
	route := s.solve(s.board(todaysSokoban))
	c = s.opensAndPlays("ada", todaysSokoban, route[:1]).send("x").sees("no solutions").
		send("c").sees("no copies").send("o").sees("no solutions")
	if strings.Contains(c.output(), "\x1b]52") {
		t.Error("a sealed level was copied")
	}
}

func TestABoxIsTakenAcrossALargeBoard(t *testing.T) {
	wall, row := strings.Repeat("#", 62)+"\n", func(s string) string { return fmt.Sprintf("#%-60s#\n", s) }
	hall := wall + row("@") + row(" $") + strings.Repeat(row(""), 56) + row(strings.Repeat(" ", 58)+".") + row("") + wall
	c := newSite(t, withLevels("hall.xsb", hall)).connect("ada", "play hall/1")
	c.sees("Moves 0").send("p", enter, "\t", enter).sees("YOU WIN", "117 moves, 114 pushes", "!assisted").
		send("o").sees("f finishes in 117 moves").send("f").sees("YOU WIN")
}

func TestARewindEndsThePickAndFindsTheBestAgain(t *testing.T) {
	s := newSite(t)
	s.opensAndPlays("ada", "classic/2", hardRoute).sees("#1 of 1").drop()
	c := s.connect("ada", "play classic/2").send("o").sees("Your best by moves")
	s.plays(c, "ruuLLLLL").sees("Lost:", "!f finishes").send("p").sees("Pick a box").
		send("z").sees("Moves 7 ", "!Pick a box").send(",").sees("f finishes in 41 moves")
}

func TestTheKeysThatAMenuShowsWorkInIt(t *testing.T) {
	s := newSite(t)
	s.opensAndPlays("ada", "classic/2", hardRoute[:9]).send("in").sees("Bookmark 1 is here").
		send("ir").sees("Moves 0 ").send("iv1").sees("Moves 9 ", "!Bookmarks").send("ix").sees("clipboard")
}
