package board

import (
	"slices"

	"ssh-arcade/games/grid"
)

// Reach is the area in which the player can walk.
type Reach struct {
	// Beyond is the floor that the player cannot reach.
	Beyond Floor

	next  [][4]Cell
	floor Floor
	queue []Cell
	steps []uint16
}

// NewReach returns an area for Fill or Measure to set.
func NewReach(b *Board) *Reach {
	return &Reach{
		next:   b.Next,
		Beyond: make(Floor, b.Size()),
		floor:  make(Floor, b.Size()),
		queue:  make([]Cell, b.Size()+1),
	}
}

// Has reports whether the player can walk to c.
func (r *Reach) Has(c Cell) bool { return r.floor[c] > r.Beyond[c] }

// Fill finds the area around the player. It returns the squares, nearest first
// and valid until the next call.
func (r *Reach) Fill(floor Floor, player Cell) []Cell {
	copy(r.floor, floor)
	copy(r.Beyond, floor)
	return r.Extend(player)
}

// Extend adds the area around a square that was beyond reach, and returns it.
func (r *Reach) Extend(start Cell) []Cell {
	beyond, queue := r.Beyond, r.queue
	queue[0], beyond[start] = start, 0
	tail := 1
	for head := 0; head < tail; head++ {
		around := &r.next[queue[head]]
		up, right, down, left := around[0], around[1], around[2], around[3]
		queue[tail] = up
		tail += int(beyond[up])
		queue[tail] = right
		tail += int(beyond[right])
		queue[tail] = down
		tail += int(beyond[down])
		queue[tail] = left
		tail += int(beyond[left])
		beyond[up], beyond[right], beyond[down], beyond[left] = 0, 0, 0, 0
	}
	return queue[:tail]
}

// Anchor fills the area and returns its first square, which stands for them all
// when only pushes count.
func (r *Reach) Anchor(floor Floor, player Cell) Cell { return slices.Min(r.Fill(floor, player)) }

// Measure fills the area, and also finds what Steps and Walk tell.
func (r *Reach) Measure(floor Floor, player Cell) {
	if r.steps == nil {
		r.steps = make([]uint16, len(r.next))
	}
	area := r.Fill(floor, player)
	// The area comes nearest first, so a nearer neighbour is always measured.
	steps := r.steps
	for i := range steps {
		steps[i] = 1<<16 - 1
	}
	steps[player] = 0
	for _, c := range area[1:] {
		around := &r.next[c]
		steps[c] = min(steps[around[0]], steps[around[1]], steps[around[2]], steps[around[3]]) + 1
	}
}

// Steps returns the length of a shortest walk to a square within reach.
func (r *Reach) Steps(c Cell) int { return int(r.steps[c]) }

// Walk appends a shortest walk to a square within reach, in LURD notation.
func (r *Reach) Walk(route []byte, to Cell) []byte {
	start := len(route)
	for back := grid.Up; r.steps[to] > 0; {
		if from := r.next[to][back]; r.steps[from] < r.steps[to] {
			route, to = append(route, back.Opposite().Letter()), from
		} else {
			back = (back + 1) % 4
		}
	}
	slices.Reverse(route[start:])
	return route
}

// Anchors returns the first square of each separate area of a floor.
func (r *Reach) Anchors(anchors []Cell, floor Floor) []Cell {
	copy(r.floor, floor)
	copy(r.Beyond, floor)
	for c := range r.Beyond {
		if r.Beyond[c] != 0 {
			anchors = append(anchors, Cell(c))
			r.Extend(Cell(c))
		}
	}
	return anchors
}
