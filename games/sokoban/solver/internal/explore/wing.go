package explore

import (
	"ssh-arcade/games/sokoban/solver/internal/assign"
	"ssh-arcade/games/sokoban/solver/internal/board"
	"ssh-arcade/games/sokoban/solver/internal/budget"
	"ssh-arcade/games/sokoban/solver/internal/deadlock"
	"ssh-arcade/games/sokoban/solver/internal/table"
)

// marks is a set of the scouts in a wing. Each visits a position once, whether or
// not another has, so no relay can hide a position from the wing's own scout.
type marks uint8

const (
	ownScout marks = 1 << iota
	firstRelay
	secondRelay
	// everyone marks a position that no scout need visit: a root, or one that is lost.
	everyone = ^marks(0)
)

type node struct {
	parent table.ID
	haul   board.Haul
	seen   marks
}

// meeting is a haul from a node of one wing to a node of the other.
type meeting struct {
	ours, theirs table.ID
	haul         board.Haul
}

// wing holds the positions found in one sense, and what its scouts share.
type wing struct {
	sense board.Sense
	meter *budget.Meter
	other *wing
	keys  *table.Set
	nodes *table.Slab[node]
	met   *meeting

	from   end
	aim    *aim
	hauler *board.Hauler

	// These four test pushed positions only, and are nil in the wing that pulls.
	freezer *deadlock.Freezer
	corrals *deadlock.Corrals
	fences  *deadlock.Fences
	walls   *deadlock.Walls

	position *board.Position // being expanded
	reach    *board.Reach
	child    *board.Position // being admitted
	after    *board.Reach
	key      board.Key
	anchors  []board.Cell
	options  []option
}

func newWing(b *board.Board, sense board.Sense, from, to end, distances *assign.Distances, meter *budget.Meter) *wing {
	root := append(board.Key{board.Wall}, from.boxes...)
	w := &wing{
		sense: sense, meter: meter,
		keys: table.NewSet(len(root), meter), nodes: table.NewSlab[node](meter),
		from: from, aim: newAim(b, sense, to, distances, meter), hauler: board.NewHauler(b, meter),
		position: board.NewPosition(b, root), reach: board.NewReach(b),
		child: board.NewPosition(b, root), after: board.NewReach(b),
	}
	if sense == board.Push {
		w.freezer, w.corrals = deadlock.NewFreezer(b), deadlock.NewCorrals(w.position, meter)
		w.fences, w.walls = deadlock.NewFences(b, meter), deadlock.NewWalls(b, meter)
	}
	for _, player := range from.players {
		root[0] = player
		if meter.Work(len(root)) {
			w.keys.Add(root)
			w.nodes.Add(node{parent: table.None, seen: everyone})
		}
	}
	return w
}

// admit returns the node that a haul leads to. That is None if the scout has been
// there, if it is lost, or if it is where the wings meet.
func (w *wing) admit(parent table.ID, haul board.Haul, scout marks) table.ID {
	p := w.child
	w.key = w.keys.Key(parent).After(w.key, haul)
	p.Load(w.key)
	w.meter.Work(p.Size() + 50)
	p.Key[0] = w.after.Anchor(p.Floor, haul.Player)
	if theirs := w.other.keys.Find(p.Key); theirs != table.None {
		w.met = &meeting{parent, theirs, haul}
		return table.None
	}
	id, fresh := w.keys.Add(p.Key)
	if fresh {
		w.nodes.Add(node{parent: parent, haul: haul})
	}
	n := w.nodes.At(id)
	if fresh && w.sense == board.Push && w.childLost(haul.To) {
		n.seen = everyone
	}
	if n.seen&scout != 0 {
		return table.None
	}
	n.seen |= scout
	return id
}

// forget takes a scout's mark off every position, for a new scout to use.
func (w *wing) forget(scout marks) {
	w.meter.Work(int(w.nodes.Len()) / 4)
	for id := range w.nodes.Len() {
		if n := w.nodes.At(id); n.seen != everyone {
			n.seen &^= scout
		}
	}
}

// childLost runs the tests that are too dear for every option.
func (w *wing) childLost(moved board.Cell) bool {
	if len(w.freezer.Frozen(w.child.Floor, moved)) > 0 {
		if _, lost := w.walls.Lost(w.child, w.child.Key.Boxes()...); lost {
			return true
		}
	}
	_, lost := w.fences.Lost(w.child, w.after, moved)
	return lost
}
