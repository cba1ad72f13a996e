// Package leaderboard verifies runs and ranks them.
//
// It answers from memory. The store is its log: a run is written there before
// it appears on a board, and the boards are rebuilt from it at start.
package leaderboard

import (
	"cmp"
	"context"
	"fmt"
	"maps"
	"sync"
	"time"

	"ssh-arcade/games"
	"ssh-arcade/leaderboard/internal/tree"
	"ssh-arcade/levels"
)

// PlayerID identifies a player. The leaderboard knows no names.
type PlayerID int64

// RunID identifies a run. The submitter chooses it, so that a submission can be
// repeated without counting twice.
type RunID int64

// Run is a verified win. Its moves stay in the store.
type Run struct {
	ID       RunID
	Player   PlayerID
	Game     *levels.Game
	Level    levels.Key
	Score    games.Score
	Assisted bool
	At       time.Time
}

// Win is a run that has passed Verify, with what is stored beside it.
type Win struct {
	Run
	// Board is the level's text.
	Board string
	Moves games.Packed
}

// NewWin verifies an attempt. The caller gives the win its ID, player and time.
func NewWin(attempt *games.Attempt) (Win, error) {
	if err := Verify(attempt); err != nil {
		return Win{}, err
	}
	level := attempt.Level()
	run := Run{Game: levels.GameOf(level), Level: levels.KeyOf(level), Score: scoreOf(attempt)}
	return Win{Run: run, Board: level.Text(), Moves: attempt.Log().Pack()}, nil
}

// Store keeps runs.
type Store interface {
	// AddRun returns once the run is durable. A run that is there already is no
	// error, and one may come without its moves.
	AddRun(ctx context.Context, win Win) error
	// EachRun calls visit for every stored run.
	EachRun(ctx context.Context, visit func(Run)) error
	// EachRunOf is EachRun for one player.
	EachRunOf(ctx context.Context, player PlayerID, visit func(Run)) error
}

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

// Leaderboard holds every board. It is safe for concurrent use.
type Leaderboard struct {
	store Store
	par   func(levels.Key) int
	// reloading keeps a run from being entered between Reload's reading and its replacing.
	reloading sync.RWMutex

	mu              sync.RWMutex
	rankings        map[Board]*ranking
	merged          map[PlayerID]PlayerID // for runs that were under way during a Merge
	watches         map[levels.Key]*watch
	allTime, weekly *table
	week            time.Time // the one that weekly is for
}

// Open builds the boards from the runs in a store. Par returns the par of each
// level that counts for the overall ranking, and zero for any other.
func Open(ctx context.Context, store Store, par func(levels.Key) int) (*Leaderboard, error) {
	l := &Leaderboard{
		store:    store,
		par:      par,
		allTime:  newTable(),
		weekly:   newTable(),
		rankings: map[Board]*ranking{},
		merged:   map[PlayerID]PlayerID{},
		watches:  map[levels.Key]*watch{},
	}
	err := store.EachRun(ctx, func(run Run) {
		l.award(run, (*table).gather)
		for _, by := range run.Game.Metrics {
			l.rankingFor(&run, by).gather(&run)
		}
	})
	if err != nil {
		return nil, fmt.Errorf("rebuild the boards: %w", err)
	}
	for _, r := range l.rankings {
		r.order = tree.Build(maps.Values(r.best), r.compare)
	}
	for _, t := range []*table{l.allTime, l.weekly} {
		t.order = tree.Build(maps.Values(t.tallies), compareTallies)
	}
	return l, nil
}

// Submit stores a win and then ranks it. One that betters nothing is stored
// without its moves. After an error, which is the store's, it can be called again.
func (l *Leaderboard) Submit(ctx context.Context, win Win) error {
	win.At = time.UnixMilli(win.At.UnixMilli()) // as stored, so that ties keep their order after a restart
	l.reloading.RLock()
	defer l.reloading.RUnlock()
	if !l.Betters(win.Run) {
		win.Moves = nil
	}
	if err := l.store.AddRun(ctx, win); err != nil {
		return fmt.Errorf("store the run: %w", err)
	}
	l.mu.Lock()
	defer l.mu.Unlock()
	l.enter(win.Run)
	return nil
}

// Betters reports whether a run is better than its player's best on any board, or in any period.
func (l *Leaderboard) Betters(run Run) bool {
	l.mu.RLock()
	defer l.mu.RUnlock()
	run.Player = l.current(run.Player)
	for _, by := range run.Game.Metrics {
		r := l.rankings[Board{run.Level, by, run.Assisted}]
		if r == nil || r.best[run.Player] == nil || r.compare(&run, r.best[run.Player]) < 0 {
			return true
		}
	}
	points := l.points(run)
	return points > l.allTime.earned(run.Player, run.Level) || points > l.tableFor(WeekOf(run.At)).earned(run.Player, run.Level)
}

// Enter ranks a run that another leaderboard has put in the same store. Entering
// one twice changes nothing.
func (l *Leaderboard) Enter(run Run) {
	l.reloading.RLock()
	defer l.reloading.RUnlock()
	l.mu.Lock()
	defer l.mu.Unlock()
	l.enter(run)
}

func (l *Leaderboard) enter(run Run) {
	run.Player = l.current(run.Player)
	l.award(run, (*table).raise)
	for _, by := range run.Game.Metrics {
		if l.rankingFor(&run, by).offer(&run) {
			l.announce(run.Level)
		}
	}
}

func (l *Leaderboard) rankingFor(run *Run, by games.Metric) *ranking {
	board := Board{run.Level, by, run.Assisted}
	r := l.rankings[board]
	if r == nil {
		r = &ranking{board: board, best: map[PlayerID]*Run{}}
		l.rankings[board] = r
	}
	return r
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
