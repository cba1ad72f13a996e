package leaderboard

import (
	"cmp"

	"ssh-arcade/games"
	"ssh-arcade/leaderboard/internal/tree"
)

// ranking is one board: each player's best run, in order.
type ranking struct {
	by    games.Metric
	best  map[PlayerID]*Run
	order *tree.Node[Run]
}

func newRanking(by games.Metric) *ranking {
	return &ranking{by: by, best: map[PlayerID]*Run{}}
}

// compare orders runs. Only the metric decides the rank; the other counts and
// then seniority decide the order within a rank.
func (r *ranking) compare(a, b *Run) int {
	if order := cmp.Compare(a.Score.Value(r.by), b.Score.Value(r.by)); order != 0 {
		return order
	}
	return cmp.Or(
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
	better := r.order.CountWhile(func(other *Run) bool { return other.Score.Value(r.by) < run.Score.Value(r.by) })
	return Entry{Rank: better + 1, Run: *run}
}
