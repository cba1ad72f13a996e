package board

import "ssh-arcade/games/grid"

// SideSet is a set of the four sides of a square.
type SideSet uint8

// AllSides holds every side.
const AllSides SideSet = 15

// Has reports whether the set holds a side.
func (s SideSet) Has(side grid.Dir) bool { return s>>(side&3)&1 != 0 }

// Sides tells, for a box on any square of a floor, between which of its sides
// the player can walk. Two sides are joined when their edges lie in one
// biconnected block, so one depth-first search answers for every square.
type Sides struct {
	next    [][4]Cell
	squares []surveyed
	order   []Cell
}

type surveyed struct {
	rank   uint16 // in the search, from 1; 0 if not reached
	last   uint16 // the highest rank in the subtree
	low    uint16 // the lowest rank next to the subtree
	parent Cell
	block  Cell // of the edge to the parent, named by its first child
}

// NewSides returns a survey of nothing.
func NewSides(b *Board) *Sides {
	return &Sides{next: b.Next, squares: make([]surveyed, b.Size()), order: make([]Cell, 0, b.Size())}
}

// Survey covers the part of a floor that is connected to start, and returns the
// number of its squares.
func (s *Sides) Survey(floor Floor, start Cell) int {
	clear(s.squares)
	s.order = s.order[:0]
	s.descend(floor, start)
	for _, c := range s.order[1:] {
		square := &s.squares[c]
		if parent := &s.squares[square.parent]; square.low < parent.rank {
			square.block = parent.block
		} else {
			square.block = c
		}
	}
	return len(s.order)
}

// descend ranks the squares depth first. It climbs back by their parents, since
// a large board would make a recursion very deep.
func (s *Sides) descend(floor Floor, start Cell) {
	squares := s.squares
	s.order = append(s.order, start)
	squares[start] = surveyed{rank: 1, low: 1}
	for c := start; c != Wall; {
		square, around := &squares[c], &s.next[c]
		deeper := Wall
		for _, n := range around {
			// A rank of 0 wraps round, and so lowers nothing.
			rank := squares[n].rank
			square.low = min(square.low-1, rank-1) + 1
			if rank < uint16(floor[n]) {
				deeper = n
			}
		}
		if deeper != Wall {
			s.order = append(s.order, deeper)
			rank := uint16(len(s.order))
			squares[deeper] = surveyed{rank: rank, low: rank, parent: c}
			c = deeper
			continue
		}
		square.last = uint16(len(s.order))
		if c = square.parent; c != Wall {
			squares[c].low = min(squares[c].low, square.low)
		}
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
	var joined SideSet
	blocks := s.blocks(c)
	for other, block := range blocks {
		if block == blocks[side&3] && block != Wall {
			joined |= 1 << other
		}
	}
	return joined
}

// Pieces returns the number of areas into which a box on c cuts the floor.
func (s *Sides) Pieces(c Cell) int {
	pieces := 0
	if s.squares[c].parent != Wall {
		pieces++
	}
	for _, n := range &s.next[c] {
		if child := &s.squares[n]; child.parent == c && child.block == n {
			pieces++
		}
	}
	return pieces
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
