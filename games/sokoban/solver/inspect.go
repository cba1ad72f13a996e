package solver

import (
	"slices"

	"ssh-arcade/games/sokoban/solver/internal/assign"
	"ssh-arcade/games/sokoban/solver/internal/board"
	"ssh-arcade/games/sokoban/solver/internal/budget"
	"ssh-arcade/games/sokoban/solver/internal/deadlock"
)

// inspector runs the tests that are dearer than a glance and can still name the
// boxes at fault.
type inspector struct {
	meter    *budget.Meter
	position *board.Position
	reach    *board.Reach
	matching *assign.Matching
	walls    *deadlock.Walls
	fences   *deadlock.Fences
}

func newInspector(b *board.Board, toGoals *assign.Distances, meter *budget.Meter) *inspector {
	return &inspector{
		meter: meter, position: board.NewPosition(b, board.Key{board.Wall}), reach: board.NewReach(b),
		matching: assign.NewMatching(toGoals, meter),
		walls:    deadlock.NewWalls(b, meter), fences: deadlock.NewFences(b, meter),
	}
}

func (in *inspector) inspect(key board.Key) (Loss, bool) {
	p := in.position
	p.Load(key)
	if _, ok := in.matching.Load(key); !ok && !in.meter.Spent() {
		return blame(p.Board, Matching, in.matching.Crowd()), true
	}
	if frozen, lost := in.walls.Lost(p, key.Boxes()...); lost {
		return blame(p.Board, Frozen, in.culprits(slices.Clone(frozen))), true
	}
	in.reach.Fill(p.Floor, key.Player())
	if fence, lost := in.fences.Lost(p, in.reach, key.Boxes()...); lost {
		return blame(p.Board, Corral, fence), true
	}
	return Loss{}, false
}

// culprits narrows frozen boxes to one cluster, if one is enough to lose.
func (in *inspector) culprits(frozen []board.Cell) []board.Cell {
	for _, box := range frozen {
		if in.meter.Spent() {
			break
		}
		if cluster, lost := in.walls.Lost(in.position, box); lost {
			return cluster
		}
	}
	return frozen
}
