package assign

import (
	"math"

	"ssh-arcade/games/grid"
	"ssh-arcade/games/sokoban/solver/internal/board"
	"ssh-arcade/games/sokoban/solver/internal/budget"
)

const (
	nobody   = -1
	infinite = math.MaxInt32 / 2
)

// Matching is a cheapest assignment of boxes to targets, by the Hungarian
// method. From one position to the next it reassigns only the boxes that moved.
type Matching struct {
	distances *Distances
	meter     *budget.Meter
	seats     []seat  // by target
	price     []int32 // by target: the dual variables

	savedSeats []seat
	savedPrice []int32
	waiting    []seat
	sideOf     []uint8 // by cell: 1 + the player's side, for a box yet to be seated
	slack      []int32
	via        []int32
	order      []int32 // targets, those that the last augmentation settled first
	settled    int
	last       board.Cell
}

// seat is the box that a target is given to; Wall if none.
type seat struct {
	box  board.Cell
	side grid.Dir
}

// NewMatching returns a matching of no boxes.
func NewMatching(d *Distances, meter *budget.Meter) *Matching {
	n := d.targets
	return &Matching{
		distances: d, meter: meter,
		seats: make([]seat, n), price: make([]int32, n),
		savedSeats: make([]seat, n), savedPrice: make([]int32, n),
		slack: make([]int32, n), via: make([]int32, n), order: make([]int32, n),
		sideOf: make([]uint8, d.board.Size()),
	}
}

// Load matches the boxes of a position and returns the cost. It reports false
// if there is no matching, or if the meter stopped it.
func (m *Matching) Load(key board.Key) (int, bool) {
	sides := m.distances.board.Sides
	for _, box := range key.Boxes() {
		m.sideOf[box] = 1 + uint8(sides.Toward(box, key.Player()))
	}
	m.rebase()
	for t, s := range m.seats {
		if m.sideOf[s.box] == 1+uint8(s.side) {
			m.sideOf[s.box] = 0
		} else {
			m.seats[t] = seat{}
		}
	}
	m.waiting = m.waiting[:0]
	for _, box := range key.Boxes() {
		if m.sideOf[box] != 0 {
			m.waiting = append(m.waiting, seat{box, grid.Dir(m.sideOf[box] - 1)})
			m.sideOf[box] = 0
		}
	}
	for _, s := range m.waiting {
		if !m.augment(s) {
			return 0, false
		}
	}
	return m.cost(), true
}

// rebase starts afresh before prices, which only ever fall, can overflow.
func (m *Matching) rebase() {
	for _, price := range m.price {
		if price < -infinite/4 {
			clear(m.price)
			clear(m.seats)
			return
		}
	}
}

// Try returns what Load would after one box has moved, and changes nothing.
func (m *Matching) Try(from, to board.Cell, side grid.Dir) (cost int, ok bool) {
	copy(m.savedSeats, m.seats)
	copy(m.savedPrice, m.price)
	m.seats[m.Target(from)] = seat{}
	ok = m.augment(seat{to, side})
	if ok {
		cost = m.cost()
	}
	m.seats, m.savedSeats = m.savedSeats, m.seats
	m.price, m.savedPrice = m.savedPrice, m.price
	return cost, ok
}

// Target returns the index of the target that a box is matched to.
func (m *Matching) Target(box board.Cell) int {
	for t, s := range m.seats {
		if s.box == box {
			return t
		}
	}
	return nobody
}

// Crowd returns, after a Load that found no matching, boxes that have too few
// targets between them.
func (m *Matching) Crowd() []board.Cell {
	crowd := []board.Cell{m.last}
	for _, t := range m.order[:m.settled] {
		crowd = append(crowd, m.seats[t].box)
	}
	return crowd
}

func (m *Matching) cost() int {
	cost := 0
	for t, s := range m.seats {
		cost += m.distances.To(s.box, s.side, t)
	}
	return cost
}

// augment seats one more box along a shortest alternating path.
func (m *Matching) augment(newcomer seat) bool {
	slack, price, order := m.slack, m.price, m.order
	for t := range order {
		slack[t], order[t] = infinite, int32(t)
	}
	m.last, m.settled = newcomer.box, 0
	row := m.distances.row(newcomer.box, newcomer.side)
	for at, base := int32(nobody), int32(0); m.meter.Work(len(order)); m.settled++ {
		best, least := nobody, int32(infinite)
		for i := m.settled; i < len(order); i++ {
			t := order[i]
			if cost := base + int32(^row[t]) - price[t]; row[t] != 0 && cost < slack[t] {
				slack[t], m.via[t] = cost, at
			}
			if slack[t] < least || slack[t] == least && least < infinite && m.seats[t].box == board.Wall {
				best, least = i, slack[t]
			}
		}
		if best == nobody {
			return false
		}
		at = order[best]
		order[best], order[m.settled] = order[m.settled], at
		holder := m.seats[at]
		if holder.box == board.Wall {
			m.reseat(at, newcomer)
			return true
		}
		row = m.distances.row(holder.box, holder.side)
		base = least - int32(^row[at]) + price[at]
	}
	return false
}

// reseat shifts the boxes along the path that ends at a vacant target.
func (m *Matching) reseat(vacant int32, newcomer seat) {
	for _, t := range m.order[:m.settled] {
		m.price[t] += m.slack[t] - m.slack[vacant]
	}
	for ; m.via[vacant] != nobody; vacant = m.via[vacant] {
		m.seats[vacant] = m.seats[m.via[vacant]]
	}
	m.seats[vacant] = newcomer
}

// Estimate returns a lower bound on how much the cost grows when the box that
// is matched to a target moves. It is far cheaper than Try.
func (m *Matching) Estimate(target int, to board.Cell, side grid.Dir) int {
	least := int32(infinite)
	for t, steps := range m.distances.row(to, side) {
		least = min(least, int32(^steps)-m.price[t])
	}
	old := m.seats[target]
	return int(least+m.price[target]) - m.distances.To(old.box, old.side, target)
}
