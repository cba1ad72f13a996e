package routes

import (
	"math"

	"ssh-arcade/games/grid"
)

const (
	blocked   int32 = -1
	unreached int32 = math.MaxInt32

	// maxCorrections bounds the work of shortening known distances as the
	// squares of one walk are released, which could be quadratic. Past it,
	// what is reachable stays exact but a distance may be too long.
	maxCorrections = 200_000
)

// distances holds the number of steps from each square to the granary, by ways
// that keep off a given walk.
type distances struct {
	board       *board
	steps       []int32
	queue       []int32
	corrections int
}

func newDistances(b *board) *distances {
	return &distances{board: b, steps: make([]int32, len(b.open))}
}

// avoid measures anew around a walk from the mouse, and returns its last square.
func (d *distances) avoid(walk []grid.Dir) int32 {
	for square, open := range d.board.open {
		d.steps[square] = blocked
		if open {
			d.steps[square] = unreached
		}
	}
	at := d.board.mouse
	d.steps[at] = blocked
	for _, step := range walk {
		at += d.board.strides[step]
		d.steps[at] = blocked
	}
	d.corrections = 0
	d.steps[d.board.granary] = 0
	d.flood(d.board.granary)
	return at
}

// release opens a square of the walk. The next square must be open already.
func (d *distances) release(square int32) {
	if square != d.board.granary {
		d.steps[square] = d.steps[square+d.board.strides[d.downhill(square, grid.Up)]] + 1
		d.flood(square)
	}
}

func (d *distances) flood(source int32) {
	d.queue = append(d.queue[:0], source)
	for i := 0; i < len(d.queue); i++ {
		at := d.queue[i]
		steps := d.steps[at] + 1
		for _, stride := range d.board.strides {
			known := d.steps[at+stride]
			if known <= steps {
				continue
			}
			if known != unreached {
				if d.corrections == maxCorrections {
					continue
				}
				d.corrections++
			}
			d.steps[at+stride] = steps
			d.queue = append(d.queue, at+stride)
		}
	}
}

// from returns the distance from a square, if the granary can be reached.
func (d *distances) from(square int32) (int32, bool) {
	steps := d.steps[square]
	return steps, steps != blocked && steps != unreached
}

// downhill returns the direction of the neighbour nearest to the granary,
// keeping to the heading if that is as good as any.
func (d *distances) downhill(square int32, heading grid.Dir) grid.Dir {
	best, least := heading, unreached
	for turn := range grid.Dir(4) {
		dir := (heading + turn) % 4
		if steps, ok := d.from(square + d.board.strides[dir]); ok && steps < least {
			best, least = dir, steps
		}
	}
	return best
}
