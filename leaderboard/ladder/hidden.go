package ladder

import (
	"cmp"

	"ssh-arcade/leaderboard"
)

// HideBy keeps some players off every ladder, and has those below them move up. The function
// is asked under the ladders' lock. When its answer for a player changes, call Review.
func (l *Ladders) HideBy(hidden func(leaderboard.PlayerID) bool) {
	l.mu.Lock()
	defer l.mu.Unlock()
	l.hidden = hidden
}

// Review takes a player who has been hidden off every ladder, or puts one back.
func (l *Ladders) Review(player leaderboard.PlayerID) {
	l.mu.Lock()
	defer l.mu.Unlock()
	for _, all := range []tables{l.open, l.final} {
		for key, t := range all {
			if e := cmp.Or(t.entries[player], t.hidden[player]); e != nil {
				all.add(key, *e, l.hidden(player))
			}
		}
	}
}

// hiddenAhead counts the hidden entries that rank above one.
func (t *table) hiddenAhead(e *entry) (count int) {
	for _, other := range t.hidden {
		if other.above(e) {
			count++
		}
	}
	return count
}
