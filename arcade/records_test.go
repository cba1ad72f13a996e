package arcade

import (
	"net/netip"
	"strings"
	"testing"

	"ssh-arcade/arcade/internal/keyfile"
	"ssh-arcade/arcade/internal/play"
	"ssh-arcade/arcade/internal/search"
	"ssh-arcade/arcade/internal/store"
	"ssh-arcade/games/grid"
	"ssh-arcade/levels"
)

func TestBeatingAnUnprovedParIsAnEventEvenWithoutTheRecord(t *testing.T) {
	s := newSite(t, withLevels("own.xsb", "########\n#  @ $.#\n########\n"))
	services := s.arcade.services
	level := must(services.Catalog.Info(levels.ID{Pack: "own", Number: 1}))
	must(0, services.Store.(*store.Store).AddPar(t.Context(), search.Par{Level: level.Key, Moves: 6, Unproved: true}))
	must(0, services.Pars.Reload(t.Context()))
	s.named("ada", "bob", "eve")
	for i, who := range []string{"ada", "bob", "eve"} { // not at the screens, which would prove so small a par
		client := s.arcade.backend.Connect(keyfile.Fingerprint(keyOf(who).PublicKey()), netip.Addr{})
		game := must(client.Play(t.Context(), level.ID))
		for _, letter := range strings.Repeat("lr", i) + "rr" {
			d, _ := grid.DirOf(letter)
			must(game.Do(play.Walk([]grid.Dir{d})))
		}
		<-game.Receipt().Stored()
		game.Close()
		client.Leave()
	}
	s.connect("eve", "").sees("ada BEAT PAR on own/1", "bob BEAT PAR on own/1", "!eve BEAT")
	s.printsAll("eve", "profile bob", "beat par on 1 level")
	s.printsAll("eve", "profile --json", `"pars_beaten":0`)
}
