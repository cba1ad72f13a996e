package board

import (
	"math/bits"
	"slices"

	"ssh-arcade/games/grid"
)

// Sense is the way in which time runs: boxes are pushed forward, and pulled
// when a search works back from the goals.
type Sense uint8

// The senses. Each, XORed with the player's side, gives the box's direction.
const (
	Pull Sense = 0
	Push Sense = 2
)

// Reverse returns the other sense.
func (s Sense) Reverse() Sense { return s ^ Push }

// Heading returns where a box goes when the player works from the given side.
// The player is still on that side afterwards.
func (s Sense) Heading(side grid.Dir) grid.Dir { return (side ^ grid.Dir(s)) & 3 }

// SpreadWork is the work of one Spread, for each square of the board.
const SpreadWork = 14

// Stop is a place that a travelling box comes to.
type Stop struct {
	Box   Cell
	Side  grid.Dir // where the player stands on arrival
	Sides SideSet  // where the player can walk to
	Steps int32    // of the box, from its start
}

// Joiner tells which sides of a box on c the player can reach from one of them.
type Joiner interface {
	Joined(c Cell, side grid.Dir) SideSet
}

// Travel finds everywhere that one box can go while nothing else moves.
type Travel struct {
	Stops []Stop    // nearest first, starts included
	Seen  []SideSet // the stops, by cell

	next [][4]Cell
}

// NewTravel returns a Travel with no stops.
func NewTravel(b *Board) *Travel {
	return &Travel{next: b.Next, Seen: make([]SideSet, b.Size())}
}

// Spread sets off from each of several squares, with the player on any side.
func (t *Travel) Spread(floor Floor, sides Joiner, sense Sense, starts []Cell) {
	t.Reset()
	t.Stops = slices.Grow(t.Stops, len(floor))
	for _, c := range starts {
		for side := range grid.Dir(4) {
			if floor[t.next[c][side]] != 0 {
				t.Start(sides, c, side)
			}
		}
	}
	t.Run(floor, sides, sense, nil)
}

// Reset forgets all stops.
func (t *Travel) Reset() {
	clear(t.Seen)
	t.Stops = t.Stops[:0]
}

// Start adds a place to set off from.
func (t *Travel) Start(sides Joiner, box Cell, side grid.Dir) {
	if !t.Seen[box].Has(side) {
		t.arrive(sides, box, side, 0)
	}
}

// Run travels from the starts over a floor that lacks the box itself. If within
// is not nil, it holds the only places to stop at.
func (t *Travel) Run(floor Floor, sides Joiner, sense Sense, within []SideSet) {
	for i := 0; i < len(t.Stops); i++ { //nolint:intrange // the loop appends
		stop := t.Stops[i]
		for left := uint8(stop.Sides); left != 0; left &= left - 1 {
			side := grid.Dir(bits.TrailingZeros8(left) & 3)
			to := t.next[stop.Box][sense.Heading(side)]
			if !t.Seen[to].Has(side) && floor[to]&floor[t.next[to][side]] != 0 &&
				(within == nil || within[to].Has(side)) {
				t.arrive(sides, to, side, stop.Steps+1)
			}
		}
	}
}

func (t *Travel) arrive(sides Joiner, box Cell, side grid.Dir, steps int32) {
	joined := sides.Joined(box, side)
	t.Seen[box] |= joined
	t.Stops = append(t.Stops, Stop{box, side, joined, steps})
}
