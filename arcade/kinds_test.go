package arcade

import (
	"fmt"
	"strings"
	"testing"
	"time"

	"ssh-arcade/games/maze"
)

func TestAMazeOfEveryKindIsEditedPublishedAndWon(t *testing.T) {
	s := newSite(t, withLevels("ring.txt", ringMaze))
	s.named("ada")
	s.connect("ada", "play ring/1").send("e").sees("EDIT").
		send(right, right, "e", down, down, "e").sees("Shortest: ").
		send(up, up, right, right, "o", "vv").sees("Dark: radius 3").drop()
	s.restart()
	const want = "Dark: 3\n#######\n#M...o#\n#.###.#\n#..C.G#\n#######\n"
	if got := s.ok("ada", "show draft/1"); got != want {
		t.Fatalf("the draft is\n%s", got)
	}
	s.ok("ada", "upload Larder", s.ok("ada", "show draft/1 --to maze"))
	s.restart()
	if got := s.ok("bob", "show community/1"); got != want {
		t.Fatalf("the level is\n%s", got)
	}
	c := s.connect("bob", "play community/1").send("f", enter).sees("tab run") // unwon, it stays dark
	s.typeRoute(c, s.shortest("community/1")).sees("YOU WIN", "#1 of 1").send("f").sees("Every shortest route", "!Watch")
	s.refused("ada", "upload Trap", 1, "no route that is safe from the cat", "M..C.G\n")
}

func TestTheDailyMazeTakesTheKindsInTurn(t *testing.T) {
	s := newSite(t)
	for day, want := range []maze.Kind{maze.Plain, maze.Dark, maze.Cheese, maze.Cat, maze.Plain} {
		level := s.board(fmt.Sprintf("daily-maze/2030010%d", 2+day)).(*maze.Level)
		if _, solvable := level.Shortest(); level.Kind() != want || !solvable {
			t.Errorf("day %d has\n%s", day, level.Text())
		}
		copied := strings.NewReplacer("o", ".", "C", ".").Replace(level.Lit().Text())
		s.refused(fmt.Sprint("player", day), "upload Copy", 1, "would give away", "Time: 999\n"+copied)
		s.advance(24 * time.Hour)
	}
}

func TestEachRacerHasItsOwnCheeseAndCat(t *testing.T) {
	s := newSite(t)
	s.named("ada", "bob")
	ada, bob := s.connect("ada", "race LARDER").sees("1 of 8"), s.connect("bob", "race LARDER").sees("2 of 8")
	ada.send("vvvvv")
	route := s.nextRound("ada", ada.sees("(cheese, cat)"), bob.sees("(cheese, cat)", "sideways first", "─┘"))
	total := strings.Count(s.race("ada").Level.Board.Text(), "o")
	toGo := fmt.Sprintf("Cheese to go %d ", total)
	s.connect(guest, "watch ada").sees("WATCHING", toGo, "sideways first")
	for _, c := range []*console{ada, bob} {
		c.sees(toGo, fmt.Sprintf(" 0/%d", total), "sideways first")
		s.runRace(route, 0, len(route)-1, c)
		c.sees("Cheese to go 0 ", fmt.Sprintf(" %d/%d", total, total))
		s.runRace(route, len(route)-1, len(route), c)
		s.advance(time.Second)
	}
	ada.sees("YOU WIN")
	bob.sees("You are #2")
}

func TestAKindOfRaceIsChosenAcrossNodes(t *testing.T) {
	a, b := newLiveNodes(t)
	a.named("ada")
	b.named("bob")
	ada, bob := a.connect("ada", "race CELLAR").sees("1 of 8"), b.connect("bob", "race CELLAR").sees("2 of 8")
	ada.sees("2 of 8").send("v")
	nextRoundAcross(a, b, "ada", ada.sees("(dark)"), bob.sees("(dark)"))
	if kind := b.race("bob").Level.Kind(); kind.Name != "dark" {
		t.Errorf("the level is of kind %+v", kind)
	}
}

func TestThePlayerAndASpectatorSeeTheCheeseThatIsLeftAndTheCatch(t *testing.T) {
	s := newSite(t, withLevels("larder.txt", "#############\n#GoMo......C#\n#############\n"))
	s.named("ada")
	ada := s.connect("ada", "play larder/1").send(enter).sees("Cheese to go 2 ")
	fan := s.connect(guest, "watch ada").sees("Cheese to go 2 ", "Take all the cheese")
	const route = "rrrr"
	s.runRace(route, 0, 1, ada)
	ada.sees("Cheese to go 1 ")
	fan.sees("Cheese to go 1 ")
	s.runRace(route, 1, len(route), ada)
	ada.sees("CAUGHT")
	fan.sees("Caught!", "!Time")
	s.connect("bob", "play maze/1").send(enter).sees("tab run", "!Cheese")
}

func TestBeingCaughtDoesNotGiveTheRouteAway(t *testing.T) {
	s := newSite(t)
	c := s.connect("ada", "play tomcat/1").send(enter).sees("tab run")
	s.typeRoute(c, "uuuurrrrr").sees("CAUGHT", "!═", "!shortest").send("r").sees("Moves 0 ")
	s.typeRoute(c, s.shortest("tomcat/1")).sees("YOU WIN", "══ your trail, a shortest route")
}

func TestTheFirstOfEachKindIsTaughtWithoutHidingItsPieces(t *testing.T) {
	const mouse, shutGranary, cheese, cat = "(    o", "|XXXX|", "|o__o|", "=\\ww/="
	s := newSite(t)
	s.connectPlain("ada", "play dairy/1").sees("Ready? CHEESE", "Choose your order", mouse, shutGranary, cheese)
	s.connectPlain("ada", "play cellar/1").sees("Ready? DARK", "only so far", mouse)
	s.connectPlain("ada", "play tomcat/1").sees("Ready? CAT", "sideways first", mouse, cat)
}

func TestTheEditorShowsItsToolsAndHowToTestAndPublish(t *testing.T) {
	s := newSite(t, withLevels("ring.txt", ringMaze))
	s.connect("ada", "play ring/1").send("e").sees("enter test", "x publish", "o cheese  e cat  v dark")
}

func TestACatAtTheMousesHeelsIsSeen(t *testing.T) {
	s := newSite(t, withLevels("chase.txt", "###########\n#CM......G#\n###########\n"))
	c := s.connectPlain("ada", "play chase/1").send(enter).sees("tab run")
	s.typeRoute(c, "rr").sees("Moves 2 ", `/\__/\`, "(o  o)", `o ">`)
}
