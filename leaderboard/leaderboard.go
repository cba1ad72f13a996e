// Package leaderboard verifies runs and ranks them.
//
// It answers from memory. The store is its log: a run is written there before
// it appears on a board, and the boards are rebuilt from it at start.
package leaderboard

import (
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

func (r *Run) mainBoard() Board { return Board{Level: r.Level, By: r.Game.Metrics[0]} }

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
	// EachRunSince is EachRun from a time on.
	EachRunSince(ctx context.Context, from time.Time, visit func(Run)) error
	// EachRunOf is EachRun for one player.
	EachRunOf(ctx context.Context, player PlayerID, visit func(Run)) error
}

// Leaderboard holds every board. It is safe for concurrent use.
type Leaderboard struct {
	store Store
	now   func() time.Time
	// reloading keeps everything else from changing between a reading of the store and the use of it.
	reloading sync.RWMutex

	mu       sync.RWMutex
	rankings map[Board]*ranking
	tables   map[Name]*table
	merged   map[PlayerID]PlayerID // for runs that were under way during a Merge
	watches  map[levels.Key]*watch
	hidden   func(PlayerID) bool
}

// Open builds the boards, and the standings to begin with, from the runs in a store.
func Open(ctx context.Context, store Store, now func() time.Time, standings ...Definition) (*Leaderboard, error) {
	l := &Leaderboard{
		store:    store,
		now:      now,
		rankings: map[Board]*ranking{},
		tables:   map[Name]*table{},
		merged:   map[PlayerID]PlayerID{},
		watches:  map[levels.Key]*watch{},
		hidden:   func(PlayerID) bool { return false },
	}
	tables, limited := newTables(standings)
	err := store.EachRun(ctx, func(run Run) {
		for _, t := range limited {
			l.gather(t, &run)
		}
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
	for _, t := range tables {
		t.fill(l.bestOn)
		l.tables[t.Name] = t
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

// Betters reports whether a run is better than its player's best on any board, or in the span of any standings.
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
	for _, t := range l.tables {
		if l.improves(t, &run) {
			return true
		}
	}
	return false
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
	if l.hidden(run.Player) {
		return
	}
	l.award(l.rankingFor(&run, run.Game.Metrics[0]).best[run.Player], &run)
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
