package arcade

import (
	"fmt"
	"strings"
	"testing"
	"time"

	"ssh-arcade/arcade/internal/backend"
	"ssh-arcade/arcade/internal/live"
	"ssh-arcade/arcade/internal/store/pgtest"
)

// newLiveNodes returns two nodes whose clocks both move with a's. That of b is a little ahead.
func newLiveNodes(t *testing.T) (a, b *site) {
	var first *site
	return newNodes(t, func(s *site) {
		if first == nil {
			first = s
			return
		}
		s.config.now = func() time.Time { return first.config.now().Add(1500 * time.Millisecond) }
	})
}

// hearsOf waits until a node lists a player as here.
func (s *site) hearsOf(name string) {
	s.t.Helper()
	eventually(s.t, name+" to be here", func() bool {
		who, _ := s.arcade.backend.Players.Find(name)
		_, online := s.arcade.backend.Live.Find(who.ID)
		return online
	})
}

func TestAQuickMatchAcrossNodes(t *testing.T) {
	a, b := newLiveNodes(t)
	a.named("ada")
	b.named("bob")
	lobby := a.connect("cy", "")
	ada, bob := a.connect("ada", "race"), b.connect("bob", "race")
	route := a.nextRound("ada", ada.sees("2 of 8", "bob"), bob.sees("2 of 8", "ada"))
	fan := a.connect(guest, "watch bob").sees("WATCHING bob", "Racers")
	a.runRace(route, 0, 8, bob)
	ada.sees("8 moves")
	fan.sees("Moves 8 ")
	a.runRace(route, 8, len(route), bob)
	bob.sees("YOU WIN")
	a.runRace(route, 0, len(route), ada)
	for _, c := range []*console{ada, bob, fan} {
		c.sees("Results of round 1", fmt.Sprintf("#1 %.3f s", float64(len(route))*0.08), fmt.Sprintf("#2 %.3f s", float64(len(route))*0.16))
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
	route := a.nextRound("bob", visitor.sees("2 of 8", "bob"), bob.sees("2 of 8", "(guest)"))
	a.runRace(route, 0, 6, visitor, bob)
	a.stop()
	bob.sees("line dropped")
	visitor = b.connect(guest, "race x").sees("Moves 6 ")
	a.runRace(route, 6, len(route), visitor)
	visitor.sees("YOU WIN")
	bob.sees("has finished")
}

func TestAGuestIsWatchedFromAnotherNode(t *testing.T) {
	a, b := newLiveNodes(t)
	a.named("ada")
	visitor := a.connect(guest, "play maze/9").sees("Ready?")
	name := strings.Fields(strings.Split(a.ok("cy", "who"), "\n")[1])[0]
	b.hearsOf(name)
	fan := b.connect("bob", "watch "+name).sees("WATCHING "+name+" (guest)", "has not started", "▒▒")
	route := a.shortest("maze/9")
	visitor.send(enter).sees("shift+").send(keysFor(route[:1]))
	fan.sees("Moves 1 ", "Time 0:", "!▒▒")

	back := pgtest.Away(t, a.config.Store)
	visitor.send(keysFor(route[1:2]))
	a.connect("cy", "watch "+name).sees("Moves 2 ")
	back()
	fan.sees("Moves 2 ")

	a.connect("ada", "play "+a.arcade.backend.Daily.Today().ID(backend.Games()[0]).String()).sees("Moves 0")
	b.hearsOf("ada")
	b.connect("bob", "watch ada").sees("is playing a daily", "!Moves")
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
		if i < live.MaxRacers {
			c.sees("MAZE-1", "8 of 8")
		} else {
			c.sees("MAZE-2", "2 of 8")
		}
	}
}
