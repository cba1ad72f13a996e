package board

import (
	"math/bits"

	"ssh-arcade/games/grid"
)

// Barriers answers what Sides does, for a position from which one box after
// another is lifted. A barrier is a group of walls and boxes that touch, if only
// at a corner, and a box cuts the floor just where it touches one barrier twice.
// So lifting a box costs time by the boxes, and not by the squares.
type Barriers struct {
	// A piece is a cell or, numbered after the cells, a group of walls.
	around  [][8]piece // by cell: clockwise from above
	barrier []piece    // by piece: the one that names its barrier, or 0 for floor
	solid   []piece    // the groups of walls, then the boxes
	groups  int
	touches [][2]piece
}

type piece int32

var clockwise = [8]grid.Point{
	{Y: -1}, {X: 1, Y: -1}, {X: 1}, {X: 1, Y: 1}, {Y: 1}, {X: -1, Y: 1}, {X: -1}, {X: -1, Y: -1},
}

// NewBarriers returns the barriers of a board, for Load to add boxes to.
func NewBarriers(b *Board) *Barriers {
	pieces, width, groups := numberPieces(b)
	r := &Barriers{
		groups: groups, around: make([][8]piece, b.Size()), barrier: make([]piece, b.Size()+groups),
	}
	for c := Cell(1); int(c) < b.Size(); c++ {
		p := b.Point(c)
		for i, d := range clockwise {
			r.around[c][i] = pieces[(p.Y+1+d.Y)*width+p.X+1+d.X]
		}
	}
	for group := range groups {
		r.solid = append(r.solid, piece(b.Size()+group))
	}
	return r
}

// numberPieces returns the piece on each square, row by row, with a border of wall.
func numberPieces(b *Board) (pieces []piece, width, groups int) {
	for _, p := range b.points {
		width = max(width, int(p[0])+3)
	}
	pieces = make([]piece, width*(b.Point(Cell(b.Size()-1)).Y+3))
	for c := Cell(1); int(c) < b.Size(); c++ {
		p := b.Point(c)
		pieces[(p.Y+1)*width+p.X+1] = piece(c)
	}
	var pending []int
	for first := range pieces {
		if pieces[first] != 0 {
			continue
		}
		pieces[first] = piece(b.Size() + groups)
		groups++
		for pending = append(pending, first); len(pending) > 0; {
			at := pending[len(pending)-1]
			pending = pending[:len(pending)-1]
			for _, d := range clockwise {
				// A step off one side comes in at the other, which is the same border.
				if n := at + d.Y*width + d.X; n >= 0 && n < len(pieces) && pieces[n] == 0 {
					pieces[n], pending = pieces[first], append(pending, n)
				}
			}
		}
	}
	return pieces, width, groups
}

// Load replaces the boxes. Call Lift before asking anything.
func (r *Barriers) Load(boxes []Cell) {
	for _, box := range r.solid[r.groups:] {
		r.barrier[box] = 0
	}
	r.solid, r.touches = r.solid[:r.groups], r.touches[:0]
	for _, group := range r.solid {
		r.barrier[group] = group
	}
	for _, box := range boxes {
		var last piece
		for _, n := range &r.around[box] {
			if r.barrier[n] != 0 && n != last {
				r.touches, last = append(r.touches, [2]piece{piece(box), n}), n
			}
		}
		r.barrier[box], r.solid = piece(box), append(r.solid, piece(box))
	}
}

// Lift finds the barriers without one of the boxes, or with them all if given
// Wall. It returns its work.
func (r *Barriers) Lift(box Cell) int {
	barrier, lifted := r.barrier, piece(box)
	for _, p := range r.solid {
		barrier[p] = p
	}
	for _, touch := range r.touches {
		if touch[0] != lifted && touch[1] != lifted {
			barrier[r.root(touch[0])] = r.root(touch[1])
		}
	}
	for _, p := range r.solid {
		barrier[p] = r.root(p)
	}
	barrier[lifted] = 0
	return len(r.solid) + len(r.touches)
}

func (r *Barriers) root(p piece) piece {
	for barrier := r.barrier; barrier[p] != p; p = barrier[p] {
		barrier[p] = barrier[barrier[p]]
	}
	return p
}

// corners returns the barrier between each side of c and the next, or 0, and
// the sides that are floor.
func (r *Barriers) corners(c Cell) (ne, se, sw, nw piece, open SideSet) {
	at, barrier := &r.around[c], r.barrier
	n, e, s, w := barrier[at[0]], barrier[at[2]], barrier[at[4]], barrier[at[6]]
	open = SideSet(min(n, 1)|min(e, 1)<<1|min(s, 1)<<2|min(w, 1)<<3) ^ 0b1111
	// The three squares of a corner touch, so they are of one barrier at most.
	return n | barrier[at[1]] | e, e | barrier[at[3]] | s, s | barrier[at[5]] | w, w | barrier[at[7]] | n, open
}

// Joined returns the sides of a box on c that the player can reach from one.
func (r *Barriers) Joined(c Cell, side grid.Dir) SideSet {
	ne, se, sw, nw, joined := r.corners(c)
	part := func(a, b piece, between SideSet) {
		if a == b && a != 0 {
			joined &= between ^ (between>>(side&3)&1 - 1)
		}
	}
	part(nw, ne, 0b0001)
	part(ne, se, 0b0010)
	part(se, sw, 0b0100)
	part(sw, nw, 0b1000)
	part(ne, sw, 0b0110)
	part(se, nw, 0b1100)
	return joined
}

// Pieces returns the number of areas into which a box on c cuts the floor.
func (r *Barriers) Pieces(c Cell) int {
	ne, se, sw, nw, open := r.corners(c)
	// Each barrier met again closes off an area, unless it runs along a side.
	areas := 1 - bits.OnesCount8(uint8(open^0b1111))
	if se != 0 && se == ne {
		areas++
	}
	if sw != 0 && (sw == ne || sw == se) {
		areas++
	}
	if nw != 0 && (nw == ne || nw == se || nw == sw) {
		areas++
	}
	return areas
}
