package explore

import (
	"ssh-arcade/games/sokoban/solver/internal/assign"
	"ssh-arcade/games/sokoban/solver/internal/board"
	"ssh-arcade/games/sokoban/solver/internal/budget"
)

// end is where a scout starts or finishes: boxes, and each area that the player
// may be in.
type end struct{ boxes, players []board.Cell }

// aim is an end to make for, with the tables that measure the way there.
type aim struct {
	end
	live     []board.SideSet
	gates    []int8
	clashes  *clashes
	matching *assign.Matching
}

func newAim(b *board.Board, sense board.Sense, to end, distances *assign.Distances, meter *budget.Meter) *aim {
	travel := board.NewTravel(b)
	travel.Spread(b.Empty, b.Sides, sense.Reverse(), to.boxes)
	return &aim{
		end: to, live: travel.Seen, gates: gates(b, to.boxes),
		clashes: newClashes(b, sense, to.boxes, travel.Seen, meter), matching: assign.NewMatching(distances, meter),
	}
}
