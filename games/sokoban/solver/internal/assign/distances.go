// Package assign matches boxes to targets. The cheapest matching is a lower
// bound on the pushes left, and the lack of any proves a position lost.
package assign

import (
	"math"

	"ssh-arcade/games/grid"
	"ssh-arcade/games/sokoban/solver/internal/board"
	"ssh-arcade/games/sokoban/solver/internal/budget"
)

// Far is the distance to a target that a box cannot reach.
const Far = math.MaxUint16

// maxTableBytes refuses boards on which no search could get anywhere.
const maxTableBytes = 16 << 20

// Distances holds the steps that a lone box needs to reach each target.
type Distances struct {
	board   *board.Board
	targets int
	steps   []uint16 // by cell, side and target
}

// NewDistances measures a board, or reports false and leaves the meter spent.
func NewDistances(b *board.Board, targets []board.Cell, sense board.Sense, meter *budget.Meter) (*Distances, bool) {
	entries := b.Size() * 4 * len(targets)
	if 2*entries > maxTableBytes || !meter.Hold(2*entries) {
		meter.Stop()
		return nil, false
	}
	// Entries are stored complemented, so that fresh memory reads as Far.
	d := &Distances{board: b, targets: len(targets), steps: make([]uint16, entries)}
	travel := board.NewTravel(b)
	for t := range targets {
		if !meter.Work(board.SpreadWork * b.Size()) {
			return nil, false
		}
		travel.Spread(b.Empty, b.Sides, sense.Reverse(), targets[t:t+1])
		for _, stop := range travel.Stops {
			for side := range grid.Dir(4) {
				if stop.Sides.Has(side) {
					d.row(stop.Box, side)[t] = ^uint16(min(stop.Steps, Far-1))
				}
			}
		}
	}
	return d, true
}

func (d *Distances) row(box board.Cell, side grid.Dir) []uint16 {
	start := (int(box)*4 + int(side)) * d.targets
	return d.steps[start : start+d.targets]
}

// To returns the steps from a box, with the player on one side, to a target.
func (d *Distances) To(box board.Cell, side grid.Dir, target int) int {
	return int(^d.row(box, side)[target])
}
