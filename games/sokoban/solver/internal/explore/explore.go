// Package explore finds some route, of any length, by searching in feature
// space, after Shoham and Schaeffer's FESS. One wing pushes from the start and
// one pulls from the goals, a whole haul at a time, until they meet.
//
// A wing is a table of positions, and a scout is one search that adds to it. Each
// wing has a scout of its own that aims at the other end. Features only set its
// order, so if it runs out of positions, the level is lost. Relays are scouts that
// aim at positions in between, and prove nothing.
package explore

import (
	"cmp"
	"slices"

	"ssh-arcade/games/sokoban/solver/internal/assign"
	"ssh-arcade/games/sokoban/solver/internal/board"
	"ssh-arcade/games/sokoban/solver/internal/budget"
	"ssh-arcade/games/sokoban/solver/internal/plan"
	"ssh-arcade/games/sokoban/solver/internal/table"
)

// The shares of the work.
const (
	forwardShare  = 2
	backwardShare = 1
	relayShare    = 3
	// variantShare replaces relayShare in every variant but the first. The wings' own
	// scouts are alike in all variants, so their work there would be wasted.
	variantShare = 24
)

// worker is a scout or a relay.
type worker interface {
	// step expands a position, and reports whether none is left that could lead to a win.
	step() (exhausted bool)
	release()
}

// turn is a worker with its share of the work, and the work that it has had.
type turn struct {
	worker
	share, work int
}

// Search looks for a route that has at least one haul.
type Search struct {
	meter             *budget.Meter
	forward, backward *wing
	turns             []*turn
}

// New sets up a search, or reports false and leaves the meter spent. Each
// variant, from 0 up, takes another course.
func New(
	b *board.Board, start board.Key, toGoals *assign.Distances, variant int, meter *budget.Meter,
) (*Search, bool) {
	toStart, ok := assign.NewDistances(b, start.Boxes(), board.Pull, meter)
	if !ok {
		return nil, false
	}
	reach := board.NewReach(b)
	first := end{start.Boxes(), []board.Cell{reach.Anchor(board.NewPosition(b, start).Floor, start.Player())}}
	last := end{b.Goals, reach.Anchors(nil, board.NewPosition(b, append(board.Key{board.Wall}, b.Goals...)).Floor)}
	forward := newWing(b, board.Push, first, last, toGoals, meter)
	if !meter.Work(board.SpreadWork * b.Size()) {
		return nil, false
	}
	backward := newWing(b, board.Pull, last, first, toStart, meter)
	forward.other, backward.other = backward, forward
	relays := relayShare
	if variant > 0 {
		relays = variantShare
	}
	turns := []*turn{
		{worker: forward.planner(), share: forwardShare},
		{worker: backward.planner(), share: backwardShare},
		{worker: newRelay(forward, firstRelay, uint64(variant)), share: relays},
		{worker: newRelay(backward, secondRelay, uint64(variant)), share: relays},
	}
	return &Search{meter, forward, backward, turns}, !meter.Spent()
}

// Step expands a position, and reports whether the search is over. If it is over
// with no route and the meter is not spent, there is no route.
func (s *Search) Step() (over bool) {
	due := slices.MinFunc(s.turns, func(a, b *turn) int { return cmp.Compare(a.work*b.share, b.work*a.share) })
	before := s.meter.Used().Work
	exhausted := due.step()
	due.work += s.meter.Used().Work - before
	return exhausted || s.forward.met != nil || s.backward.met != nil || s.meter.Spent()
}

// Route returns the hauls of the route found, or nil.
func (s *Search) Route() []board.Haul {
	if met := s.forward.met; met != nil {
		return slices.Concat(s.forward.path(met.ours), []board.Haul{met.haul}, s.backward.undo(met.theirs))
	}
	if met := s.backward.met; met != nil {
		bridge := s.backward.reverse(met.ours, met.haul)
		return slices.Concat(s.forward.path(met.theirs), []board.Haul{bridge}, s.backward.undo(met.ours))
	}
	return nil
}

// Release hands the search's memory on to later ones. It cannot be used again.
func (s *Search) Release() {
	for _, t := range s.turns {
		t.release()
	}
	for _, w := range []*wing{s.forward, s.backward} {
		w.keys.Release()
		w.nodes.Release()
		table.Release(w.options)
	}
	s.forward.fences.Release()
	*s = Search{}
}

// planner returns the wing's own scout, which follows a packing plan to the other end.
func (w *wing) planner() *scout {
	packing := plan.New(w.position.Board, w.sense, w.from.boxes, w.aim.boxes, w.aim.players, w.meter)
	return newScout(w, w.aim, packing, ownScout)
}

// path returns the hauls from a root to a node.
func (w *wing) path(id table.ID) []board.Haul {
	var hauls []board.Haul
	for n := w.nodes.At(id); n.parent != table.None; n = w.nodes.At(n.parent) {
		hauls = append(hauls, n.haul)
	}
	slices.Reverse(hauls)
	return hauls
}

// undo returns the hauls, in the other sense, from a node back to a root.
func (w *wing) undo(id table.ID) []board.Haul {
	var hauls []board.Haul
	for n := w.nodes.At(id); n.parent != table.None; n = w.nodes.At(n.parent) {
		hauls = append(hauls, w.reverse(n.parent, n.haul))
	}
	return hauls
}

func (w *wing) reverse(parent table.ID, haul board.Haul) board.Haul {
	return board.Haul{From: haul.To, To: haul.From, Player: w.keys.Key(parent).Player()}
}
