// Package vicinity looks for a cheaper route among the positions near a known
// one. A pass goes along the route push by push, with a beam of positions that
// differ from the route's in a few boxes: ahead, behind or elsewhere. Whenever
// one of them rejoins the route at less cost, the route has been improved.
package vicinity

import (
	"slices"

	"ssh-arcade/games/sokoban/solver/internal/board"
	"ssh-arcade/games/sokoban/solver/internal/budget"
	"ssh-arcade/games/sokoban/solver/internal/deadlock"
	"ssh-arcade/games/sokoban/solver/internal/table"
)

// Style is the manner of one pass. What one style misses, another finds.
type Style struct {
	// Walk and Push are the costs of a step of each kind.
	Walk, Push int64
	// Width is the number of positions kept, Drift the most boxes in which they differ
	// from the route, and PerNiche the most that differ in the same boxes.
	Width, Drift, PerNiche int
	// A position is scored by its cost, plus these for each push that it owes, each square
	// between its boxes and the route's, and each step to the route's next push.
	Owed, Apart, Away int64
}

// Search holds what passes over routes from one position share.
type Search struct {
	meter    *budget.Meter
	guide    *guide
	reach    *board.Reach
	freezer  *deadlock.Freezer
	trails   *table.Slab[trail]
	maxTrail table.ID
	beam     beam
	style    Style

	carried  []state          // to the next moment
	moments  map[uint64]int32 // see guide.rewind
	arrivals map[int32]state  // the cheapest position that is the route's at a later moment
	now      int32
}

// trail is a push, and the way to it.
type trail struct {
	before int32
	push   board.Step
}

const noTrail = -1

// New returns a search whose passes remember at most so many positions.
func New(b *board.Board, start board.Key, positions int, meter *budget.Meter) *Search {
	return &Search{
		meter: meter, guide: newGuide(b, start, meter), reach: board.NewReach(b), freezer: deadlock.NewFreezer(b),
		trails: table.NewSlab[trail](meter), maxTrail: table.ID(positions), arrivals: map[int32]state{},
	}
}

// Release hands the search's memory on. It cannot be used again.
func (s *Search) Release() { s.trails.Release() }

// Crowded reports whether the last pass had to leave out a position within its drift.
func (s *Search) Crowded() bool { return s.beam.crowded }

// Pass returns a winning route that, as a rule, costs no more than the one given.
// If it is stopped, it returns what it has gained so far.
func (s *Search) Pass(route []board.Step, style Style) []board.Step {
	s.begin(route, style)
	// The cheapest known way onto the route, and how many of its pushes that replaces.
	joined, replaced := int32(noTrail), 0
	last := board.Step{Box: s.guide.start.Player()}
	for i, push := range route {
		s.guide.aim(push)
		s.fill()
		for s.meter.Work(1) && s.trails.Len() < s.maxTrail {
			at := s.beam.take(s.guide.marks, s.alive)
			if at == nil {
				break
			}
			s.expand(at)
			if at.drift.size == 0 && at.push.Box == last.Box {
				joined, replaced = at.trail, i
			}
		}
		if s.meter.Spent() || s.trails.Len() >= s.maxTrail {
			s.beam.crowded = true
			return append(s.retrace(joined), route[replaced:]...)
		}
		s.guide.advance(push)
		s.now, last = s.now+1, push
	}
	if won, ok := s.arrivals[s.now]; ok && won.hash == s.guide.hash {
		return append(s.retrace(won.trail), won.push)
	}
	return append(s.retrace(joined), route[replaced:]...)
}

func (s *Search) begin(route []board.Step, style Style) {
	s.style, s.now, s.moments = style, 0, s.guide.rewind(route)
	s.meter.Work(20*len(route) + s.guide.Size())
	s.beam.resize(style)
	s.trails.Clear()
	clear(s.arrivals)
	first := state{hash: s.guide.hash, trail: noTrail, push: board.Step{Box: s.guide.start.Player()}}
	s.carried = append(s.carried[:0], first)
}

// fill starts a moment with the positions that the last one left.
func (s *Search) fill() {
	s.beam.reset()
	s.meter.Work(2*s.guide.Size() + 100)
	if arrival, ok := s.arrivals[s.now]; ok {
		delete(s.arrivals, s.now)
		s.offer(&arrival)
	}
	for i := range s.carried {
		s.offer(&s.carried[i])
	}
	s.carried = s.carried[:0]
}

func (s *Search) offer(at *state) {
	s.meter.Work(offerWork)
	if int(at.drift.size) > s.style.Drift || s.beam.full(at.drift.size) || !s.beam.fresh(at) {
		return
	}
	owed, apart := s.guide.owed(&at.drift)
	away := s.guide.towards.Steps(at.push.Box)
	s.beam.offer(at, at.cost+s.style.Owed*int64(owed)+s.style.Apart*int64(apart)+s.style.Away*int64(away))
}

func (s *Search) retrace(end int32) []board.Step {
	var pushes []board.Step
	for ; end != noTrail; end = s.trails.At(table.ID(end)).before {
		pushes = append(pushes, s.trails.At(table.ID(end)).push)
	}
	slices.Reverse(pushes)
	return pushes
}
