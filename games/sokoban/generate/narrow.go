package generate

import (
	"math/bits"

	"ssh-arcade/games/grid"
)

// A word is a set of squares in a frame that has no more than a word has bits.
type word uint64

func (w word) count() int { return bits.OnesCount64(uint64(w)) }

func (w word) squares() squares { return squares{low: uint64(w)} }

// A narrowPosition is a position in such a frame.
type narrowPosition struct {
	boxes, reach, unmoved, tried word
	effort
}

type narrowGrip struct {
	position int32
	box      word
}

// A narrowSearch finds what a plain search does, in frames that fit a word, several times as fast.
// Players wait for it, since it makes the levels of races.
type narrowSearch struct {
	*frame
	shift     uint // the stride, kept at hand
	maxStints int
	floor     word
	toGoal    [maxSquares]uint8
	positions []narrowPosition
	slots     []int32 // a hash table of indexes into positions, plus one
	grips     []narrowGrip
}

func newNarrowSearch(f *frame, maxStints, maxPositions int) *narrowSearch {
	return &narrowSearch{
		frame: f, shift: f.stride, maxStints: maxStints,
		positions: make([]narrowPosition, 0, maxPositions), slots: newSlots(maxPositions),
	}
}

func (s *narrowSearch) judge(r room) (p puzzle, cost int) {
	s.explore(r)
	best, bestScore := &s.positions[0], 0
	for i := range s.positions {
		start := &s.positions[i]
		score := tight.ofStart(start.effort, (start.boxes & word(r.goals.low)).count(), start.unmoved.count())
		if i == 0 || score > bestScore {
			best, bestScore = start, score
		}
	}
	return puzzle{
		room: r, effort: best.effort, tangled: int(best.stints) > r.goals.count(),
		boxes: best.boxes.squares(), unmoved: best.unmoved.squares(), reach: best.reach.squares(),
		score: bestScore + tight.ofRoom(s.frame, r, len(s.positions)),
	}, len(s.positions)
}

func (s *narrowSearch) explore(r room) {
	s.floor, s.positions, s.toGoal = word(r.floor.low), s.positions[:0], s.distances(r.goals, r.floor)
	clear(s.slots)
	goals := word(r.goals.low)
	for open := s.floor &^ goals; open != 0; {
		player := open & -open
		open &^= s.add(s.slot(goals, player), narrowPosition{boxes: goals, unmoved: goals}, player)
	}
	for start, stints := 0, 1; stints <= s.maxStints && start < len(s.positions); stints++ {
		end := len(s.positions)
		s.grips = s.grips[:0]
		for i := start; i < end; i++ {
			p := &s.positions[i]
			for boxes := p.boxes & s.nextTo(p.reach) &^ p.tried; boxes != 0; boxes &= boxes - 1 {
				s.grips = append(s.grips, narrowGrip{int32(i), boxes & -boxes})
			}
			p.tried = p.boxes
		}
		for i := 0; i < len(s.grips); i++ { //nolint:intrange // pull makes the queue longer
			if !s.pull(s.grips[i], uint16(stints)) {
				return
			}
		}
		start = end
	}
}

func (s *narrowSearch) pull(g narrowGrip, stints uint16) bool {
	from := &s.positions[g.position]
	for _, d := range grid.Dirs() {
		to := s.moved(g.box, d) & from.reach
		player := s.moved(to, d) & from.reach
		if player == 0 {
			continue
		}
		boxes := from.boxes ^ g.box ^ to
		slot := s.slot(boxes, player)
		if *slot == 0 {
			if len(s.positions) == cap(s.positions) {
				return false
			}
			next := narrowPosition{boxes: boxes, unmoved: from.unmoved &^ g.box}
			next.effort = effort{stints, from.pushes + 1, from.away}
			if s.toGoal[bits.TrailingZeros64(uint64(g.box))] > s.toGoal[bits.TrailingZeros64(uint64(to))] {
				next.away++
			}
			s.add(slot, next, player)
		}
		i := *slot - 1
		if p := &s.positions[i]; p.tried&to == 0 {
			p.tried |= to
			s.grips = append(s.grips, narrowGrip{i, to})
		}
	}
	return true
}

// slot returns a position's place in the table, which holds zero if the position is new.
func (s *narrowSearch) slot(boxes, player word) *int32 {
	mask := uint64(len(s.slots) - 1)
	slot := mix(uint64(boxes)) & mask
	for ; s.slots[slot] != 0; slot = (slot + 1) & mask {
		if known := &s.positions[s.slots[slot]-1]; known.boxes == boxes && known.reach&player != 0 {
			break
		}
	}
	return &s.slots[slot]
}

// add puts a new position in its slot, with the player's reach.
func (s *narrowSearch) add(slot *int32, p narrowPosition, player word) (reach word) {
	p.reach = s.spread(player, s.floor&^p.boxes)
	s.positions = append(s.positions, p)
	*slot = int32(len(s.positions))
	return p.reach
}

func (s *narrowSearch) moved(w word, d grid.Dir) word {
	switch d {
	case grid.Up:
		return w >> s.shift
	case grid.Right:
		return w << 1
	case grid.Down:
		return w << s.shift
	default:
		return w >> 1
	}
}

func (s *narrowSearch) nextTo(w word) word {
	stride := s.shift % wordSize // spares the check on each shift
	return w<<1 | w>>1 | w<<stride | w>>stride
}

// spread returns the part of open that can be walked to from a set within it.
func (s *narrowSearch) spread(from, open word) word {
	for {
		wider := from | s.nextTo(from)&open
		if wider == from {
			return from
		}
		from = wider
	}
}
