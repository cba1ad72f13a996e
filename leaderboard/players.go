package leaderboard

import (
	"context"
	"fmt"
)

// Merge gives one player's entries to another, who keeps the better of the two
// on each board. The caller has done the same in the store.
func (l *Leaderboard) Merge(from, into PlayerID) {
	if from == into {
		return
	}
	l.reloading.RLock()
	defer l.reloading.RUnlock()
	l.mu.Lock()
	defer l.mu.Unlock()
	delete(l.merged, into) // it stands for itself, whatever it did before being deleted
	l.merged[from] = into
	for _, run := range l.drop(from) {
		l.enter(*run)
	}
}

// Reload reads a player's runs again, after some have left the store.
func (l *Leaderboard) Reload(ctx context.Context, player PlayerID) error {
	l.reloading.Lock()
	defer l.reloading.Unlock()
	var runs []Run
	if err := l.store.EachRunOf(ctx, player, func(run Run) { runs = append(runs, run) }); err != nil {
		return fmt.Errorf("read the player's runs: %w", err)
	}
	l.mu.Lock()
	defer l.mu.Unlock()
	l.drop(l.current(player))
	for _, run := range runs {
		l.enter(run)
	}
	return nil
}

// Forget takes a player off every board, and lets its ID be used afresh. The
// caller has removed its runs from the store.
func (l *Leaderboard) Forget(player PlayerID) {
	l.reloading.Lock()
	defer l.reloading.Unlock()
	l.mu.Lock()
	defer l.mu.Unlock()
	delete(l.merged, player)
	l.drop(player)
}

// drop takes a player off every board and out of all standings, and returns the runs that stood there.
func (l *Leaderboard) drop(player PlayerID) (runs []*Run) {
	for _, t := range l.tables {
		runs = append(runs, t.drop(player)...)
	}
	l.announce(AllLevels)
	for board, r := range l.rankings {
		if run := r.best[player]; run != nil {
			r.remove(run)
			runs = append(runs, run)
			l.announce(board.Level)
		}
	}
	return runs
}

// current returns the player that an ID stands for, after any Merge.
func (l *Leaderboard) current(player PlayerID) PlayerID {
	for into, moved := l.merged[player]; moved; into, moved = l.merged[player] {
		player = into
	}
	return player
}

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
