// Package explore finds some route, of any length, by searching in feature
// space, after Shoham and Schaeffer's FESS. One wing pushes from the start and
// one pulls from the goals, a whole haul at a time, until they meet. Features
// only set the order of the search, so a wing that runs dry proves a loss.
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

// The shares of the work that go to each kind of scout.
const (
	forwardPlanned  = 3
	forwardLoose    = 2
	backwardPlanned = 2
	backwardLoose   = 2
)

// Search looks for a route that has at least one haul.
type Search struct {
	meter             *budget.Meter
	forward, backward *wing
	scouts            []*scout
}

// New sets up a search, or reports false and leaves the meter spent.
func New(b *board.Board, start board.Key, toGoals *assign.Distances, meter *budget.Meter) (*Search, bool) {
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
	scouts := slices.Concat(
		forward.scouts(first, last, forwardPlanned, forwardLoose),
		backward.scouts(last, first, backwardPlanned, backwardLoose),
	)
	return &Search{meter, forward, backward, scouts}, !meter.Spent()
}

// Step expands a position, and reports whether the search is over. If it is over
// with no route and the meter is not spent, there is no route.
func (s *Search) Step() (over bool) {
	due := slices.MinFunc(s.scouts, func(a, b *scout) int { return cmp.Compare(a.work*b.share, b.work*a.share) })
	before := s.meter.Used().Work
	due.step()
	due.work += s.meter.Used().Work - before
	return due.wing.met != nil || due.frontier.length == 0 || s.meter.Spent()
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
	for _, scout := range s.scouts {
		table.Release(scout.best)
		for _, n := range scout.frontier.niches {
			table.Release(n.leads)
		}
	}
	for _, w := range []*wing{s.forward, s.backward} {
		w.keys.Release()
		w.nodes.Release()
		table.Release(w.options)
	}
	s.forward.fences.Release()
	*s = Search{}
}

// end is where a wing starts or finishes: boxes, and each area that the player
// may be in.
type end struct{ boxes, players []board.Cell }

// scouts returns one scout that follows a packing plan, which full rooms need,
// and one that fills the targets in any order, in case the plan misleads.
func (w *wing) scouts(from, to end, plannedShare, looseShare int) []*scout {
	b := w.position.Board
	packing := plan.New(b, w.sense, from.boxes, to.boxes, to.players, w.meter)
	if packing.Stages() == 1 {
		return []*scout{newScout(w, packing, 1, plannedShare+looseShare)}
	}
	return []*scout{newScout(w, packing, 1, plannedShare), newScout(w, plan.Loose(b, to.boxes), 2, looseShare)}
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
