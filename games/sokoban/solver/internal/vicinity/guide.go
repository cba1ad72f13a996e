package vicinity

import (
	"math"
	"math/rand/v2"
	"slices"

	"ssh-arcade/games/sokoban/solver/internal/board"
	"ssh-arcade/games/sokoban/solver/internal/budget"
)

const (
	far = math.MaxUint16
	// maxDistanceBytes bounds the distances to goals. Beyond it, straight lines do.
	maxDistanceBytes = 8 << 20
)

// guide is the route at one moment, against which other positions are judged.
type guide struct {
	*board.Board
	start  board.Key
	marks  []uint64   // by cell. A position's hash is the XOR of its boxes' marks.
	toGoal [][]uint16 // the pushes that a lone box needs, by goal and cell

	floor   board.Floor
	boxes   []board.Cell
	hash    uint64
	bound   []board.Cell // by cell, the goal on which the route's box there ends
	next    board.Step
	towards *board.Reach // walks to the next push, with no box in the way
}

func newGuide(b *board.Board, start board.Key, meter *budget.Meter) *guide {
	g := &guide{
		Board: b, start: start, marks: make([]uint64, b.Size()), toGoal: make([][]uint16, b.Size()),
		floor: make(board.Floor, b.Size()), bound: make([]board.Cell, b.Size()), towards: board.NewReach(b),
	}
	dice := rand.New(rand.NewPCG(1, 1))
	for c := range g.marks {
		g.marks[c] = dice.Uint64()
	}
	if 2*b.Size()*len(b.Goals) > maxDistanceBytes {
		return g
	}
	travel := board.NewTravel(b)
	for i, goal := range b.Goals {
		if !meter.Work(board.SpreadWork * b.Size()) {
			break
		}
		travel.Spread(b.Empty, b.Sides, board.Pull, b.Goals[i:i+1])
		g.toGoal[goal] = slices.Repeat([]uint16{far}, b.Size())
		for _, stop := range slices.Backward(travel.Stops) {
			g.toGoal[goal][stop.Box] = uint16(min(stop.Steps, far))
		}
	}
	return g
}

// rewind goes to the start of a route, and returns the last moment at which the
// route has each arrangement of boxes.
func (g *guide) rewind(route []board.Step) map[uint64]int32 {
	for _, goal := range g.Goals {
		g.bound[goal] = goal
	}
	for _, push := range slices.Backward(route) {
		g.bound[push.Box] = g.bound[g.Ahead(push)]
	}
	copy(g.floor, g.Empty)
	g.boxes, g.hash = append(g.boxes[:0], g.start.Boxes()...), 0
	for _, box := range g.boxes {
		g.floor[box] = 0
		g.hash ^= g.marks[box]
	}
	moments, hash := make(map[uint64]int32, len(route)), g.hash
	for i, push := range route {
		hash ^= g.change(push)
		moments[hash] = int32(i + 1)
	}
	return moments
}

// change returns what a push does to a hash.
func (g *guide) change(push board.Step) uint64 { return g.marks[push.Box] ^ g.marks[g.Ahead(push)] }

// aim sets the push that the route makes next.
func (g *guide) aim(push board.Step) {
	g.next = push
	g.towards.Measure(g.Empty, g.Next[push.Box][push.Side])
}

// advance makes one of the route's pushes.
func (g *guide) advance(push board.Step) {
	to := g.Ahead(push)
	g.floor[push.Box], g.floor[to] = 1, 0
	g.boxes[slices.Index(g.boxes, push.Box)] = to
	g.bound[to] = g.bound[push.Box]
	g.hash ^= g.change(push)
}

// owed estimates how many more pushes a position has ahead of it than the route
// has, which may be fewer than none, and how far its boxes are from the route's.
func (g *guide) owed(d *drift) (pushes, apart int) {
	for i := range d.size {
		extra, missing := d.extra[i], d.missing[i]
		p, q := g.Point(extra), g.Point(missing)
		straight := max(p.X-q.X, q.X-p.X) + max(p.Y-q.Y, q.Y-p.Y)
		apart += straight
		// A box that is far from this goal may yet trade goals with another.
		more := straight + 2
		if steps := g.toGoal[g.bound[missing]]; steps != nil {
			more = min(more, int(steps[extra])-int(steps[missing]))
		}
		pushes += more
	}
	return pushes, apart
}
