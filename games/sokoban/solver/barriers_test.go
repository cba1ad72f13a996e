package solver_test

import (
	"math/rand/v2"
	"slices"
	"testing"

	"ssh-arcade/games/grid"
	"ssh-arcade/games/sokoban/solver/internal/board"
)

func TestBarriersAgreeWithASurveyOfTheFloor(t *testing.T) {
	r := rand.New(rand.NewPCG(7, 0))
	compared := 0
	for range 500 {
		level := randomLevel(r)
		if level == nil {
			continue
		}
		b := board.New(level)
		barriers, sides := board.NewBarriers(b), board.NewSides(b)
		for range 5 {
			var boxes []board.Cell
			floor := slices.Clone(b.Empty)
			for _, n := range r.Perm(b.Size() - 1)[:1+r.IntN(1+b.Size()/3)] {
				boxes, floor[n+1] = append(boxes, board.Cell(n+1)), 0
			}
			barriers.Load(boxes)
			for _, lifted := range boxes {
				floor[lifted] = 1
				barriers.Lift(lifted)
				sides.Survey(floor, lifted)
				for _, c := range board.NewReach(b).Fill(floor, lifted) {
					compared++
					same := barriers.Pieces(c) == sides.Pieces(c)
					for side := range grid.Dir(4) {
						blocked := floor[b.Next[c][side]] == 0
						same = same && (blocked || barriers.Joined(c, side) == sides.Joined(c, side))
					}
					if !same {
						t.Fatalf("cell %d differs with boxes %v less %d in%s", c, boxes, lifted, picture(start(level)))
					}
				}
				floor[lifted] = 0
			}
		}
	}
	if compared < 10_000 {
		t.Errorf("compared only %d squares", compared)
	}
}
