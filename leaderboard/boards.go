package leaderboard

import (
	"cmp"

	"ssh-arcade/games"
	"ssh-arcade/levels"
)

// Board names one ranking: a level, a metric, and whether help was used.
type Board struct {
	Level    levels.Key
	By       games.Metric
	Assisted bool
}

// MainBoard is a level's unassisted board by its game's usual metric.
func MainBoard(level levels.Info) Board { return Board{Level: level.Key, By: level.Game.Metrics[0]} }

// Compare is negative if one score ranks ahead of another, and zero if they share a rank.
// Equal moves go by pushes, and equal pushes by moves.
func (b Board) Compare(x, y games.Score) int {
	order := cmp.Compare(x.Value(b.By), y.Value(b.By))
	if order != 0 || b.By == games.ByTime {
		return order
	}
	return cmp.Or(cmp.Compare(x.Moves, y.Moves), cmp.Compare(x.Pushes, y.Pushes))
}

// Entry is a player's best run on a board.
type Entry struct {
	Rank int
	Run
}

// Top returns up to limit entries of a board, after skipping the best few.
func (l *Leaderboard) Top(board Board, skip, limit int) []Entry {
	l.mu.RLock()
	defer l.mu.RUnlock()
	r := l.rankings[board]
	if r == nil {
		return nil
	}
	var entries []Entry
	for i := max(skip, 0); i < r.order.Count() && len(entries) < limit; i++ {
		entries = append(entries, r.entry(r.order.At(i)))
	}
	return entries
}

// Standing returns a player's entry on a board, if there is one.
func (l *Leaderboard) Standing(board Board, player PlayerID) (Entry, bool) {
	l.mu.RLock()
	defer l.mu.RUnlock()
	r := l.rankings[board]
	if r == nil || r.best[player] == nil {
		return Entry{}, false
	}
	return r.entry(r.best[player]), true
}

// Best returns a player's best run on a level by the game's usual metric: from
// the main board if there is one there, otherwise from the assisted board.
func (l *Leaderboard) Best(player PlayerID, level levels.Info) (Entry, bool) {
	board := MainBoard(level)
	if entry, ranked := l.Standing(board, player); ranked {
		return entry, true
	}
	board.Assisted = true
	return l.Standing(board, player)
}

// Size returns the number of players on a board.
func (l *Leaderboard) Size(board Board) int {
	l.mu.RLock()
	defer l.mu.RUnlock()
	if r := l.rankings[board]; r != nil {
		return len(r.best)
	}
	return 0
}
