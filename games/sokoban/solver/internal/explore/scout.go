package explore

import (
	"ssh-arcade/games/sokoban/solver/internal/board"
	"ssh-arcade/games/sokoban/solver/internal/plan"
	"ssh-arcade/games/sokoban/solver/internal/table"
)

// firstBatch is how many of a node's hauls are queued at first. Few nodes ever
// need more, and those are expanded again for four times as many.
const firstBatch = 8

// maxWeight leaves room in a rank for staleness.
const maxWeight = 1 << 13

// scout is one search of a wing, guided by one plan. With the wing's own aim, it
// skips only positions that are lost, and hauls that a corral makes needless.
type scout struct {
	wing     *wing
	aim      *aim
	plan     *plan.Plan
	mark     marks
	frontier *frontier
	best     heap[*option]

	// The node that the last step expanded, or None, and its features.
	latest   table.ID
	features features
}

func newScout(w *wing, to *aim, packing *plan.Plan, mark marks) *scout {
	s := &scout{wing: w, aim: to, plan: packing, mark: mark, frontier: newFrontier(w.position.Size(), w.meter)}
	for root := range table.ID(len(w.from.players)) {
		s.frontier.add(s.frontier.at(place{}), lead{node: root}, 0)
	}
	return s
}

// step follows leads until it has expanded a position that has hauls, and reports
// whether the leads have run out.
func (s *scout) step() (exhausted bool) {
	w := s.wing
	s.latest = table.None
	for s.frontier.length > 0 && w.met == nil && !w.meter.Spent() {
		l := s.frontier.take()
		if l.haul.From != board.Wall {
			l.node = w.admit(l.node, l.haul, s.mark)
		}
		if l.node != table.None && w.meter.Node() && s.expand(l) {
			s.frontier.endTurn()
			break
		}
	}
	return s.frontier.length == 0
}

// release hands the scout's memory on, and leaves it with no leads.
func (s *scout) release() {
	table.Discard(s.best, s.wing.meter)
	s.best = nil
	s.frontier.release()
}

// expand queues the hauls from a lead's node, and reports whether there are any.
func (s *scout) expand(l lead) bool {
	w := s.wing
	here, options := w.survey(l.node, s.aim, s.plan)
	if len(options) == 0 || w.meter.Spent() {
		return false
	}
	s.latest, s.features = l.node, here
	home := s.frontier.at(here.place)
	if home.novel(w.position.Key.Boxes()) {
		l.weight = 0
	}
	if l.round == 0 {
		s.takeAdvice(l, home, &here, options)
	}
	s.best = table.Reserve(s.best[:0], len(options), w.meter)
	for i := 0; i < len(options) && w.meter.Work(2); i++ {
		if o := &options[i]; o.haul.From != board.Wall {
			s.best.push(o.score(), o)
		}
	}
	for batch := firstBatch << (2 * l.round); len(s.best) > 0 && w.meter.Work(5); batch-- {
		score, o := s.best.pop()
		if batch == 0 {
			s.frontier.add(home, lead{node: l.node, weight: l.weight, round: l.round + 1}, score+(1<<scoreBits))
			break
		}
		s.frontier.add(home, lead{node: l.node, haul: o.haul, weight: min(l.weight+1, maxWeight)}, score)
	}
	return true
}

// takeAdvice queues, at no extra weight, the best haul for each kind of progress
// that leads somewhere new. It strikes the hauls that it tries from the options.
func (s *scout) takeAdvice(l lead, home *niche, here *features, options []option) {
	w := s.wing
	s.best = table.Reserve(s.best[:0], len(options), w.meter)
	var wanted advice
	for i := 0; i < len(options) && w.meter.Work(2); i++ {
		if kinds := here.advise(&options[i].features); kinds != 0 {
			wanted |= kinds
			s.best.push(options[i].score(), &options[i])
		}
	}
	for wanted != 0 && len(s.best) > 0 && w.met == nil && w.meter.Work(5) {
		score, o := s.best.pop()
		kinds := here.advise(&o.features)
		if kinds&wanted == 0 {
			continue
		}
		if child := w.admit(l.node, o.haul, s.mark); child != table.None {
			wanted &^= kinds
			s.frontier.add(home, lead{node: child, weight: l.weight}, score)
		}
		o.haul = board.Haul{}
	}
}
