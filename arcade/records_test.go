package arcade

import (
	"testing"

	"ssh-arcade/arcade/internal/search"
	"ssh-arcade/arcade/internal/store"
	"ssh-arcade/levels"
)

func TestBeatingAnUnprovedParIsAnEventEvenWithoutTheRecord(t *testing.T) {
	s := newSite(t, withLevels("own.xsb", "########\n#  @ $.#\n########\n"))
	services := s.arcade.services
	level := must(services.Catalog.Info(levels.ID{Pack: "own", Number: 1}))
	must(0, services.Store.(*store.Store).AddPar(t.Context(), search.Par{Level: level.Key, Moves: 6, Unproved: true}))
	must(0, services.Pars.Reload(t.Context()))
	s.named("ada", "bob", "eve")
	s.opensAndPlays("ada", "own/1", "rR").sees("#1 of 1").drop()
	s.opensAndPlays("bob", "own/1", "lrrR").sees("#2 of 2").drop()
	s.opensAndPlays("eve", "own/1", "lrlrrR").sees("#3 of 3").drop()
	s.connect("eve", "").sees("ada BEAT PAR on own/1", "bob BEAT PAR on own/1", "!eve BEAT")
	s.printsAll("eve", "profile bob", "beat par on 1 level")
	s.printsAll("eve", "profile --json", `"pars_beaten":0`)
}
