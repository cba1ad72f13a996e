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

// Search looks for a best route that has at least one push.
type Search struct {
	metric   Metric
	meter    *budget.Meter
	position *board.Position
	reach    *board.Reach
	after    *board.Reach
	matching *assign.Matching
	freezer  *deadlock.Freezer
	corrals  *deadlock.Corrals
	walls    *deadlock.Walls
	keys     *table.Set
	nodes    *table.Slab[node]
	open     *table.Queue
	pushes   []board.Step
	child    board.Key
	expanded int
	won      table.ID
}

// New returns a search that has expanded nothing.
func New(b *board.Board, start board.Key, toGoals *assign.Distances, metric Metric, meter *budget.Meter) *Search {
	position := board.NewPosition(b, start)
	s := &Search{
		metric: metric, meter: meter, position: position,
		reach: board.NewReach(b), after: board.NewReach(b),
		matching: assign.NewMatching(toGoals, meter),
		freezer:  deadlock.NewFreezer(b),
		corrals:  deadlock.NewCorrals(position, meter),
		walls:    deadlock.NewWalls(b, meter),
		won:      table.None,
		keys:     table.NewSet(len(start), meter),
		nodes:    table.NewSlab[node](meter),
		open:     table.NewQueue(meter),
	}
	s.keys.Add(start)
	s.open.Add(s.nodes.Add(node{parent: table.None}), 0)
	return s
}

// Release hands the search's memory on to later ones. It cannot be used again.
func (s *Search) Release() {
	s.keys.Release()
	s.nodes.Release()
	s.open.Release()
}

// Step expands a position, and reports whether the search is over. If it is over
// with no route and the meter is not spent, there is no route.
func (s *Search) Step() (over bool) {
	for s.meter.Work(1) {
		id, priority := s.open.Take()
		if id == table.None {
			break
		}
		if n := s.nodes.At(id); priority != int(n.cost+n.bound) {
			continue // queued again since, by a shorter way
		}
		if s.keys.Key(id).Player() == board.Wall {
			s.won = id
			break
		}
		if s.meter.Node() {
			s.expanded++
			s.expand(id)
			return false
		}
	}
	return true
}

// Narrow reports whether few positions wait for each that has been expanded, as
// in a level so cramped that everything can be tried.
func (s *Search) Narrow() bool { return 3*int(s.nodes.Len()) < 4*s.expanded }

func (s *Search) expand(id table.ID) {
	p := s.position
	p.Load(s.keys.Key(id))
	s.meter.Work(3*p.Size() + 4*len(p.Key))
	choices := s.choices()
	if len(choices) == 0 || s.walledIn(id) {
		return
	}
	if _, ok := s.matching.Load(p.Key); !ok {
		return
	}
	astray := p.Astray(p.Key.Boxes())
	for _, push := range choices {
		if !s.meter.Work(p.Size() + 30) {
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

// walledIn reports whether the push that led to a node froze a box in the way.
func (s *Search) walledIn(id table.ID) bool {
	p, n := s.position, s.nodes.At(id)
	if len(s.freezer.Frozen(p.Floor, p.Ahead(board.Step{Box: n.box, Side: n.side}))) == 0 {
		return false
	}
	_, lost := s.walls.Lost(p, p.Key.Boxes()...)
	return lost
}

// choices returns the pushes worth trying. Putting a corral first can cost
// moves, so when moves count it serves only to show that all is lost.
func (s *Search) choices() []board.Step {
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
func (s *Search) relax(parent table.ID, push board.Step) {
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

// Route returns the pushes of the route found, or nil.
func (s *Search) Route() []board.Step {
	if s.won == table.None {
		return nil
	}
	var pushes []board.Step
	for n := s.nodes.At(s.won); n.parent != table.None; n = s.nodes.At(n.parent) {
		pushes = append(pushes, board.Step{Box: n.box, Side: n.side})
	}
	slices.Reverse(pushes)
	return pushes
}
