package generate

import (
	"math/bits"

	"ssh-arcade/games/grid"
)

// A position can be won, because it was reached by pulling boxes off the goals.
type position struct {
	boxes squares
	reach squares // where the player can walk
	// stints is the least number of times that a win must take up a box, push
	// it any distance and leave it.
	stints uint16
	// The rest describes one such win.
	pushes  uint16
	away    uint16  // pushes that take a box farther from the nearest goal
	unmoved squares // boxes that it never touches

	tried squares // boxes already pulled from here
}

// A grip is a position and the box that is being pulled.
type grip struct {
	position int32
	box      squares
}

// A search goes backwards from the won position, breadth first by stints. Its
// tables serve one room after another.
type search struct {
	frame
	room
	positions []position
	slots     []int32 // a hash table of indexes into positions, plus one
	grips     []grip
	toGoal    [maxSquares]uint8
}

func newSearch(f frame, maxPositions int) *search {
	return &search{
		frame:     f,
		positions: make([]position, 0, maxPositions),
		slots:     make([]int32, 2<<bits.Len(uint(maxPositions-1))),
	}
}

// explore returns the positions that are won in up to maxStints, or as many as
// it has space for. They are valid until the next call.
func (s *search) explore(r room, maxStints int) []position {
	s.room, s.positions = r, s.positions[:0]
	clear(s.slots)
	s.measureGoals()
	for open := r.floor &^ r.goals; open != 0; {
		reach := s.flood(open.first(), open)
		s.find(position{boxes: r.goals, reach: reach, unmoved: r.goals})
		open &^= reach
	}
	for start, stints := 0, 1; stints <= maxStints && start < len(s.positions); stints++ {
		end := len(s.positions)
		s.grips = s.grips[:0]
		for i := start; i < end; i++ {
			p := &s.positions[i]
			for box := range (p.boxes & s.beside(p.reach) &^ p.tried).each {
				s.grips = append(s.grips, grip{int32(i), box})
			}
			p.tried = p.boxes
		}
		for i := 0; i < len(s.grips); i++ { //nolint:intrange // pull makes the queue longer
			if !s.pull(s.grips[i], uint16(stints)) {
				return s.positions
			}
		}
		start = end
	}
	return s.positions
}

// pull moves a box one square each way, and queues it to be pulled on in the
// same stint. It returns false once the table is full.
func (s *search) pull(g grip, stints uint16) bool {
	from := &s.positions[g.position]
	for _, d := range grid.Dirs() {
		to := s.step(g.box, d) & from.reach
		player := s.step(to, d) & from.reach
		if player == 0 {
			continue
		}
		boxes := from.boxes ^ g.box ^ to
		next := position{
			boxes: boxes, reach: s.flood(player, s.floor&^boxes),
			stints: stints, pushes: from.pushes + 1, away: from.away, unmoved: from.unmoved &^ g.box,
		}
		if s.distance(g.box) > s.distance(to) {
			next.away++
		}
		i, ok := s.find(next)
		if !ok {
			return false
		}
		if p := &s.positions[i]; p.tried&to == 0 {
			p.tried |= to
			s.grips = append(s.grips, grip{i, to})
		}
	}
	return true
}

// find returns the index of a position, which it adds if it is new and fits.
func (s *search) find(p position) (int32, bool) {
	const golden = 0x9e3779b97f4a7c15
	high, low := bits.Mul64(uint64(p.boxes+3*p.reach), golden)
	mask := uint64(len(s.slots) - 1)
	slot := (high ^ low>>32) & mask
	for ; s.slots[slot] != 0; slot = (slot + 1) & mask {
		i := s.slots[slot] - 1
		if known := &s.positions[i]; known.boxes == p.boxes && known.reach == p.reach {
			return i, true
		}
	}
	if len(s.positions) == cap(s.positions) {
		return 0, false
	}
	s.positions = append(s.positions, p)
	s.slots[slot] = int32(len(s.positions))
	return s.slots[slot] - 1, true
}

// measureGoals finds how far each square is from a goal, as the eye judges it:
// on foot, with no box in the way.
func (s *search) measureGoals() {
	seen := s.goals
	for ring, steps := s.goals, uint8(0); ring != 0; steps++ {
		for square := range ring.each {
			s.toGoal[bits.TrailingZeros64(uint64(square))] = steps
		}
		ring = s.beside(ring) & s.floor &^ seen
		seen |= ring
	}
}

func (s *search) distance(square squares) uint8 {
	return s.toGoal[bits.TrailingZeros64(uint64(square))%maxSquares]
}
