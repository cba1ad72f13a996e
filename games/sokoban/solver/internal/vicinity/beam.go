package vicinity

import (
	"math/bits"

	"ssh-arcade/games/sokoban/solver/internal/board"
)

const (
	// offersPerPlace bounds the positions that wait for each place in the beam.
	offersPerPlace = 24
	indexBits      = 20
	nicheBits      = 12
)

// state is a position that the search has come to.
type state struct {
	hash uint64
	cost int64
	// trail leads to the position once it is expanded, and until then to the one before push.
	trail    int32
	push     board.Step
	expanded bool
	drift    drift
}

// beam chooses the positions to keep at one moment of the route: the most
// promising, with a share for each size of drift and only a few that lack the
// same boxes, lest variations of one idea crowd out all others.
type beam struct {
	share, perNiche int
	states          []state
	heap            []int64 // a score above an index into states
	taken           [MaxDrift + 2]int
	niches          [1 << nicheBits]uint16
	// cheapest forgets when two positions share a slot, which only costs a duplicate.
	cheapest []sighting
	salt     uint64
	crowded  bool // a position has been turned away
}

type sighting struct {
	name uint64
	cost int64
}

func (b *beam) resize(style Style) {
	b.share, b.perNiche, b.crowded = max(1, style.Width/style.Drift), style.PerNiche, false
	if room := offersPerPlace * style.Width; room > cap(b.states) {
		b.states, b.heap = make([]state, 0, room), make([]int64, 0, room)
	}
	b.states = b.states[: 0 : offersPerPlace*style.Width]
	slots := 1 << bits.Len(uint(cap(b.states)))
	if slots != len(b.cheapest) {
		b.cheapest = make([]sighting, slots)
	}
}

func (b *beam) reset() {
	b.states, b.heap = b.states[:0], b.heap[:0]
	clear(b.taken[:])
	clear(b.niches[:])
	b.salt += 0x9e3779b97f4a7c15
}

// full reports whether a size of drift has had its share. The route's own
// positions are always kept.
func (b *beam) full(size uint8) bool {
	full := size > 0 && b.taken[size] >= b.share
	b.crowded = b.crowded || full
	return full
}

func (b *beam) sighting(s *state) (*sighting, uint64) {
	name := s.hash ^ (uint64(s.push.Box)+1)*0xd6e8feb86659fd93
	if s.cost == 0 {
		name++ // a start with every box home differs from a win
	}
	return &b.cheapest[name&uint64(len(b.cheapest)-1)], name ^ b.salt
}

// fresh notes a position, and reports whether this is the cheapest way to it.
func (b *beam) fresh(s *state) bool {
	seen, name := b.sighting(s)
	if seen.name == name && seen.cost <= s.cost {
		return false
	}
	*seen = sighting{name, s.cost}
	return true
}

func (b *beam) offer(s *state, score int64) {
	if len(b.states) == cap(b.states) {
		b.crowded = true
		return
	}
	entry, at := score<<indexBits|int64(len(b.states)), len(b.heap)
	b.states, b.heap = append(b.states, *s), append(b.heap, entry)
	for ; at > 0 && b.heap[(at-1)/2] > entry; at = (at - 1) / 2 {
		b.heap[at] = b.heap[(at-1)/2]
	}
	b.heap[at] = entry
}

// take returns the best position that there is still a place for, or nil.
func (b *beam) take(marks []uint64, fit func(*state) bool) *state {
	for len(b.heap) > 0 {
		s := &b.states[b.pop()]
		if b.full(s.drift.size) {
			continue
		}
		var lacks uint64
		for _, c := range s.drift.missing[:s.drift.size] {
			lacks ^= marks[c]
		}
		niche := &b.niches[lacks>>(64-nicheBits)]
		if s.drift.size > 0 && int(*niche) >= b.perNiche {
			b.crowded = true
			continue
		}
		if seen, name := b.sighting(s); seen.name == name && seen.cost < s.cost || !fit(s) {
			continue
		}
		*niche++
		b.taken[s.drift.size]++
		if b.taken[s.drift.size] == b.share {
			b.sweep()
		}
		return s
	}
	return nil
}

// sweep drops all that has no place left, which is quicker than popping it.
func (b *beam) sweep() {
	kept := b.heap[:0]
	for _, entry := range b.heap {
		if !b.full(b.states[entry&(1<<indexBits-1)].drift.size) {
			kept = append(kept, entry)
		}
	}
	b.heap = kept
	for at := len(kept)/2 - 1; at >= 0; at-- {
		b.sink(at, kept[at])
	}
}

func (b *beam) pop() int {
	top, last := b.heap[0], b.heap[len(b.heap)-1]
	b.heap = b.heap[:len(b.heap)-1]
	if len(b.heap) > 0 {
		b.sink(0, last)
	}
	return int(top & (1<<indexBits - 1))
}

func (b *beam) sink(at int, entry int64) {
	heap := b.heap
	for child := 2*at + 1; child < len(heap); child = 2*at + 1 {
		if child+1 < len(heap) && heap[child+1] < heap[child] {
			child++
		}
		if entry <= heap[child] {
			break
		}
		heap[at], at = heap[child], child
	}
	heap[at] = entry
}
