package backend_test

import (
	"testing"

	"ssh-arcade/levels"
)

func TestProgressCountsMedalsAndBeatenPars(t *testing.T) {
	s := newSite(t)
	ada, crumb := s.connect("ada"), levels.ID{Pack: "maze", Number: 1}
	ada.win(easy, easyRoute)
	ada.win(crumb, "") // in 2.36 s, which is silver
	proved, maze := must(ada.Info(t.Context(), easy)), must(ada.Info(t.Context(), crumb))
	unproved := proved
	unproved.Par, unproved.ParProved = 5, false

	got := s.connect("bob").ProgressOf(ada.Me().ID, levels.Pack{Levels: []levels.Info{proved, unproved, maze}})
	if got.Won != 3 || got.AtPar != 3 || got.BeatPar != 1 || got.Medals[levels.Silver] != 1 {
		t.Errorf("got %+v", got)
	}
	entry := ada.top(easy, false)[0]
	entry.Assisted = true
	if ada.BeatsPar(unproved, entry) {
		t.Error("an assisted run beats par")
	}
}
