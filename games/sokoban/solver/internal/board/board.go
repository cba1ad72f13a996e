// Package board is Sokoban in the form that a search wants: numbered squares,
// positions that change in place, and how a single box can travel.
package board

import (
	"ssh-arcade/games/grid"
	"ssh-arcade/games/sokoban"
)

// Cell numbers the squares inside the walls, row by row from 1.
type Cell uint16

// Wall stands for every square that is not inside. Its neighbours are itself.
const Wall Cell = 0

// Floor holds, by cell, 1 where there is room to stand and 0 elsewhere. Numbers
// let a flood fill run without branches.
type Floor []uint8

// Board is the fixed part of a level. It is immutable, and linear in size.
type Board struct {
	Next   [][4]Cell // by cell and grid.Dir
	Goals  []Cell
	IsGoal []bool
	Empty  Floor  // the floor without boxes
	Sides  *Sides // of the empty floor
	// Live holds the sides from which a lone box can be pushed to some goal.
	Live []SideSet

	points [][2]uint8
}

// New numbers the squares of a level and finds the dead ones.
func New(level *sokoban.Level) *Board {
	width, height := level.Size()
	b := &Board{points: make([][2]uint8, 1, width*height+1)}
	for y := range height {
		for x := range width {
			if level.Inside(grid.Point{X: x, Y: y}) {
				b.points = append(b.points, [2]uint8{uint8(x), uint8(y)})
			}
		}
	}
	b.Next = make([][4]Cell, len(b.points))
	b.IsGoal = make([]bool, b.Size())
	b.Empty = make(Floor, b.Size())
	lastInColumn := make([]Cell, width)
	for c := Cell(1); int(c) < b.Size(); c++ {
		p := b.Point(c)
		if level.Inside(p.Step(grid.Left)) {
			b.Next[c][grid.Left], b.Next[c-1][grid.Right] = c-1, c
		}
		if above := lastInColumn[p.X]; level.Inside(p.Step(grid.Up)) {
			b.Next[c][grid.Up], b.Next[above][grid.Down] = above, c
		}
		lastInColumn[p.X] = c
		b.Empty[c] = 1
		if level.IsGoal(p) {
			b.IsGoal[c] = true
			b.Goals = append(b.Goals, c)
		}
	}
	b.Sides = NewSides(b)
	b.Sides.Survey(b.Empty, 1)
	travel := NewTravel(b)
	travel.Spread(b.Empty, b.Sides, Pull, b.Goals)
	b.Live = travel.Seen
	return b
}

// Size is the length of a table indexed by cell.
func (b *Board) Size() int { return len(b.Next) }

// Point returns the square that a cell stands for.
func (b *Board) Point(c Cell) grid.Point {
	return grid.Point{X: int(b.points[c][0]), Y: int(b.points[c][1])}
}

// Dead reports whether a box on c can reach no goal, wherever the player is.
func (b *Board) Dead(c Cell) bool { return b.Live[c] == 0 && !b.IsGoal[c] }

// Stranded reports whether a box on c can reach no goal with the player on the
// given square.
func (b *Board) Stranded(c, player Cell) bool {
	return !b.IsGoal[c] && !b.Live[c].Has(b.Sides.Toward(c, player))
}
