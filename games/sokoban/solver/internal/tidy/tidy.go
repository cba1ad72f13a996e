// Package tidy takes the detours out of a route that a hasty search has found.
package tidy

import (
	"math"
	"slices"

	"ssh-arcade/games/sokoban/solver/internal/board"
	"ssh-arcade/games/sokoban/solver/internal/budget"
)

// pushCost is the number of moves that it is worth walking to save a push.
const pushCost = 4

// leapfrog is how many hauls one may be moved past for the sake of a shorter
// walk. To join another haul of the same box, it may pass any number.
const leapfrog = 4

// leg is a haul as it is played. Its Player is where the last push ends.
type leg struct {
	board.Haul
	pushes []board.Step
	cost   int
}

// Route is a winning route, as a list of hauls.
type Route struct {
	board  *board.Board
	start  board.Key
	legs   []leg
	meter  *budget.Meter
	floor  board.Floor
	reach  *board.Reach
	hauler *board.Hauler
	hauls  []board.Haul
}

// New plays hauls that are known to win. It reports false if the meter stops it.
func New(b *board.Board, start board.Key, hauls []board.Haul, meter *budget.Meter) (*Route, bool) {
	r := &Route{
		board: b, start: start, meter: meter,
		floor: make(board.Floor, b.Size()), reach: board.NewReach(b), hauler: board.NewHauler(b, meter),
	}
	legs, ok := r.play(0, hauls, math.MaxInt)
	r.legs = legs
	return r, ok
}

// Pushes returns the route up to the first push that leaves every box home.
func (r *Route) Pushes() []board.Step {
	var pushes []board.Step
	astray := r.board.Astray(r.start.Boxes())
	for _, l := range r.legs {
		for _, push := range l.pushes {
			pushes = append(pushes, push)
			astray += r.board.Astray([]board.Cell{r.board.Ahead(push)}) - r.board.Astray([]board.Cell{push.Box})
			if astray == 0 {
				return pushes
			}
		}
	}
	return pushes
}

// Improve joins hauls of one box and reorders the others, for as long as that
// shortens the route and the meter allows. The route wins at every stage.
func (r *Route) Improve(meter *budget.Meter) {
	r.meter, r.hauler = meter, board.NewHauler(r.board, meter)
	for again := true; again && !meter.Spent(); {
		again = r.sweep(r.join) || r.sweep(r.reorder)
	}
}

// sweep tries a change at every haul, and reports whether any was kept.
func (r *Route) sweep(change func(i int) bool) (changed bool) {
	for i := 0; i < len(r.legs) && r.meter.Work(len(r.legs)); i++ {
		for i < len(r.legs) && change(i) {
			changed = true
		}
	}
	return changed
}

// join makes one haul of the one at i and the next of the same box, at the time
// of either. If the box only comes back to where it was, both may go.
func (r *Route) join(i int) bool {
	first := r.legs[i]
	gap := slices.IndexFunc(r.legs[i+1:], func(l leg) bool { return l.From == first.To })
	if gap < 0 {
		return false
	}
	j := i + 1 + gap
	joined := []leg{{Haul: board.Haul{From: first.From, To: r.legs[j].To, Player: r.legs[j].Player}}}
	between := r.legs[i+1 : j]
	// A level that starts with every box home needs its last two hauls.
	if joined[0].From == joined[0].To && len(r.legs) > 2 && r.replace(i, j+1, between) {
		return true
	}
	return r.replace(i, j+1, between, joined) || gap > 0 && r.replace(i, j+1, joined, between)
}

// reorder moves the haul at i later, or a later one to i.
func (r *Route) reorder(i int) bool {
	for j := i + 1; j < min(i+1+leapfrog, len(r.legs)); j++ {
		if r.replace(i, j+1, r.legs[i+1:j+1], r.legs[i:i+1]) ||
			j > i+1 && r.replace(i, j+1, r.legs[j:j+1], r.legs[i:j]) {
			return true
		}
	}
	return false
}

// replace puts hauls with the same effect on the boxes in the place of
// legs[from:to], if they can be played, cost less and add no push. It replays the
// next haul too, to be sure that the player can still get to it.
func (r *Route) replace(from, to int, parts ...[]leg) bool {
	end := min(to+1, len(r.legs))
	r.hauls = r.hauls[:0]
	for _, part := range append(parts, r.legs[to:end]) {
		for _, l := range part {
			r.hauls = append(r.hauls, l.Haul)
		}
	}
	cost, pushes := total(r.legs[from:end])
	legs, ok := r.play(from, r.hauls, cost)
	if _, now := total(legs); !ok || now > pushes {
		return false
	}
	// Ending on the same square keeps the costs of the later legs true.
	if end < len(r.legs) && legs[len(legs)-1].Player != r.legs[end-1].Player {
		return false
	}
	r.legs = slices.Replace(r.legs, from, end, legs...)
	return true
}

func total(legs []leg) (cost, pushes int) {
	for _, l := range legs {
		cost, pushes = cost+l.cost, pushes+len(l.pushes)
	}
	return cost, pushes
}

// play makes hauls after the first few legs, unless they cannot be made or their
// cost reaches the limit.
func (r *Route) play(after int, hauls []board.Haul, limit int) ([]leg, bool) {
	copy(r.floor, r.board.Empty)
	for _, box := range r.start.Boxes() {
		r.floor[box] = 0
	}
	player := r.start.Player()
	for _, l := range r.legs[:after] {
		r.floor[l.From] = 1
		r.floor[l.To], player = 0, l.Player
	}
	var legs []leg
	for _, haul := range hauls {
		l, ok := r.perform(haul, player)
		limit -= l.cost
		if !ok || limit <= 0 {
			return nil, false
		}
		legs, player = append(legs, l), l.Player
	}
	return legs, true
}

// perform plays one haul on the floor.
func (r *Route) perform(haul board.Haul, player board.Cell) (leg, bool) {
	if r.floor[haul.From] != 0 || !r.meter.Work(2*len(r.floor)) {
		return leg{}, false
	}
	r.reach.Fill(r.floor, player)
	pushes, ok := r.hauler.Pushes(nil, r.floor, r.reach, haul)
	if !ok || len(pushes) == 0 {
		return leg{}, false
	}
	l := leg{Haul: haul, pushes: pushes, cost: (1 + pushCost) * len(pushes)}
	for _, push := range pushes {
		if stand := r.board.Next[push.Box][push.Side]; stand != player {
			if !r.meter.Work(2 * len(r.floor)) {
				return leg{}, false
			}
			r.reach.Measure(r.floor, player)
			l.cost += r.reach.Steps(stand)
		}
		r.floor[push.Box], r.floor[r.board.Ahead(push)], player = 1, 0, push.Box
	}
	l.Player = player
	return l, true
}
