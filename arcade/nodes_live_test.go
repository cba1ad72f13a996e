package arcade

import (
	"fmt"
	"strings"
	"testing"
	"time"

	"ssh-arcade/arcade/internal/race"
	"ssh-arcade/arcade/internal/store/pgtest"
	"ssh-arcade/arcade/internal/words"
)

// newLiveNodes returns two nodes whose clocks both move with a's. That of b is a little ahead.
func newLiveNodes(t *testing.T, changes ...func(*site)) (a, b *site) {
	var first *site
	return newNodes(t, append(changes, func(s *site) {
		if first == nil {
			first = s
			return
		}
		s.config.Now = func() time.Time { return first.config.Now().Add(1500 * time.Millisecond) }
	})...)
}

// hearsOf waits until a node lists a player as here.
func (s *site) hearsOf(name string) {
	s.t.Helper()
	eventually(s.t, name+" to be here", func() bool {
		who, _ := s.arcade.services.Players.Find(name)
		_, online := s.arcade.services.Presence.Find(who.ID)
		return online
	})
}

// nextRoundAcross gives the database the time to choose a round that a real countdown would.
func nextRoundAcross(a, b *site, who string, racers ...*console) string {
	a.t.Helper()
	a.readyUp(racers...)
	eventually(a.t, "both nodes to have one round", func() bool { return !a.race(who).Provisional && !b.race(who).Provisional })
	return a.countDown(who, racers...)
}

func TestAQuickMatchAcrossNodes(t *testing.T) {
	a, b := newLiveNodes(t)
	a.named("ada")
	b.named("bob")
	lobby := a.connect("cy", "")
	ada, bob := a.connect("ada", "race"), b.connect("bob", "race")
	route := nextRoundAcross(a, b, "ada", ada.sees("2 of 8", "bob"), bob.sees("2 of 8", "ada"))
	fan := a.connect(guest, "watch bob").sees("WATCHING bob", "Racers")
	a.runRace(route, 0, 8, bob)
	ada.sees("8 moves")
	fan.sees("Moves 8 ")
	a.runRace(route, 8, len(route), bob)
	bob.sees("YOU WIN")
	a.runRace(route, 0, len(route), ada)
	ada.sees("Results of round 1")
	race := a.race("ada")
	first, second := race.Racers[race.Standings()[0]], race.Racers[race.Standings()[1]]
	for _, c := range []*console{ada, bob, fan} {
		c.sees("Results of round 1", "#1 "+words.Seconds(first.Score.Time), "#2 "+words.Seconds(second.Score.Time))
	}
	lobby.sees("Here now: 4", "bob won a maze race of 2")
	b.stop()
	ada.sees("1 of 8")
	lobby.sees("Here now: 3")
	a.connect("bob", "").choose("Profile").sees("1 race win")
}

func TestARacerRejoinsWhenItsNodeStops(t *testing.T) {
	a, b := newLiveNodes(t)
	b.named("bob")
	visitor, bob := a.connect(guest, "race x").sees("1 of 8"), b.connect("bob", "race x")
	route := nextRoundAcross(a, b, "bob", visitor.sees("2 of 8", "bob"), bob.sees("2 of 8", "(guest)"))
	a.runRace(route, 0, 6, visitor, bob)
	a.stop()
	bob.sees("line dropped")
	visitor = b.connect(guest, "race x").sees("Moves 6 ")
	a.advance(time.Second) // a node that heard of the start late would otherwise have the next step still to come
	a.runRace(route, 6, len(route), visitor)
	visitor.sees("YOU WIN")
	bob.sees("has finished")
}

func TestARaceThatEndsInAnOutageIsProvisionalAndThenHasOneWinner(t *testing.T) {
	a, b := newLiveNodes(t)
	a.named("ada")
	b.named("bob")
	ada, bob := a.connect("ada", "race x").sees("1 of 8"), b.connect("bob", "race x")
	route := nextRoundAcross(a, b, "ada", ada.sees("2 of 8", "bob"), bob.sees("2 of 8", "ada"))
	back := pgtest.Away(t, a.config.Store)
	a.runRace(route, 0, len(route), bob)
	bob.sees("Provisionally #1", "!YOU WIN")
	a.runRace(route, 0, len(route), ada)
	ada.sees("Provisionally #1", "!YOU WIN")
	a.advance(time.Minute)
	for _, c := range []*console{ada, bob} {
		c.sees("Provisional results of round 1", "did not finish")
	}
	back()
	ada.sees("You are #2", "Results of round 1", "!Provisional")
	bob.sees("YOU WIN", "Results of round 1", "!Provisional")
	a.connect("cy", "").sees("bob won a maze race of 2", "!ada won")
	b.stop()
	a.connect("bob", "").choose("Profile").sees("1 race win")
	a.connect("ada", "").choose("Profile").sees("0 race wins")
}

func TestADeletedPlayerDoesNotComeBackOnANodeThatStartsLater(t *testing.T) {
	a, b := newLiveNodes(t)
	a.named("ada", "cy")
	for i, name := range []string{"ada", "cy"} {
		level := fmt.Sprint("classic/", i+1)
		a.opensAndPlays(name, level, a.solve(a.board(level))).sees("#1 of 1").drop()
	}
	lobbies := []*console{a.connect(guest, "").sees("ada set a record"), b.connect(guest, "").sees("ada set a record")}
	a.ok("ada", "delete ada")
	for _, c := range lobbies {
		c.sees("cy set a record", "!classic/1:").drop()
	}
	b.restart()
	b.connect(guest, "").sees("cy set a record", "!classic/1:")
	if here, there := a.ok("ada", "whoami"), b.ok("ada", "whoami"); here != there {
		t.Errorf("her key is %q on one node and %q on the other", here, there)
	}
	b.ok("dan", "name ada")
}

func TestAGuestIsWatchedFromAnotherNode(t *testing.T) {
	a, b := newLiveNodes(t)
	a.named("ada")
	visitor := a.connect(guest, "play maze/9").sees("Ready?")
	name := strings.Fields(strings.Split(a.ok("cy", "who"), "\n")[1])[0]
	b.hearsOf(name)
	fan := b.connect("bob", "watch "+name).sees("WATCHING "+name+" (guest)", "The clock", "!▒▒")
	route := a.shortest("maze/9")
	visitor.send(enter).sees("tab run").send(keysFor(route[:1]))
	fan.sees("Moves 1 ", "Time 0:", "!▒▒")

	back := pgtest.Away(t, a.config.Store)
	a.advance(time.Second) // the mouse has a top speed
	visitor.send(keysFor(route[1:2]))
	a.connect("cy", "watch "+name).sees("Moves 2 ")
	back()
	fan.sees("Moves 2 ")

	a.connect("ada", "play daily-maze/20300102").sees("Ready?").send(enter).sees("tab run")
	b.hearsOf("ada")
	b.connect("bob", "watch ada").sees("spectators on today's daily", "!Moves")
	visitor.drop()
	fan.sees("has left")
}

func TestRoomsThatFilledDuringAnOutageOverflowIntoAnother(t *testing.T) {
	a, b := newLiveNodes(t)
	back := pgtest.Away(t, a.config.Store)
	var all []*console
	for node, s := range []*site{a, b} {
		for i := range 5 {
			all = append(all, s.connect(fmt.Sprint(node, i), "race").sees(fmt.Sprintf("%d of 8", i+1)))
		}
	}
	back()
	for i, c := range all { // b's clock is ahead, so its players count as the later ones
		if i < race.MaxRacers {
			c.sees("MAZE-1", "8 of 8")
		} else {
			c.sees("MAZE-2", "2 of 8")
		}
	}
}
