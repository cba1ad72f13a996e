package arcade

import (
	"fmt"
	"strings"
	"testing"
	"time"

	"ssh-arcade/arcade/internal/workshop"
)

const (
	ringMaze  = "#######\n#M....#\n#.###.#\n#....G#\n#######\n"
	shortHaul = "######\n#@ $.#\n######\n"
)

func TestADraftIsEditedUndoneAndSurvivesARestart(t *testing.T) {
	s := newSite(t, withLevels("ring.txt", ringMaze))
	c := s.connect("ada", "play ring/1").send("e").sees("EDIT", "Shortest: 6 moves").
		send(right, " ", left, down, " ").sees("There is no route").
		send("u").sees("There is a route").send("y").sees("There is no route").
		send("p", right, right, "p").sees("Shortest: 6 moves").
		send("z", "9 by 5", enter).sees("two numbers").send("\x15", "9x5", enter).sees("9x5").
		send(right, right, right, "g", "t", "45", enter, "n", "Tr\x7f\x7f推箱子", enter).sees("推箱子", "Limit: 45 s")
	c.drop()
	s.restart()
	const want = "Time: 45\n#########\n#M#.....#\n#...#.G.#\n#.......#\n#########\n"
	if got := s.ok("ada", "show draft/1"); got != want {
		t.Errorf("the draft is\n%s", got)
	}
	s.refused("bob", "show draft/1", 1, "you have no draft/1")
	s.connect("ada", "").choose("Workshop").choose("推箱子").sees("EDIT 推箱子", "9x5")
}

func TestATestRunNeverTouchesTheOriginalsBoard(t *testing.T) {
	s := newSite(t)
	c := s.connect("ada", "play maze/1").send("e", enter, enter).sees("tab run")
	s.typeRoute(c, s.shortest("maze/1")).sees("YOU WIN", "A test run").send(enter).sees("EDIT")
	if len(s.top("maze/1")) > 0 || s.ok("ada", "levels draft --json") != "[]\n" {
		t.Errorf("stored %+v and %s", s.top("maze/1"), s.ok("ada", "levels draft"))
	}
}

func TestTheMouseDrawsAndCarries(t *testing.T) {
	s := newSite(t, withLevels("ring.txt", ringMaze))
	c := s.connectWith("ada", "play ring/1", "vt100", 80, 24).send("e").sees("click or drag")
	rows := strings.Split(c.screen(), "\n")
	top := 2
	for !strings.Contains(rows[top], "####") {
		top++
	}
	report := func(button, x, y int, kind byte) string {
		return fmt.Sprintf("\x1b[<%d;%d;%d%c", button, strings.Index(rows[top], "#")+4*x+3, top+2*y+2, kind)
	}
	drag := func(x0, y0, x1, y1 int) string {
		return report(0, x0, y0, 'M') + report(32, x1, y1, 'M') + report(0, x1, y1, 'm')
	}
	c.send(drag(2, 2, 4, 2), drag(1, 1, 3, 2), drag(1, 3, 4, 3), "u", ctrlC).ends()
	if got := s.ok("ada", "show draft/1"); got != "#######\n#.....#\n#..M..#\n#....G#\n#######\n" {
		t.Errorf("the draft is\n%s", got)
	}
}

func TestASokobanLevelIsMadeAndPublishedInTheEditor(t *testing.T) {
	s := newSite(t)
	s.named("ada")
	s.connect("ada", "").choose("Workshop").choose("New Sokoban level").sees("no boxes").
		send(left, up, up, "b").sees("1 box and 0 goals").send(right, "g").sees("cannot be won").
		send("x", "Corner", enter, "y").sees("Not published: the level cannot be won", "draft is kept").
		send(left, "b", right, down, "b").sees("can be won.").
		send("x", "y").sees("Published as community/1").send(enter).sees("0/20 drafts, 1/20 published")
	s.restart()
	s.connect(guest, "play community/1").sees("Corner", "by ada", "Par 1").send(up).sees("YOU WIN", "#1 of 1")
}

func TestRoutesShowEverythingAndMarkNobody(t *testing.T) {
	s := newSite(t, withLevels("ring.txt", ringMaze))
	c := s.connect("ada", "play ring/1").send("f").sees("2 routes", "takes 6 moves", "═").
		send("c").sees("(2,2) ", " (4,6)").send("q", "\t").sees("Route 1 takes").send("nn").sees("Route 2, the last").send("p").sees("Route 1").
		send("\t", " ", "r", "nnn").sees("Step 3:", "paused").send("+++ ").sees("Found a route of 6 moves").
		send("q", enter).sees("!(assisted)", "tab run")
	s.typeRoute(c, "rlddrrrr").sees("#1 of 1", "!assisted", "your trail", "the shortest route")
}

func TestAnOlderWindowCannotOverwriteADraft(t *testing.T) {
	s := newSite(t)
	s.ok("ada", "upload Ring --draft", ringMaze)
	older := s.connect("ada", "").choose("Workshop").choose("Ring").sees("EDIT")
	s.connect("ada", "").choose("Workshop").choose("Ring").send(right, " ").sees("draft saved")
	older.send(down, " ").sees("on another connection", "WORKSHOP")
	if got, want := s.ok("ada", "show draft/1"), strings.Replace(ringMaze, "M.", "M#", 1); got != want {
		t.Errorf("the draft is\n%s", got)
	}
}

func TestAnUnfinishedDraftGoesOutAndComesBack(t *testing.T) {
	s := newSite(t)
	s.connect("ada", "").choose("Workshop").choose("New Sokoban level").send(right, "b").sees("1 box and 0 goals")
	text := s.ok("ada", "show draft/1")
	s.ok("bob", "upload Later --draft", text)
	if s.ok("bob", "show draft/1") != text {
		t.Errorf("sent\n%s", text)
	}
}

func TestQuotas(t *testing.T) {
	s := newSite(t)
	corridor := func(n int) string { return "M" + strings.Repeat(".", n) + "G\n" }
	for n := range workshop.MaxPublished {
		s.ok("ada", "upload run", corridor(n))
	}
	s.advance(time.Hour) // uploads are limited too
	for n := range workshop.MaxDrafts {
		s.refused("ada", "upload run", 1, "withdraw one first; it is kept as", corridor(30+n))
	}
	s.refused("ada", "upload run --draft", 1, "delete one", corridor(99))
	s.connect("ada", "play maze/1").send("e").sees("which is the limit")
	s.ok("ada", "withdraw draft/3")
	holding := s.connect("ada", "play maze/1").send("e").sees("EDIT")
	s.refused("ada", "upload run --draft", 1, "delete one", corridor(99))
	holding.send("q").sees("!EDIT")
	s.ok("ada", "upload run --draft", corridor(99))
}

func TestTheCommunityIsBrowsedByNewestAndMostPlayed(t *testing.T) {
	s := newSite(t)
	s.connect("bob", "").choose("Workshop").choose("Community levels").sees("Nothing is published yet")
	s.ok("ada", "upload Older", shortHaul)
	s.ok("ada", "upload Newer", ringMaze)
	s.ok("bob", "submit community/1", "rr")
	s.connect("bob", "").choose("Workshop").choose("Community levels").sees("community/2 · Newer").send("o").sees("community/1 · Older")
}
