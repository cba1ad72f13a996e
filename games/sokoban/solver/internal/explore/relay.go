package explore

import (
	"math"
	"math/rand/v2"
	"slices"

	"ssh-arcade/games/sokoban/solver/internal/assign"
	"ssh-arcade/games/sokoban/solver/internal/plan"
	"ssh-arcade/games/sokoban/solver/internal/table"
)

// A leg ends when it has found no better position for leastPatience work, plus the
// work of setting it up, plus all its relay's work divided by patiencePart.
const (
	leastPatience = 500_000
	patiencePart  = 16
)

// weights rank the positions of a leg. Each push still to go counts 1.
type weights struct{ areas, gates, done int }

// decisive outweighs any distance.
const decisive = 1 << 16

// rankings all prefer positions with few separate areas, which are seldom lost and
// easy to reach. None suits every level, so each leg draws one.
var rankings = [...]weights{
	{areas: decisive},
	{areas: 2 * decisive, gates: decisive},
	{areas: 3 * decisive, done: decisive},
	{areas: 8, gates: 4},
	{areas: 4, gates: 2},
}

func (w weights) rank(f *features) int {
	return w.areas*f.areas + w.gates*f.gates - w.done*f.done + f.distance
}

// relay steers the wings towards each other. A crowded end is easy to leave and
// hard to arrive at, so each leg sets out from one end and aims, not at the other,
// but at the best position that the last leg found on its way from there.
// That position may be out of reach even in a level that can be won, so a leg that
// runs out of positions proves nothing.
type relay struct {
	scout   *scout // of the current leg
	random  *rand.Rand
	weights weights
	held    int // bytes, for the leg's aim and plan

	best     table.ID // of this leg, for the next to aim at
	bestRank int
	work     int // of all legs
	setup    int // the work of setting up this leg
	found    int // what work was when best was found
}

func newRelay(w *wing, mark marks, seed uint64) *relay {
	r := &relay{random: rand.New(rand.NewPCG(seed, uint64(mark)))}
	r.begin(newScout(w, w.aim, plan.Loose(w.position.Board, w.aim.boxes), mark))
	return r
}

func (r *relay) begin(leg *scout) {
	r.scout, r.weights = leg, rankings[r.random.IntN(len(rankings))]
	r.best, r.bestRank, r.found = 0, math.MaxInt, r.work
}

func (r *relay) step() (exhausted bool) {
	s, meter := r.scout, r.scout.wing.meter
	before := meter.Used().Work
	ended := s.step()
	r.work += meter.Used().Work - before
	if rank := r.weights.rank(&s.features); s.latest != table.None && rank < r.bestRank {
		r.best, r.bestRank, r.found = s.latest, rank, r.work
	}
	if s.wing.met == nil && (ended || r.work-r.found > leastPatience+r.setup+r.work/patiencePart) {
		r.turn()
	}
	return false
}

// turn starts the next leg, in the other wing, unless the meter stops it.
func (r *relay) turn() {
	last, w := r.scout, r.scout.wing.other
	b, meter := w.position.Board, w.meter
	key := slices.Clone(last.wing.keys.Key(r.best))
	last.release()
	meter.Hold(-r.held)
	before := meter.Used()
	distances, ok := assign.NewDistances(b, key.Boxes(), w.sense, meter)
	if !ok {
		return
	}
	to := newAim(b, w.sense, end{key.Boxes(), key[:1]}, distances, meter)
	packing := plan.Loose(b, to.boxes)
	if r.random.IntN(2) == 0 {
		packing = plan.New(b, w.sense, w.from.boxes, to.boxes, to.players, meter)
	}
	w.forget(last.mark)
	r.held, r.setup = meter.Used().Bytes-before.Bytes, meter.Used().Work-before.Work
	r.work += r.setup
	r.begin(newScout(w, to, packing, last.mark))
}

func (r *relay) release() { r.scout.release() }
