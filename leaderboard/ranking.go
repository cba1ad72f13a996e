package leaderboard

import (
	"cmp"

	"ssh-arcade/leaderboard/internal/tree"
)

// ranking is one board: each player's best run, in order.
type ranking struct {
	board Board
	best  map[PlayerID]*Run
	order *tree.Node[Run]
}

func (r *ranking) compare(a, b *Run) int { return r.board.order(a, b) }

// order tells any two runs apart. Within a rank, the shorter and then the earlier comes first.
func (b Board) order(x, y *Run) int {
	if order := b.Compare(x.Score, y.Score); order != 0 {
		return order
	}
	return cmp.Or(cmp.Compare(x.Score.Moves, y.Score.Moves), x.At.Compare(y.At), cmp.Compare(x.ID, y.ID))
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
	r.order = r.order.Insert(run, r.compare)
	return true
}

// gather is offer for a ranking whose order is built afterwards.
func (r *ranking) gather(run *Run) {
	if old := r.best[run.Player]; old == nil || r.compare(run, old) < 0 {
		r.best[run.Player] = run
	}
}

func (r *ranking) remove(run *Run) {
	delete(r.best, run.Player)
	r.order = r.order.Remove(run, r.compare)
}

func (r *ranking) entry(run *Run) Entry {
	better := r.order.CountWhile(func(other *Run) bool { return r.board.Compare(other.Score, run.Score) < 0 })
	return Entry{Rank: better + 1, Run: *run}
}
