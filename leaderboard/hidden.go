package leaderboard

// HideBy keeps the runs of some players off every board and out of all standings. They are still
// stored. The function is asked under the leaderboard's lock. When its answer for a player changes,
// call Drop, or Reload to bring the player back.
func (l *Leaderboard) HideBy(hidden func(PlayerID) bool) {
	l.mu.Lock()
	defer l.mu.Unlock()
	l.hidden = hidden
}

// Drop takes a player off every board and out of all standings, if it is hidden.
func (l *Leaderboard) Drop(player PlayerID) {
	l.reloading.RLock()
	defer l.reloading.RUnlock()
	l.mu.Lock()
	defer l.mu.Unlock()
	if l.hidden(player) {
		l.drop(l.current(player))
	}
}
