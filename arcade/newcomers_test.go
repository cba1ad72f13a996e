package arcade

import (
	"fmt"
	"net/netip"
	"testing"
	"time"

	"ssh-arcade/arcade/internal/player"
)

func TestOneAddressGetsOnlySoManyNewPlayersStored(t *testing.T) {
	s := newSite(t, func(s *site) { s.config.Store = "memory" })
	code := s.regular()
	s.named("early")
	for i := range 2998 {
		client := s.arcade.backend.Connect(player.Fingerprint(fmt.Sprint(i)), netip.MustParseAddr("127.0.0.1"))
		must(0, client.Admit())
		must(0, s.arcade.services.Players.Keep(t.Context(), client.Me().ID))
		client.Leave()
	}
	s.connect(guest, "").sees("Welcome").send(ctrlC).ends() // looking around is free
	s.named("last")
	for _, command := range []string{"", "name late", "submit classic/1", "link"} {
		s.refused("late", command, 1, "too many new players from your address; try again in 1m27s")
	}
	s.ok("late", "top classic/1")
	s.ok("early", "submit classic/1", easyRoute)
	s.connect(guest, "return "+code).sees("Welcome, ada")
	s.advance(90 * time.Second)
	s.named("late")
}

func TestAGuestWhoLostARaceIsForgotten(t *testing.T) {
	s := newSite(t)
	s.named("ada")
	ada, visitor := s.connect("ada", "race x").sees("1 of 8"), s.connect(guest, "race x").sees("2 of 8")
	route := s.nextRound("ada", ada, visitor)
	loser := s.race("ada").Racers[1]
	s.runRace(route, 0, len(route), ada)
	ada.sees("YOU WIN")
	s.runRace(route, 0, len(route), visitor)
	visitor.sees("You are #2").drop()
	eventually(t, "the guest to be forgotten", func() bool {
		s.arcade.sweepPlayers(t.Context())
		_, known := s.arcade.services.Players.Lookup(loser.ID)
		return loser.Guest && !known
	})
}
