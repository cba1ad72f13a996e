package generate

import (
	"math/bits"

	"ssh-arcade/games/grid"
)

// A pull draws a box from one square to the next.
type pull struct{ from, to uint8 }

// A position can be won, because it was reached by pulling boxes off the goals.
type position struct {
	boxes squares
	reach squares // where the player can walk
	tried squares // boxes already pulled from here

	// The rest describes one win. Unless the search has a beam or a symmetry, none has fewer stints.
	effort
	unmoved squares // boxes that it never touches
	parent  int32
	last    pull
}

// A grip is a position and the box that is being pulled.
type grip struct {
	position int32
	box      int
}

// A search goes backwards from won positions, breadth first by stints. Its tables serve one room after another.
type search struct {
	*frame
	// symmetry repeats each pull in every image of the room, so that positions stay symmetric.
	symmetry  symmetry
	floor     squares
	toGoal    [maxSquares]uint8 // as the eye judges it: on foot, with no box in the way
	positions []position
	slots     []int32 // a hash table of indexes into positions, plus one
	grips     []grip
}

func newSearch(f *frame, sym symmetry, maxPositions int) *search {
	return &search{frame: f, symmetry: sym, positions: make([]position, 0, maxPositions), slots: newSlots(maxPositions)}
}

func newSlots(maxPositions int) []int32 { return make([]int32, 2<<bits.Len(uint(maxPositions-1))) }

func mix(n uint64) uint64 {
	const golden = 0x9e3779b97f4a7c15
	high, low := bits.Mul64(n, golden)
	return high ^ low>>32
}

// enter forgets the last room.
func (s *search) enter(r room) {
	s.floor, s.positions, s.toGoal = r.floor, s.positions[:0], s.distances(r.goals, r.floor)
	clear(s.slots)
}

// addWon adds the positions with boxes on some goals, wherever the player may be.
func (s *search) addWon(goals squares) {
	for open := s.floor.without(goals); !open.empty(); {
		reach := s.flood(open.first(), open)
		s.find(&position{boxes: goals, reach: reach, unmoved: goals})
		open = open.without(reach)
	}
}

// explore adds the positions that are won in up to maxStints, or as many as it has space for.
// Before each stint, choose says which of the newest positions to go on from.
func (s *search) explore(maxStints int, choose func(newest []int32) []int32) {
	var newest []int32
	for start, stints := 0, 1; stints <= maxStints && start < len(s.positions); stints++ {
		for newest = newest[:0]; start < len(s.positions); start++ {
			newest = append(newest, int32(start))
		}
		s.grips = s.grips[:0]
		for _, i := range choose(newest) {
			for box := range s.positions[i].boxes.and(s.beside(s.positions[i].reach)).each {
				s.grip(i, box)
			}
		}
		for i := 0; i < len(s.grips); i++ { //nolint:intrange // pull makes the queue longer
			if !s.pull(s.grips[i], uint16(stints)) {
				return
			}
		}
	}
}

func everything(newest []int32) []int32 { return newest }

// grip queues a box to be pulled, unless it has been.
func (s *search) grip(i int32, box int) {
	if p := &s.positions[i]; !p.tried.has(box) {
		p.tried = p.tried.or(s.symmetry.of(only(box)))
		s.grips = append(s.grips, grip{i, box})
	}
}

// pull moves a box one square each way, and queues it to be pulled on in the
// same stint. It returns false once the table is full.
func (s *search) pull(g grip, stints uint16) bool {
	from := &s.positions[g.position]
	for _, d := range grid.Dirs() {
		to := g.box + s.offset(d)
		if !from.reach.has(to) || !from.reach.has(to+s.offset(d)) {
			continue
		}
		next := position{
			boxes: from.boxes, reach: from.reach, unmoved: from.unmoved, effort: from.effort,
			parent: g.position, last: pull{uint8(g.box), uint8(to)},
		}
		next.stints = stints
		if !s.apply(&next) {
			continue
		}
		i, ok := s.find(&next)
		if !ok {
			return false
		}
		s.grip(i, to)
	}
	return true
}

// apply makes a position's last pull and its images, if the player can.
func (s *search) apply(p *position) bool {
	var buffer [4]pull
	for _, image := range s.symmetry.pulls(p.last, buffer[:0]) {
		from, to := only(int(image.from)), only(int(image.to))
		player := 2*int(image.to) - int(image.from)
		if !p.boxes.meets(from) || !p.reach.meets(to) || !p.reach.has(player) {
			return false
		}
		p.boxes, p.unmoved = p.boxes.xor(from).xor(to), p.unmoved.without(from)
		p.reach = s.flood(player, s.floor.without(p.boxes))
		p.pushes++
		if s.toGoal[image.from] > s.toGoal[image.to] {
			p.away++
		}
	}
	return true
}

// find returns the index of a position, which it adds if it is new and fits.
func (s *search) find(p *position) (int32, bool) {
	mask := uint64(len(s.slots) - 1)
	slot := mix(mix(mix(p.boxes.high+uint64(p.reach.first()))+p.boxes.middle)+p.boxes.low) & mask
	for ; s.slots[slot] != 0; slot = (slot + 1) & mask {
		i := s.slots[slot] - 1
		if known := &s.positions[i]; known.boxes == p.boxes && known.reach == p.reach {
			return i, true
		}
	}
	if len(s.positions) == cap(s.positions) {
		return 0, false
	}
	s.positions = append(s.positions, *p)
	s.slots[slot] = int32(len(s.positions))
	return s.slots[slot] - 1, true
}
