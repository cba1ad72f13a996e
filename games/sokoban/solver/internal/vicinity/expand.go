package vicinity

import (
	"ssh-arcade/games/grid"
	"ssh-arcade/games/sokoban/solver/internal/board"
)

// offerWork is the work of scoring and queueing one position.
const offerWork = 8

// alive reports whether the push that led to a position froze no box off its goal.
func (s *Search) alive(at *state) bool {
	if at.expanded || at.drift.size == 0 {
		return true
	}
	floor := s.guide.floor
	at.drift.lay(floor)
	lost := s.freezer.Lost(floor, s.guide.Ahead(at.push))
	at.drift.lift(floor)
	return !lost
}

// expand offers the pushes from a position, and carries it to the next moment
// both with the route's push and without. One that was expanded at an earlier
// moment has offered its other pushes already.
func (s *Search) expand(at *state) {
	g := s.guide
	at.drift.lay(g.floor)
	follows := s.possible(g.next)
	if follows || !at.expanded {
		s.meter.Work(g.Size())
		s.reach.Measure(g.floor, at.push.Box)
	}
	if !at.expanded {
		at.expanded = true
		if at.cost > 0 {
			at.trail = int32(s.trails.Add(trail{at.trail, at.push}))
		}
		s.meter.Work(2 * len(g.boxes))
		s.branch(at, g.boxes)
		s.branch(at, at.drift.extra[:at.drift.size])
	}
	at.drift.lift(g.floor)
	from, to := g.next.Box, g.Ahead(g.next)
	if follows && s.reach.Has(g.Next[from][g.next.Side]) {
		// Both have a box on one square and none on the other, so the drift is the same.
		child := s.child(at, g.next)
		s.note(&child)
		s.carried = append(s.carried, child)
	}
	s.carried = append(s.carried, *at)
	s.carried[len(s.carried)-1].drift.rebase(from, to)
}

// possible reports whether a push has a box to move and room on either side.
func (s *Search) possible(push board.Step) bool {
	g := s.guide
	return g.floor[push.Box] == 0 && g.floor[g.Ahead(push)]&g.floor[g.Next[push.Box][push.Side]] != 0
}

func (s *Search) branch(at *state, boxes []board.Cell) {
	g := s.guide
	for _, box := range boxes {
		if g.floor[box] != 0 {
			continue
		}
		around := &g.Next[box]
		for side := range grid.Dir(4) {
			push, to := board.Step{Box: box, Side: side}, around[board.Push.Heading(side)]
			if g.floor[to] == 0 || !s.reach.Has(around[side]) || !g.Live[to].Has(side) || push == g.next {
				continue
			}
			child := s.child(at, push)
			child.drift.push(box, to)
			if child.drift.size <= at.drift.size {
				s.note(&child)
			}
			s.offer(&child)
		}
	}
}

// child returns the position after a push, but for its drift.
func (s *Search) child(at *state, push board.Step) state {
	walk := s.reach.Steps(s.guide.Next[push.Box][push.Side])
	return state{
		hash: at.hash ^ s.guide.change(push), cost: at.cost + s.style.Walk*int64(walk) + s.style.Push,
		trail: at.trail, push: push, drift: at.drift,
	}
}

// note keeps a position for later if the route comes to it, however far ahead.
func (s *Search) note(at *state) {
	moment := s.moments[at.hash]
	if moment <= s.now {
		return
	}
	if known, ok := s.arrivals[moment]; !ok || at.cost < known.cost {
		s.arrivals[moment] = state{hash: at.hash, cost: at.cost, trail: at.trail, push: at.push}
	}
}
