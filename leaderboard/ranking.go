package leaderboard

import (
	"cmp"
	"math/rand/v2"

	"ssh-arcade/games"
)

// ranking is one board: each player's best run, in order.
type ranking struct {
	by    games.Metric
	best  map[PlayerID]*Run
	order *node
}

func newRanking(by games.Metric) *ranking {
	return &ranking{by: by, best: map[PlayerID]*Run{}}
}

// compare orders runs. Only the metric decides the rank; the other counts and
// then seniority decide the order within a rank.
func (r *ranking) compare(a, b *Run) int {
	return cmp.Or(
		cmp.Compare(a.Score.Value(r.by), b.Score.Value(r.by)),
		cmp.Compare(a.Score.Moves, b.Score.Moves),
		cmp.Compare(a.Score.Pushes, b.Score.Pushes),
		a.At.Compare(b.At),
		cmp.Compare(a.ID, b.ID),
	)
}

// offer enters a run if it is its player's best, and reports whether it was.
func (r *ranking) offer(run *Run) bool {
	if old := r.best[run.Player]; old != nil {
		if r.compare(run, old) >= 0 {
			return false
		}
		r.remove(old)
	}
	r.best[run.Player] = run
	before, after := r.order.split(func(other *Run) bool { return r.compare(other, run) < 0 })
	r.order = join(join(before, &node{run: run, priority: rand.Uint32(), size: 1}), after)
	return true
}

func (r *ranking) remove(run *Run) {
	delete(r.best, run.Player)
	before, rest := r.order.split(func(other *Run) bool { return r.compare(other, run) < 0 })
	_, after := rest.split(func(other *Run) bool { return other == run })
	r.order = join(before, after)
}

func (r *ranking) entry(run *Run) Entry {
	better := r.order.countWhile(func(other *Run) bool { return other.Score.Value(r.by) < run.Score.Value(r.by) })
	return Entry{Rank: better + 1, Run: *run}
}

// node is a treap whose nodes know their size, which makes a rank as cheap as a
// look-up. Nil is the empty tree.
type node struct {
	run         *Run
	left, right *node
	priority    uint32
	size        int32
}

func (n *node) count() int {
	if n == nil {
		return 0
	}
	return int(n.size)
}

func (n *node) with(left, right *node) *node {
	n.left, n.right, n.size = left, right, int32(left.count()+right.count()+1)
	return n
}

// split cuts the tree after the leading runs for which ahead holds.
func (n *node) split(ahead func(*Run) bool) (before, after *node) {
	if n == nil {
		return nil, nil
	}
	if ahead(n.run) {
		before, after = n.right.split(ahead)
		return n.with(n.left, before), after
	}
	before, after = n.left.split(ahead)
	return before, n.with(after, n.right)
}

func join(before, after *node) *node {
	switch {
	case before == nil:
		return after
	case after == nil:
		return before
	case before.priority > after.priority:
		return before.with(before.left, join(before.right, after))
	default:
		return after.with(join(before, after.left), after.right)
	}
}

// countWhile counts the leading runs for which ahead holds.
func (n *node) countWhile(ahead func(*Run) bool) int {
	total := 0
	for n != nil {
		if ahead(n.run) {
			total += n.left.count() + 1
			n = n.right
		} else {
			n = n.left
		}
	}
	return total
}

func (n *node) at(index int) *Run {
	switch ahead := n.left.count(); {
	case index < ahead:
		return n.left.at(index)
	case index > ahead:
		return n.right.at(index - ahead - 1)
	default:
		return n.run
	}
}
