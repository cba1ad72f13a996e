package plan

import (
	"slices"

	"ssh-arcade/games/sokoban/solver/internal/board"
	"ssh-arcade/games/sokoban/solver/internal/budget"
	"ssh-arcade/games/sokoban/solver/internal/table"
)

// parkingNodes bounds each search for a way to free a box.
const parkingNodes = 200

// layer is a stage as unpacking finds it: the boxes that go, and those that stay.
type layer struct{ gone, kept []board.Cell }

// unpacker takes the finished position apart, against the sense of the search.
type unpacker struct {
	sense    board.Sense
	meter    *budget.Meter
	position *board.Position
	reach    *board.Reach
	hauler   *board.Hauler
	sources  *sources
	layers   []layer
}

// New plans how boxes that start on the sources can fill the targets, ending
// with the player on one of the given squares. It starts from the end, and takes
// off, layer by layer, the boxes that can be brought back to a source of their
// own. Where none can, it looks for boxes to park elsewhere first.
func New(b *board.Board, sense board.Sense, from, targets, players []board.Cell, meter *budget.Meter) *Plan {
	u := &unpacker{
		sense: sense.Reverse(), meter: meter,
		position: board.NewPosition(b, board.Key{board.Wall}),
		reach:    board.NewReach(b), hauler: board.NewHauler(b, meter), sources: newSources(b, from, meter),
	}
	boxes := targets
	for len(boxes) > 0 && u.loosen(boxes, players) {
		boxes, players = u.peel()
	}
	if len(boxes) > 0 {
		u.layers = append(u.layers, layer{gone: boxes})
	}
	slices.Reverse(u.layers)
	return u.plan(sense)
}

// peel takes off every box that can go as the position stands. It returns the
// rest, and where the player is left.
func (u *unpacker) peel() (kept, players []board.Cell) {
	p := u.position
	u.reach.Fill(p.Floor, p.Key.Player())
	u.hauler.Load(p.Key.Boxes())
	var gone []board.Cell
	for _, box := range p.Key.Boxes() {
		claimed := u.sources.claim(u.hauler.Stops(p.Floor, u.reach, box, u.sense, nil))
		if claimed {
			gone = append(gone, box)
		} else {
			kept = append(kept, box)
		}
	}
	u.layers = append(u.layers, layer{gone, kept})
	return kept, []board.Cell{p.Key.Player()}
}

type parked struct {
	parent table.ID
	haul   board.Haul
	depth  int16
}

// loosen loads a position from which a box can go, as few hauls away as it can
// find, and notes those hauls as layers.
func (u *unpacker) loosen(boxes, players []board.Cell) bool {
	meter := u.meter
	defer meter.Release(meter.Used().Bytes)
	p := u.position
	keys, nodes, open := table.NewSet(len(boxes)+1, meter), table.NewSlab[parked](meter), table.NewQueue(meter)
	seen := table.NewSet(len(boxes)+1, meter)
	defer func() { keys.Release(); nodes.Release(); open.Release(); seen.Release() }()
	var child board.Key
	for _, player := range players {
		child = append(append(child[:0], player), boxes...)
		if meter.Work(len(boxes)) {
			keys.Add(child)
			open.Add(nodes.Add(parked{parent: table.None}), 0)
		}
	}
	var anchors []board.Cell
	for tried := 0; tried < len(players)+parkingNodes && meter.Work(2*p.Size()); {
		id, _ := open.Take()
		if id == table.None {
			break
		}
		p.Load(keys.Key(id))
		anchors = u.reach.Anchors(anchors[:0], p.Floor)
		p.Key[0] = u.reach.Anchor(p.Floor, p.Key.Player())
		if _, fresh := seen.Add(p.Key); !fresh {
			continue
		}
		tried++
		u.hauler.Load(p.Key.Boxes())
		depth := nodes.At(id).depth + 1
		for _, box := range p.Key.Boxes() {
			stops := u.hauler.Stops(p.Floor, u.reach, box, u.sense, nil)
			if u.sources.available(stops) {
				u.park(keys, nodes, id)
				return true
			}
			for _, stop := range stops {
				haul := u.hauler.Haul(stop)
				child = p.Key.After(child, haul)
				if _, fresh := keys.Add(child); fresh {
					areas := len(anchors) + u.hauler.AreasGained(stop)
					open.Add(nodes.Add(parked{id, haul, depth}), int(depth)+2*areas)
				}
			}
			if meter.Spent() {
				return false
			}
		}
	}
	return false
}

func (u *unpacker) park(keys *table.Set, nodes *table.Slab[parked], id table.ID) {
	start := len(u.layers)
	for n := nodes.At(id); n.parent != table.None; n = nodes.At(n.parent) {
		kept := slices.Clone(keys.Key(n.parent).Boxes())
		kept = slices.DeleteFunc(kept, func(c board.Cell) bool { return c == n.haul.From })
		u.layers = append(u.layers, layer{[]board.Cell{n.haul.From}, kept})
	}
	slices.Reverse(u.layers[start:])
}

// plan turns the layers, first to be filled first, into stages.
func (u *unpacker) plan(sense board.Sense) *Plan {
	b := u.position.Board
	plan := &Plan{tallies: make([][4]int, len(u.layers))}
	sides, travel, floor := board.NewSides(b), board.NewTravel(b), make(board.Floor, b.Size())
	before := 0
	for i, l := range u.layers {
		if !u.meter.Work(board.SpreadWork*b.Size()) || !u.meter.Hold(b.Size()) {
			break
		}
		roles := make([]role, b.Size())
		copy(floor, b.Empty)
		for _, c := range l.kept {
			roles[c], floor[c] = required, 0
		}
		for _, c := range l.gone {
			roles[c], floor[c] = wanted, 0
		}
		var later []board.Cell
		for _, next := range u.layers[i+1:] {
			for _, c := range next.gone {
				if floor[c] != 0 {
					later = append(later, c)
				}
			}
		}
		if len(later) > 0 {
			sides.Survey(floor, later[len(later)-1])
			travel.Spread(floor, sides, sense.Reverse(), later)
			for c := range roles {
				if floor[c] != 0 && travel.Seen[c] == 0 {
					roles[c] = awkward
				}
			}
		}
		plan.stages = append(plan.stages, stage{roles, len(l.kept), before})
		before += len(l.gone)
	}
	return plan
}
