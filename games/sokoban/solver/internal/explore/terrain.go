package explore

import (
	"slices"

	"ssh-arcade/games/grid"
	"ssh-arcade/games/sokoban/solver/internal/board"
	"ssh-arcade/games/sokoban/solver/internal/budget"
)

// maxClashCells bounds a table that is quadratic in the size of the board.
const maxClashCells = 700

// gates marks with 1 the squares, targets aside, on which a box closes a passage:
// the floor beside it falls into parts that do not meet within one square.
func gates(b *board.Board, targets []board.Cell) []int8 {
	gate := make([]int8, b.Size())
	for c, around := range b.Next {
		parts := 0
		for side := range grid.Dir(4) {
			turn := (side + 1) % 4
			if around[side] != board.Wall && (around[turn] == board.Wall || b.Next[around[side]][turn] == board.Wall) {
				parts++
			}
		}
		if parts > 1 {
			gate[c] = 1
		}
	}
	for _, c := range targets {
		gate[c] = 0
	}
	return gate
}

// clashes counts pairs of boxes in which one bars the other from every target.
type clashes struct {
	pairs  [][]uint8      // by two cells, in either order; nil on a large board
	rivals [][]board.Cell // by cell: those that it is paired with
	with   []uint8        // by cell: the clashes of a box there with the loaded boxes
}

func newClashes(
	b *board.Board, sense board.Sense, targets []board.Cell, live []board.SideSet, meter *budget.Meter,
) *clashes {
	size := b.Size()
	c := &clashes{with: make([]uint8, size)}
	if size > maxClashCells || !meter.Hold(size*size) {
		return c
	}
	c.pairs = make([][]uint8, size)
	for i := range c.pairs {
		c.pairs[i] = make([]uint8, size)
	}
	sides, travel := board.NewSides(b), board.NewTravel(b)
	floor := slices.Clone(b.Empty)
	isTarget := make([]bool, size)
	for _, t := range targets {
		isTarget[t] = true
	}
	for bar := 1; bar < size && meter.Work(board.SpreadWork*size); bar++ {
		if live[bar] == 0 || isTarget[bar] {
			continue
		}
		floor[bar] = 0
		sides.Survey(floor, targets[0])
		travel.Spread(floor, sides, sense.Reverse(), targets)
		floor[bar] = 1
		for barred := range size {
			if barred != bar && live[barred] != 0 && travel.Seen[barred] == 0 && !isTarget[barred] {
				c.pairs[bar][barred], c.pairs[barred][bar] = 1, 1
			}
		}
	}
	c.rivals = make([][]board.Cell, size)
	for cell, row := range c.pairs {
		for other, clash := range row {
			if clash != 0 {
				c.rivals[cell] = append(c.rivals[cell], board.Cell(other))
			}
		}
		meter.Hold(2 * cap(c.rivals[cell]))
	}
	return c
}

// load returns the clashes among some boxes.
func (c *clashes) load(boxes []board.Cell) int {
	if c.pairs == nil {
		return 0
	}
	clear(c.with)
	for _, box := range boxes {
		for _, other := range c.rivals[box] {
			c.with[other]++
		}
	}
	total := 0
	for _, box := range boxes {
		total += int(c.with[box])
	}
	return total / 2
}

// gained returns how many more clashes there are when a loaded box moves.
func (c *clashes) gained(from, to board.Cell) int {
	if c.pairs == nil {
		return 0
	}
	return int(c.with[to]) - int(c.pairs[from][to]) - int(c.with[from])
}
