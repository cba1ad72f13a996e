package board

import (
	"math/bits"

	"ssh-arcade/games/grid"
)

// SideSet is a set of the four sides of a square.
type SideSet uint8

// Has reports whether the set holds a side.
func (s SideSet) Has(side grid.Dir) bool { return s>>(side&3)&1 != 0 }

// Sides tells, for a box on any square of a floor, between which of its sides
// the player can walk. Two sides are joined when their edges lie in one
// biconnected block, so one depth-first search answers for every square.
type Sides struct {
	next    [][4]Cell
	squares []surveyed
	order   []Cell
	fresh   Floor // not reached yet
}

type surveyed struct {
	rank   uint16 // in the search, from 1; 0 if not reached
	last   uint16 // the highest rank in the subtree
	low    uint16 // the lowest rank next to the subtree
	parent Cell
	cuts   uint16 // the subtrees that hang on this square alone
	block  Cell   // of the edge to the parent, named by its first child
}

// NewSides returns a survey of nothing.
func NewSides(b *Board) *Sides {
	size := b.Size()
	return &Sides{next: b.Next, squares: make([]surveyed, size), order: make([]Cell, 0, size), fresh: make(Floor, size)}
}

// Survey covers the part of a floor that is connected to start, and returns the
// number of its squares.
func (s *Sides) Survey(floor Floor, start Cell) int {
	clear(s.squares)
	s.descend(floor, start)
	s.ascend()
	for _, c := range s.order[1:] {
		square := &s.squares[c]
		parent := &s.squares[square.parent]
		block := parent.block
		if square.low >= parent.rank {
			block = c
			parent.cuts++
		}
		square.block = block
	}
	return len(s.order)
}

// descend ranks the squares depth first. It climbs back by their parents, since
// a large board would make a recursion very deep.
func (s *Sides) descend(floor Floor, start Cell) {
	squares, fresh, order := s.squares, s.fresh, s.order[:0]
	order = append(order, start)
	copy(fresh, floor)
	squares[start], fresh[start] = surveyed{rank: 1, low: 1, last: 1}, 0
	for c := start; c != Wall; {
		around := &s.next[c]
		open := fresh[around[0]] | fresh[around[1]]<<1 | fresh[around[2]]<<2 | fresh[around[3]]<<3
		if open == 0 {
			c = squares[c].parent
			continue
		}
		deeper := around[bits.TrailingZeros8(open)&3]
		order, fresh[deeper] = append(order, deeper), 0
		square, rank := &squares[deeper], uint16(len(order))
		square.rank, square.low, square.last, square.parent = rank, rank, rank, c
		c = deeper
	}
	s.order = order
}

// ascend works out each subtree from those below it.
func (s *Sides) ascend() {
	squares := s.squares
	for i := len(s.order) - 1; i > 0; i-- {
		c := s.order[i]
		square, around := &squares[c], &s.next[c]
		// Less one, a rank of 0 wraps round and so lowers nothing.
		low := 1 + min(square.low-1, squares[around[0]].rank-1, squares[around[1]].rank-1,
			squares[around[2]].rank-1, squares[around[3]].rank-1)
		parent := &squares[square.parent]
		square.low, parent.low, parent.last = low, min(parent.low, low), max(parent.last, square.last)
	}
}

// blocks returns the block of each edge of c, or Wall where there is no edge.
func (s *Sides) blocks(c Cell) (blocks [4]Cell) {
	square := &s.squares[c]
	for side, n := range &s.next[c] {
		if neighbour := &s.squares[n]; neighbour.rank > square.rank {
			blocks[side] = neighbour.block
		} else if neighbour.rank != 0 {
			blocks[side] = square.block
		}
	}
	return blocks
}

// Joined returns the sides of a box on c that the player can reach from one.
func (s *Sides) Joined(c Cell, side grid.Dir) SideSet {
	if s.Pieces(c) == 1 {
		around := &s.next[c]
		return s.reached(around[0]) | s.reached(around[1])<<1 | s.reached(around[2])<<2 | s.reached(around[3])<<3
	}
	var joined SideSet
	blocks := s.blocks(c)
	for other, block := range blocks {
		if block == blocks[side&3] && block != Wall {
			joined |= 1 << other
		}
	}
	return joined
}

func (s *Sides) reached(c Cell) SideSet { return SideSet(min(s.squares[c].rank, 1)) }

// Pieces returns the number of areas into which a box on c cuts the floor.
func (s *Sides) Pieces(c Cell) int {
	square := &s.squares[c]
	if square.parent == Wall {
		return int(square.cuts)
	}
	return int(square.cuts) + 1
}

// Toward returns a side of a box on c that the player can reach.
func (s *Sides) Toward(c, player Cell) grid.Dir {
	var toward grid.Dir
	rank := s.squares[player].rank
	for side, n := range &s.next[c] {
		switch neighbour := &s.squares[n]; {
		case n == Wall:
		case neighbour.parent == c && neighbour.block == n && neighbour.rank <= rank && rank <= neighbour.last:
			return grid.Dir(side)
		case n == s.squares[c].parent:
			toward = grid.Dir(side)
		}
	}
	return toward
}
