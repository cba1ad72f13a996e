package arcade

import (
	"fmt"
	"math/rand/v2"
	"strings"
	"testing"
	"time"

	"github.com/charmbracelet/x/ansi"

	"ssh-arcade/arcade/internal/race"
	"ssh-arcade/games"
	"ssh-arcade/games/grid"
	"ssh-arcade/games/maze"
	"ssh-arcade/games/sokoban"
	"ssh-arcade/games/sokoban/solver"
)

// race returns the room that a player is in.
func (s *site) race(who string) race.Race {
	player, _ := s.arcade.services.Players.Find(who)
	presence, _ := s.arcade.services.Presence.Find(player.ID)
	return presence.Frames().Get().Race.Get()
}

func (s *site) solve(level games.Level) string {
	if m, isMaze := level.(*maze.Level); isMaze {
		route, _ := m.Shortest()
		return route
	}
	return solver.Solve(s.t.Context(), level.Start().(*sokoban.State), solver.Options{Goal: solver.FewestMoves}).Route
}

// startRace takes named players through a countdown, and returns their consoles and a winning route.
func (s *site) startRace(command string, names ...string) ([]*console, string) {
	s.t.Helper()
	s.named(names...)
	var racers []*console
	for i, name := range names {
		racers = append(racers, s.connect(name, command).sees(fmt.Sprintf("%d of 8", i+1)))
	}
	return racers, s.nextRound(names[0], racers...)
}

func (s *site) nextRound(who string, racers ...*console) string {
	s.t.Helper()
	s.readyUp(racers...)
	return s.countDown(who, racers...)
}

func (s *site) readyUp(racers ...*console) {
	s.t.Helper()
	for _, c := range racers {
		c.send(enter)
	}
	for _, c := range racers {
		c.sees("starts in 3")
	}
}

func (s *site) countDown(who string, racers ...*console) string {
	s.t.Helper()
	if race := s.race(who); race.Level != nil || race.Racers[0].State != nil {
		s.t.Error("the level is in a snapshot before the start")
	}
	s.advance(3 * time.Second)
	for _, c := range racers {
		c.sees("Moves 0 ")
	}
	return s.solve(s.race(who).Level.Board)
}

// runRace types the part of a route from one move to another, on several consoles in step.
func (s *site) runRace(route string, from, to int, racers ...*console) {
	s.t.Helper()
	for move := from; move < to; move++ {
		s.advance(80 * time.Millisecond)
		for _, c := range racers {
			c.send(keysFor(route[move : move+1]))
		}
		for _, c := range racers {
			if move+1 < len(route) {
				c.sees(fmt.Sprintf("Moves %d ", move+1))
			}
		}
	}
}

func TestAWholeRaceToItsResultsAndARematch(t *testing.T) {
	s := newSite(t, func(s *site) { s.options.PublicHost = "play.example.com:22" })
	lobby := s.connect("cy", "")
	racers, route := s.startRace("race friday", "ada", "bob")
	ada, bob := racers[0], racers[1]
	fan := s.connect(guest, "watch ada").sees("WATCHING ada", "Racers", "!FRIDAY")
	lobby.sees("Here now: 4", "racing")

	s.runRace(route, 0, 3, ada)
	bob.seesRival('A')
	s.runRace(route, 3, 8, ada)
	bob.sees("8 moves", "!hint")
	fan.sees("Moves 8 ")
	s.runRace(route, 8, len(route), ada)
	ada.sees("YOU WIN")
	s.runRace(route, 0, len(route), bob)
	bob.sees("Results of round 1", "You are #2", fmt.Sprintf("#1 %.3f s", float64(len(route))*0.08), "ssh play.example.com -t race FRIDAY")
	fan.sees("Results of round 1")
	lobby.sees("ada won a maze race of 2")

	first := s.race("ada").Level.Key
	s.nextRound("ada", ada.sees("next round"), bob)
	if s.race("ada").Level.Key == first {
		t.Error("the rematch is on the same level")
	}
	s.restart()
	s.connect("ada", "").choose("Profile").sees("1 race win")
	s.connect("bob", "").choose("Profile").sees("0 race wins")
}

func TestAPhotoFinish(t *testing.T) {
	s := newSite(t)
	racers, route := s.startRace("race", "ada", "bob", "cy")
	s.runRace(route, 0, len(route)-1, racers...)
	last := keysFor(route[len(route)-1:])
	s.advance(80 * time.Millisecond)
	racers[2].send(last).sees("YOU WIN")
	racers[0].send(last).sees("YOU WIN")
	s.advance(time.Millisecond)
	racers[1].send(last).sees("You are #3", "Results")
}

func TestARaceInALargeCrowdShowsEveryMoveInTheEnd(t *testing.T) {
	s := newSite(t)
	for crowd := &s.arcade.services.Races.Seated; !crowd.Large(); {
		crowd.Join()
	}
	racers, route := s.startRace("race x", "ada", "bob")
	ada, bob := racers[0], racers[1]
	s.runRace(route, 0, 8, ada)
	ada.sees("Moves 8 ")
	bob.sees("8 moves")
	s.runRace(route, 8, len(route), ada)
	ada.sees("YOU WIN")
	s.runRace(route, 0, len(route), bob)
	ada.sees("Results of round 1")
}

func TestAKeyThatMovesNoRacerStillClearsANotice(t *testing.T) {
	s := newSite(t)
	racers, _ := s.startRace("race x --game sokoban", "ada", "bob")
	racers[0].send(ansi.BracketedPasteStart, "r", ansi.BracketedPasteEnd).sees("ignored in a race")
	racers[0].send("u").sees("!ignored in a race")
}

func TestARoundWithoutAMoveIsNotRated(t *testing.T) {
	s := newSite(t)
	racers, _ := s.startRace("race x", "ada", "bob")
	s.advance(time.Hour)
	racers[0].sees("Results of round 1", "Unrated: nobody made a move")
	s.restart()
	if ladder := s.ok(guest, "ladder race"); strings.Contains(ladder, "ada") {
		t.Errorf("the ladder is:\n%s", ladder)
	}
}

func TestADroppedRacerRejoins(t *testing.T) {
	s := newSite(t)
	s.named("ada")
	ada, visitor := s.connect("ada", "race x").sees("1 of 8"), s.connect(guest, "race x").sees("2 of 8")
	route := s.nextRound("ada", ada, visitor)
	s.runRace(route, 0, 6, ada, visitor)
	visitor.drop()
	ada.sees("line dropped").drop()
	s.advance(5 * time.Second)
	visitor, ada = s.connect(guest, "race x").sees("Moves 6 "), s.connect("ada", "race").sees("RACE X", "Moves 6 ")
	newest := s.connect("ada", "race x").sees("Moves 6 ")
	ada.sees("from another connection")
	s.runRace(route, 6, len(route), newest, visitor)
	newest.sees("YOU WIN", "Results")
}

func TestThoseWhoLeaveARaceAreToldWhereTheyStand(t *testing.T) {
	s := newSite(t)
	s.named("ada", "bob")
	ada, bob := s.connect("ada", "race x").sees("1 of 8"), s.connect("bob", "race x").sees("2 of 8")
	s.nextRound("ada", ada, bob)
	bob.send("q").sees("last place").send("y").sees("Welcome")
	bob = s.connect("bob", "race x").sees("Press Enter to be in the next one")
	ada.sees("left").send("q").sees("you stay ahead").send("y")
	bob.sees("1000 → 895")
}

func TestNobodyHoldsUpARaceAndAnEmptyRoomGoes(t *testing.T) {
	s := newSite(t)
	s.named("ada", "bob", "cy", "dan", "eve")
	var all []*console
	for _, name := range []string{"ada", "bob", "cy", "dan", "eve"} {
		all = append(all, s.connect(name, "race slow").sees("In the room"))
	}
	ada, idler, leaver, paster, unready := all[0], all[1], all[2], all[3], all[4]
	for _, c := range all[:4] {
		c.send(enter).sees("not ready")
	}
	unready.sees("start in 0:15")
	s.advance(15 * time.Second)
	ada.sees("starts in 3")
	s.advance(3 * time.Second)
	unready.sees("A race is on", "Time ")
	route := s.solve(s.race("ada").Level.Board)
	leaver.sees("Moves 0").send("q").sees("Leave this race?").send("y").sees("Welcome")
	paster.sees("Moves 0").send(keysFor(route)).settle()
	s.advance(time.Duration(len(route)) * 30 * time.Millisecond)
	paster.sees("Not placed")
	s.runRace(route, 0, len(route), ada.sees("Moves 0"))
	ada.sees("YOU WIN", "!Results")
	idler.sees("ada has finished. Move within 20 s")
	unready.send(enter).sees("You are in the next one")
	s.advance(20 * time.Second)
	idler.sees("Results", "did not finish", "left", "too fast")
	for _, c := range all {
		c.drop()
	}
	eventually(t, "the room to go", func() bool { return s.arcade.services.Races.Count() == 0 })
}

func TestARoomHoldsEightAndOthersWatch(t *testing.T) {
	s := newSite(t)
	for i := range race.MaxRacers {
		s.connect(fmt.Sprint(i), "race").sees(fmt.Sprintf("%d of 8", i+1))
	}
	s.connect("late", "race").sees("1 of 8")
	s.refused("late", "race 'a b'", 1, "letters, digits")
	var seated []*console
	for i := range race.MaxRacers {
		seated = append(seated, s.connect(fmt.Sprint("x", i), "race full").sees("In the room"))
	}
	late := s.connect("late", "race full").sees("Room FULL is full, so you are watching", "with 8 players")
	seated[0].send("g")
	late.sees("starts in 3")
	s.advance(3 * time.Second)
	late.sees("Moves 0", "Racers", "!take a seat")
	seated[1].drop()
	late.sees("A seat is free").send(enter).sees("A race is on")
}

func TestAloneYouRaceALabelledGhost(t *testing.T) {
	s := newSite(t)
	s.named("ada")
	c := s.connect("ada", "race --game sokoban").sees("press g to race a ghost").send("g").sees("starts in 3", "ghost (computer)")
	s.advance(3 * time.Second)
	c.sees("Moves 0", "0/3")
	route := s.solve(s.race("ada").Level.Board)
	s.advance(80 * time.Second)
	c.sees("Move within 10 s").send(keysFor(route[:1])).sees("Moves 1 ", "!Move within")
	for _, key := range []string{"u", "y"} { // which keeps the round alive until the ghost is home
		s.advance(80 * time.Second)
		c.sees("Move within").send(key).sees("!Move within")
	}
	c.sees("#1 ")
	s.runRace(route, 1, len(route), c)
	c.sees("You are #2", "Results")
}

func TestARacerIsToldOfALostPosition(t *testing.T) {
	s := newSite(t)
	s.named("ada")
	c := s.connect("ada", "race --game sokoban").sees("In the room").send("g").sees("starts in 3")
	s.advance(3 * time.Second)
	c.sees("Moves 0", "!No way to win")
	level := s.race("ada").Level.Board.(*sokoban.Level)
	judge, attempt, dice := solver.NewJudge(level), games.NewAttempt(level), rand.New(rand.NewPCG(1, 2))
	for lost := false; !lost; _, lost = judge.Glance(attempt.State().(*sokoban.State)) {
		attempt.Step(grid.Dir(dice.IntN(4)), 0)
		if attempt.State().Won() || attempt.Score().Moves > 100 {
			attempt.Restart()
		}
	}
	c.send(keysFor(attempt.Log().Route())).sees("No way to win").send("r").sees("Moves 0", "!No way to win")
}
