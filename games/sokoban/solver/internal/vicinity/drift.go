package vicinity

import "ssh-arcade/games/sokoban/solver/internal/board"

// MaxDrift is the most boxes by which a position may differ from the route's.
const MaxDrift = 6

// drift is how a position differs from the route's: it has a box on each extra
// square in place of the one on the matching missing square. It has room for one
// pair too many, so that a push can be tried before it is judged.
type drift struct {
	extra, missing [MaxDrift + 1]board.Cell
	size           uint8
}

// push moves one of the position's boxes.
func (d *drift) push(from, to board.Cell) { d.size = shift(&d.extra, &d.missing, d.size, from, to) }

// rebase moves one of the route's boxes.
func (d *drift) rebase(from, to board.Cell) { d.size = shift(&d.missing, &d.extra, d.size, from, to) }

// shift moves a box on our side of the pairs, and returns how many are left.
func shift(ours, theirs *[MaxDrift + 1]board.Cell, size uint8, from, to board.Cell) uint8 {
	moved := find(ours, size, from)
	if moved == size {
		theirs[moved] = from
		size++
	}
	ours[moved] = to
	// Boxes are all alike, so one that fills another's place cancels it.
	if filled := find(theirs, size, to); filled < size {
		size--
		ours[moved] = ours[filled]
		ours[filled], theirs[filled] = ours[size], theirs[size]
	}
	return size
}

func find(cells *[MaxDrift + 1]board.Cell, size uint8, c board.Cell) uint8 {
	for i := range size {
		if cells[i] == c {
			return i
		}
	}
	return size
}

// lay turns the route's floor into the position's, and lift turns it back.
func (d *drift) lay(floor board.Floor)  { d.mark(floor, 0) }
func (d *drift) lift(floor board.Floor) { d.mark(floor, 1) }

func (d *drift) mark(floor board.Floor, extra uint8) {
	for i := range d.size {
		floor[d.extra[i]], floor[d.missing[i]] = extra, 1-extra
	}
}
