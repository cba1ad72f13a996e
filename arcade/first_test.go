package arcade

import (
	"strings"
	"testing"
)

func TestANewcomerWhoPressesEnterIsTaught(t *testing.T) {
	s := newSite(t)
	for _, who := range []string{"ada", guest} {
		c := s.connect(who, "").send(enter).sees("tutorial/1", "with the arrow keys").
			send(right).sees("Walk into the box").send(right).sees("onto the goal").send(right, right).sees("YOU WIN").
			send(enter).sees("tutorial/2", "never pull").send(right).sees("u undoes").
			send(right).sees("Lost:", "Press u to undo").send("u").sees("!Lost:", "Undone moves do not count")
		c.send("q").sees("► Continue", "move 1", "!Tutorial").send(enter).sees("tutorial/2", "Moves 1 ", "Resumed")
	}
	s.connect("ada", "play tutorial/1").sees("Moves 0", "!arrow keys")
}

func TestAReturningPlayerIsOfferedRushAndContinue(t *testing.T) {
	s := newSite(t)
	s.named("ada")
	s.connect("ada", "").sees("► Tutorial", "!Continue")
	s.connect("ada", "play classic/2").send(keysFor(hardRoute[:5])).sees("Moves 5 ").drop()
	s.connect("ada", "").sees("► Rush", "move 5", "!Tutorial").choose("Continue").sees("classic/2", "Moves 5 ").drop()
	s.awaitPosition("ada", 5)
	s.connect("ada", "play classic/1").send(down).sees("Moves 1 ").drop()
	s.restart()
	s.connect("ada", "").choose("Continue").sees("classic/1", "Moves 1 ").send(keysFor("dR")).sees("YOU WIN").
		send("q").sees("move 5").send(enter).sees("classic/2", "Moves 5 ").
		send("r").sees("Moves 0 ").send("q").sees("Next up: tutorial/1").send(enter).sees("tutorial/1", "Moves 0")
}

func TestContinueSeesAPositionThatTheStoreHasNotTaken(t *testing.T) {
	s := newSite(t)
	s.named("ada")
	s.connect("ada", "play classic/1").send(down).sees("Moves 1 ").drop()
	s.awaitPosition("ada", 1)
	db := s.database()
	must(db.Exec(`CREATE TRIGGER full BEFORE INSERT ON positions BEGIN SELECT RAISE(ABORT, 'disk full'); END`))
	s.connect("ada", "play classic/2").send(keysFor(hardRoute[:3])).sees("Moves 3 ").drop()
	s.connect("ada", "").sees("move 3").choose("Continue").sees("classic/2", "Moves 3 ")
	must(db.Exec(`DROP TRIGGER full`))
}

func TestContinueWorksOnAnotherNode(t *testing.T) {
	a, b := newNodes(t)
	a.named("ada")
	for moves, level := range []string{"classic/2", "classic/1"} {
		route := [...]string{"r", "du"}[moves]
		a.connect("ada", "play "+level).send(keysFor(route)).sees("Moves " + string(rune('1'+moves))).drop()
		a.awaitPosition("ada", moves+1)
		b.comesToSay("ada", "whoami", "ada")
		b.connect("ada", "").choose("Continue").sees(level, "Resumed").drop()
	}
}

func TestTheLobbyTellsOfAWaitingRaceAndOneKeyJoins(t *testing.T) {
	s := newSite(t)
	s.named("ada", "bob")
	lobby := s.connect("bob", "").sees("Menu", "!waiting")
	ada := s.connect("ada", "").choose("Race").choose("Quick")
	lobby.sees("ada is waiting for a race", "Press g to join").send("g").sees("2 of 8")
	ada.sees("bob")
}

func TestALobbyGroupIsLeftWithoutLeavingTheArcade(t *testing.T) {
	newSite(t).connect("ada", "").choose("Rankings").sees("Ladders", "!Daily").send("q").sees("► Rankings", "Daily").
		choose("Leaderboard").sees("LEADERBOARD").send("q").sees("► Rankings")
}

// twins are two packs with one title, whose levels have their numbers for titles.
func twins(s *site) {
	var text strings.Builder
	for n := range strings.FieldsSeq("1 2 3 4 5 6 7 8 9 10 11 12") {
		floor := strings.Repeat(" ", text.Len()%7+len(n))
		wall := strings.Repeat("#", len(floor)+5)
		text.WriteString(wall + "\n#@" + floor + "$.#\n" + wall + "\nTitle: Level " + n + "\nAuthor: Jürgen\n\n")
	}
	withLevels("east.sok", "Title: Twin\n\n"+text.String())(s)
	withLevels("west.sok", "Title: Twin\n\n"+text.String())(s)
}

func TestLevelsAreFoundByPackNumberAndSearch(t *testing.T) {
	c := newSite(t, twins).connect("ada", "").choose("Sokoban").sees("► ", "Twin (east)", "Twin (west)", "0/12")
	c.choose("Twin (west)").sees("west/1 ", "!Level 1").send("11").sees("Go to 11", "west/11 ", "!Level 11").
		send("1").sees("There is no west/111").send("2").sees("west/2 ")
	c.send("/", "jurgen 12").sees("2 levels", "east/12", "west/12").send("q").sees("No level has all").
		send("\x15", "skinner").sees("1 level", "classic/2 Hard").
		send("\x15", "dockside/17", enter).sees("Crane Driver", "Moves 0").
		send("q").sees("/ dockside/17").send("\x1b").sees("[Twin (west)]", "west/2 ").
		send("q").sees("packs").send("q").sees("Menu")
}

func TestFiltersFollowWhatThePlayerHasDone(t *testing.T) {
	s := newSite(t)
	s.opensAndPlays("ada", "classic/1", "du"+easyRoute).sees("YOU WIN").drop()
	s.connect("ada", "play classic/2").send(keysFor(hardRoute[:5])).sees("Moves 5 ").drop()
	c := s.connect("ada", "").choose("Sokoban").sees("► • Classic", "1/2", "1 begun").
		send("\t").sees("Unsolved:", "classic/2", "!classic/1 ").
		send("\t").sees("In progress: 1", "•classic/2", "at move 5").
		send("\t").sees("Improvable: 1", "classic/1", "!classic/2")
	c.send("q").sees("1 begun").send(enter).sees("[Classic]", "• 2 Hard").send("\t").sees("Unsolved: 1", "!Easy").
		send("1").sees("classic/1 · Easy", "!Unsolved")
}
