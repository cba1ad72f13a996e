package board

import (
	"slices"

	"ssh-arcade/games/grid"
	"ssh-arcade/games/sokoban/solver/internal/budget"
)

// Haul takes one box any distance while nothing else moves.
type Haul struct {
	From, To Cell
	// Player is a square that the player can walk to afterwards.
	Player Cell
}

// After writes into dst the position that a haul leads to.
func (k Key) After(dst Key, haul Haul) Key { return k.Moved(dst, haul.From, haul.To, haul.Player) }

// Hauls groups pushes into hauls, none of which ends where it began.
func (b *Board) Hauls(pushes []Step) []Haul {
	var hauls []Haul
	for _, push := range pushes {
		haul := Haul{push.Box, b.Ahead(push), push.Box}
		if last := len(hauls) - 1; last >= 0 && hauls[last].To == haul.From && hauls[last].From != haul.To {
			haul.From, hauls = hauls[last].From, hauls[:last]
		}
		hauls = append(hauls, haul)
	}
	return hauls
}

// Hauler finds the hauls of one box at a time.
type Hauler struct {
	board    *Board
	meter    *budget.Meter
	sides    *Sides
	barriers *Barriers
	travel   *Travel
	boxes    []Cell
	from     Cell
	pieces   int // into which the box cut the floor where it stood
}

// NewHauler returns a Hauler for a board.
func NewHauler(b *Board, meter *budget.Meter) *Hauler {
	return &Hauler{board: b, meter: meter, sides: NewSides(b), barriers: NewBarriers(b), travel: NewTravel(b)}
}

// Load sets the boxes that Stops will find on the floor.
func (h *Hauler) Load(boxes []Cell) {
	h.meter.Work(2 * len(boxes))
	h.barriers.Load(boxes)
}

// Stops returns everywhere else that the player can take a box, nearest first
// and valid until the next call. If within is not nil, the box stays within it.
func (h *Hauler) Stops(floor Floor, reach *Reach, box Cell, sense Sense, within []SideSet) []Stop {
	next := h.board.Next
	for side := range grid.Dir(4) {
		to := next[box][sense.Heading(side)]
		if !reach.Has(next[box][side]) || floor[to] == 0 || sense == Pull && floor[next[to][side]] == 0 ||
			within != nil && !within[to].Has(side) {
			continue
		}
		h.from, floor[box] = box, 1
		work := h.barriers.Lift(box)
		h.pieces = h.barriers.Pieces(box)
		h.travel.Reset()
		h.travel.Start(h.barriers, box, side)
		h.travel.Run(floor, h.barriers, sense, within)
		floor[box] = 0
		h.meter.Work(work + 4*len(h.travel.Stops) + len(floor)/32)
		return h.travel.Stops[1:]
	}
	return nil
}

// Haul returns the haul to one of the last Stops.
func (h *Hauler) Haul(stop Stop) Haul {
	return Haul{h.from, stop.Box, h.board.Next[stop.Box][stop.Side]}
}

// AreasGained returns how many more separate areas of floor there are after the
// haul to one of the last Stops.
func (h *Hauler) AreasGained(stop Stop) int {
	return h.barriers.Pieces(stop.Box) - h.pieces
}

// Pushes appends the fewest pushes that make a haul, or reports false if it
// cannot be made.
func (h *Hauler) Pushes(pushes []Step, floor Floor, reach *Reach, haul Haul) ([]Step, bool) {
	h.boxes = h.boxes[:0]
	for c := Cell(1); int(c) < len(floor); c++ {
		if floor[c] == 0 {
			h.boxes = append(h.boxes, c)
		}
	}
	h.Load(h.boxes)
	if len(h.Stops(floor, reach, haul.From, Push, h.board.Live)) == 0 || haul.Player == haul.To {
		return pushes, false
	}
	floor[haul.From] = 1
	h.meter.Work(3 * h.sides.Survey(floor, haul.From))
	floor[haul.From] = 0
	if h.sides.squares[haul.Player].rank == 0 {
		return pushes, false
	}
	stops := h.travel.Stops
	side := h.sides.Toward(haul.To, haul.Player)
	at := slices.IndexFunc(stops, func(s Stop) bool { return s.Box == haul.To && s.Sides.Has(side) })
	if at < 0 {
		return pushes, false
	}
	start := len(pushes)
	for side = stops[at].Side; at > 0; {
		at, side = h.before(at, side)
		pushes = append(pushes, Step{stops[at].Box, side})
	}
	slices.Reverse(pushes[start:])
	return pushes, true
}

// before returns a stop one push short of the given one, and the side of that
// push. It keeps to a straight line if it can, since every turn costs a walk.
func (h *Hauler) before(at int, straight grid.Dir) (earlier int, side grid.Dir) {
	stops := h.travel.Stops
	stop := stops[at]
	for i := at - 1; i >= 0 && stops[i].Steps >= stop.Steps-1; i-- {
		for s := range grid.Dir(4) {
			if stops[i].Steps < stop.Steps && (stops[i].Sides & stop.Sides).Has(s) &&
				h.board.Next[stop.Box][s] == stops[i].Box {
				earlier, side = i, s
				if s == straight {
					return earlier, side
				}
			}
		}
	}
	return earlier, side
}
