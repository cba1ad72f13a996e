package explore

import (
	"testing"

	"ssh-arcade/games/sokoban"
	"ssh-arcade/games/sokoban/solver/internal/assign"
	"ssh-arcade/games/sokoban/solver/internal/board"
	"ssh-arcade/games/sokoban/solver/internal/budget"
)

func TestEndedLegsHoldNoMemory(t *testing.T) {
	level, err := sokoban.Parse("#########\n#@      #\n# $ $.. #\n# $ $.. #\n#       #\n#########\n")
	if err != nil {
		t.Fatal(err)
	}
	b, meter := board.New(level), budget.New(t.Context(), budget.Limits{})
	toGoals, _ := assign.NewDistances(b, b.Goals, board.Push, meter)
	s, _ := New(b, b.KeyOf(level.Start().(*sokoban.State)), toGoals, 0, meter)
	r := newRelay(s.forward, secondRelay<<1, 0)
	heldAfter := func(legs int) int {
		for range legs {
			r.scout.step()
			r.scout.step()
			r.turn()
		}
		return meter.Used().Bytes - r.held
	}
	if early, late := heldAfter(20), heldAfter(200); early != late {
		t.Errorf("%d bytes are held after 20 legs, and %d after 200 more", early, late)
	}
}
