package explore

import (
	"slices"

	"ssh-arcade/games/sokoban/solver/internal/board"
	"ssh-arcade/games/sokoban/solver/internal/plan"
	"ssh-arcade/games/sokoban/solver/internal/table"
)

// option is a haul, with the features of the position that it leads to.
type option struct {
	haul board.Haul
	features
}

// survey loads a node, and returns its features and the hauls worth trying,
// valid until the next call. The features of a haul follow from the node's,
// without the position being laid out.
func (w *wing) survey(id table.ID, to *aim, packing *plan.Plan) (here features, options []option) {
	p := w.position
	p.Load(w.keys.Key(id))
	boxes := p.Key.Boxes()
	distance, ok := to.matching.Load(p.Key)
	if !ok || !w.meter.Work(2*p.Size()) {
		return here, nil
	}
	w.anchors = w.reach.Anchors(w.anchors[:0], p.Floor)
	packing.Load(boxes)
	here.areas, here.clashes, here.distance = len(w.anchors), to.clashes.load(boxes), distance
	here.done, here.inTheWay = packing.Progress(board.Wall)
	for _, box := range boxes {
		here.gates += int(to.gates[box])
	}

	w.reach.Fill(p.Floor, p.Key.Player())
	var forced []board.Step
	narrowed := false
	if w.sense == board.Push {
		forced, narrowed = w.corrals.Forced(w.reach)
	}
	w.options = w.options[:0]
	w.hauler.Load(boxes)
	for _, box := range boxes {
		wanted := !narrowed || slices.ContainsFunc(forced, func(s board.Step) bool { return s.Box == box })
		if wanted && !w.meter.Spent() {
			w.addOptions(box, &here, to, packing)
		}
	}
	return here, w.options
}

func (w *wing) addOptions(box board.Cell, here *features, to *aim, packing *plan.Plan) {
	p := w.position
	stops := w.hauler.Stops(p.Floor, w.reach, box, w.sense, to.live)
	if len(stops) == 0 {
		return
	}
	w.options = table.Reserve(w.options, len(stops), w.meter)
	target := to.matching.Target(box)
	packing.Count(box, -1)
	for _, stop := range stops {
		if !w.meter.Work(10 + len(p.Key)/4) {
			break
		}
		if w.sense == board.Push && w.freezes(box, stop.Box) {
			continue
		}
		o := option{w.hauler.Haul(stop), *here}
		o.done, o.inTheWay = packing.Progress(stop.Box)
		o.areas += w.hauler.AreasGained(stop)
		o.gates += int(to.gates[stop.Box] - to.gates[box])
		o.clashes += to.clashes.gained(box, stop.Box)
		o.distance += to.matching.Estimate(target, stop.Box, stop.Side)
		w.options = append(w.options, o)
	}
	packing.Count(box, 1)
}

func (w *wing) freezes(from, to board.Cell) bool {
	w.position.Shift(from, to)
	lost := w.freezer.Lost(w.position.Floor, to)
	w.position.Shift(to, from)
	return lost
}
