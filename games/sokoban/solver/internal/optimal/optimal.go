// Package optimal finds routes with the fewest moves or pushes, by A* over
// single pushes with the cheapest matching of boxes to goals as its bound.
package optimal

import (
	"slices"

	"ssh-arcade/games/grid"
	"ssh-arcade/games/sokoban/solver/internal/assign"
	"ssh-arcade/games/sokoban/solver/internal/board"
	"ssh-arcade/games/sokoban/solver/internal/budget"
	"ssh-arcade/games/sokoban/solver/internal/deadlock"
	"ssh-arcade/games/sokoban/solver/internal/table"
)

// Metric is what a search minimises.
type Metric uint8

// The metrics.
const (
	Moves Metric = iota
	Pushes
)

// lost is the bound of a position that has no matching.
const lost = -1

type node struct {
	parent table.ID
	cost   int32 // from the start
	bound  int32 // on the cost to come
	box    board.Cell
	side   grid.Dir
}

type search struct {
	metric   Metric
	meter    *budget.Meter
	position *board.Position
	reach    *board.Reach
	after    *board.Reach
	matching *assign.Matching
	freezer  *deadlock.Freezer
	corrals  *deadlock.Corrals
	keys     *table.Set
	nodes    *table.Slab[node]
	open     *table.Queue
	pushes   []board.Step
	child    board.Key
}

// Search returns the pushes of a best route that has at least one. If it finds
// none and the meter is not spent, there is none.
func Search(b *board.Board, start board.Key, toGoals *assign.Distances, metric Metric, meter *budget.Meter) ([]board.Step, bool) {
	position := board.NewPosition(b, start)
	s := &search{
		metric: metric, meter: meter, position: position,
		reach: board.NewReach(b), after: board.NewReach(b),
		matching: assign.NewMatching(toGoals, meter),
		freezer:  deadlock.NewFreezer(b),
		corrals:  deadlock.NewCorrals(position, meter),
		keys:     table.NewSet(len(start), meter),
		nodes:    table.NewSlab[node](meter),
		open:     table.NewQueue(meter),
	}
	s.keys.Add(start)
	s.open.Add(s.nodes.Add(node{parent: table.None}), 0)
	for !meter.Spent() {
		id, priority := s.open.Take()
		if id == table.None {
			break
		}
		if n := s.nodes.At(id); priority != int(n.cost+n.bound) {
			continue // queued again since, by a shorter way
		}
		if s.keys.Key(id).Player() == board.Wall {
			return s.path(id), true
		}
		if meter.Node() {
			s.expand(id)
		}
	}
	return nil, false
}

func (s *search) expand(id table.ID) {
	p := s.position
	p.Load(s.keys.Key(id))
	if _, ok := s.matching.Load(p.Key); !ok {
		return
	}
	astray := p.Astray(p.Key.Boxes())
	for _, push := range s.choices() {
		if !s.meter.Work(p.Size()) {
			return
		}
		to := p.Ahead(push)
		p.Shift(push.Box, to)
		if !s.freezer.Lost(p.Floor, to) {
			s.child = p.Key.Moved(s.child, push.Box, to, push.Box)
			if astray <= 1 && p.Astray(s.child.Boxes()) == 0 {
				// All wins are one node, distinct from a start with every box home.
				s.child[0] = board.Wall
			} else if s.metric == Pushes {
				s.child[0] = s.after.Anchor(p.Floor, push.Box)
			}
			s.relax(id, push)
		}
		p.Shift(to, push.Box)
	}
}

// choices returns the pushes worth trying. Putting a corral first can cost
// moves, so when moves count it serves only to show that all is lost.
func (s *search) choices() []board.Step {
	p := s.position
	if s.metric == Moves {
		s.reach.Measure(p.Floor, p.Key.Player())
	} else {
		s.reach.Fill(p.Floor, p.Key.Player())
	}
	if forced, found := s.corrals.Forced(s.reach); found && (s.metric == Pushes || len(forced) == 0) {
		return forced
	}
	s.pushes = p.Pushes(s.pushes[:0], s.reach)
	return s.pushes
}

// relax records that a push leads from parent to s.child.
func (s *search) relax(parent table.ID, push board.Step) {
	cost := s.nodes.At(parent).cost + 1
	if s.metric == Moves {
		cost += int32(s.reach.Steps(s.position.Next[push.Box][push.Side]))
	}
	id, fresh := s.keys.Add(s.child)
	if fresh {
		bound, ok := s.matching.Try(push.Box, s.position.Ahead(push), push.Side)
		if !ok {
			bound = lost
		}
		s.nodes.Add(node{bound: int32(bound)})
	}
	if n := s.nodes.At(id); n.bound != lost && (fresh || cost < n.cost) {
		*n = node{parent, cost, n.bound, push.Box, push.Side}
		s.open.Add(id, int(cost+n.bound))
	}
}

func (s *search) path(id table.ID) []board.Step {
	var pushes []board.Step
	for n := s.nodes.At(id); n.parent != table.None; n = s.nodes.At(n.parent) {
		pushes = append(pushes, board.Step{Box: n.box, Side: n.side})
	}
	slices.Reverse(pushes)
	return pushes
}
