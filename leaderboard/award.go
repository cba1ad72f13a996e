package leaderboard

import (
	"time"

	"ssh-arcade/levels"
)

// maxSkew is how far another node's clock may be ahead.
const maxSkew = time.Hour

func (l *Leaderboard) bestOn(t *table, level levels.Info) map[PlayerID]*Run {
	if !t.Span.allTime() {
		return t.best[level.Key]
	}
	if r := l.rankings[MainBoard(level)]; r != nil {
		return r.best
	}
	return nil
}

// gather offers a run to a table that is filled afterwards.
func (l *Leaderboard) gather(t *table, run *Run) {
	if l.improves(t, run) && !l.hidden(run.Player) {
		t.keep(run)
	}
}

// improves passes over a run dated by a clock that was far ahead, which would end this week for everyone.
func (l *Leaderboard) improves(t *table, run *Run) bool {
	return t.improves(run) && (!t.Span.lapsed(run.At) || run.At.Before(l.now().Add(maxSkew)))
}

// award counts a run in all standings. Old is its player's entry on the main board, before this run.
func (l *Leaderboard) award(old, run *Run) {
	best := !run.Assisted && (old == nil || run.mainBoard().order(run, old) < 0)
	for _, t := range l.tables {
		changed := false
		if t.Span.allTime() {
			changed = best && t.replace(old, run)
		} else if l.improves(t, run) {
			changed = t.replace(t.keep(run), run)
		}
		if changed {
			l.announce(AllLevels)
		}
	}
}
