package explore

import (
	"math"
	"math/bits"

	"ssh-arcade/games/sokoban/solver/internal/board"
	"ssh-arcade/games/sokoban/solver/internal/budget"
	"ssh-arcade/games/sokoban/solver/internal/table"
)

const (
	nicheBytes   = 256
	attemptBytes = 32
)

// lead is something left to do at a node: a haul to try or, if the haul has no
// box, the node itself to expand.
type lead struct {
	node table.ID
	haul board.Haul
	// weight counts the hauls on the way that made no kind of progress.
	weight uint16
	// round counts the times that the node has been expanded.
	round uint8
	// staleness is the part of the lead's rank that is due to its haul having
	// been tried from other nodes.
	staleness uint8
}

// niche holds the leads from the positions at one place in feature space.
type niche struct {
	place
	leads   heap[lead]
	boxSeen []bool // by cell
	id      uint32
	betters int // niches that beat this one
	visits  int
}

// frontier serves its niches in turn, so that no one kind of position, however
// promising, takes all the time. Turns come round faster for a niche that few
// others beat, and for one that has had few.
type frontier struct {
	meter   *budget.Meter
	cells   int
	byPlace map[place]*niche
	niches  []*niche
	waiting heap[*niche] // those with leads, by when they are due
	current *niche       // whose turn it is, if the turn is not over
	now     uint64
	tries   map[attempt]uint32
	length  int
}

type attempt struct {
	niche    uint32
	from, to board.Cell
}

func newFrontier(cells int, meter *budget.Meter) *frontier {
	return &frontier{meter: meter, cells: cells, byPlace: map[place]*niche{}, tries: map[attempt]uint32{}}
}

// release hands the frontier's memory on, and leaves it empty.
func (f *frontier) release() {
	for _, n := range f.niches {
		table.Discard(n.leads, f.meter)
	}
	f.meter.Hold(-len(f.niches)*(nicheBytes+f.cells) - len(f.tries)*attemptBytes)
	*f = *newFrontier(f.cells, f.meter)
}

// at returns the niche of a place.
func (f *frontier) at(p place) *niche {
	n := f.byPlace[p]
	if n != nil {
		return n
	}
	f.meter.Hold(nicheBytes + f.cells)
	f.meter.Work(len(f.niches))
	n = &niche{place: p, boxSeen: make([]bool, f.cells), id: uint32(len(f.niches))}
	for _, other := range f.niches {
		if other.beats(p) {
			n.betters++
		} else if p.beats(other.place) {
			other.betters++
		}
	}
	f.byPlace[p], f.niches = n, append(f.niches, n)
	return n
}

// novel records some boxes, and reports whether any stands where the niche has
// had none before.
func (n *niche) novel(boxes []board.Cell) bool {
	novel := false
	for _, box := range boxes {
		novel = novel || !n.boxSeen[box]
		n.boxSeen[box] = true
	}
	return novel
}

// add queues a lead by its weight, then by its score.
func (f *frontier) add(n *niche, l lead, score uint64) {
	if len(n.leads) == 0 && n != f.current {
		f.waiting.push(f.now, n)
	}
	n.leads = table.Reserve(n.leads, 1, f.meter)
	n.leads.push(uint64(l.weight)<<scoreBits+score, l)
	f.length++
}

// endTurn sends the current niche to wait.
func (f *frontier) endTurn() {
	n := f.current
	f.current = nil
	n.visits++
	if len(n.leads) > 0 {
		wait := 2 + int(math.Sqrt(float64(n.visits)))
		f.waiting.push(f.now+uint64((1+n.betters)*(1+n.betters)*wait), n)
	}
}

// take removes the best lead of the niche whose turn it is. There has to be a
// lead in some niche.
func (f *frontier) take() lead {
	if f.current == nil || len(f.current.leads) == 0 {
		f.now, f.current = f.waiting.pop()
	}
	f.length--
	for leads := &f.current.leads; ; {
		rank, l := leads.pop()
		if l.haul.From == board.Wall || !f.meter.Work(20) {
			return l
		}
		// A haul that keeps coming up among unrelated changes sinks in the order.
		key := attempt{f.current.id, l.haul.From, l.haul.To}
		tries := f.tries[key]
		if staleness := uint8(bits.Len32(tries)); staleness > l.staleness {
			rank += uint64(staleness-l.staleness) << scoreBits
			l.staleness = staleness
			leads.push(rank, l)
			continue
		}
		f.tries[key]++
		if tries == 0 {
			f.meter.Hold(attemptBytes)
		}
		return l
	}
}
