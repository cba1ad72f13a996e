// Package play runs attempts: it keeps their clocks, saves and resumes their
// positions, and hands their wins to the leaderboard.
//
// Nothing on the path of a key waits for the store. One writer stores what is
// owed, and keeps trying for as long as the store fails.
package play

import (
	"context"
	"fmt"
	"log/slog"
	"maps"
	"sync"
	"sync/atomic"
	"time"

	"ssh-arcade/arcade/internal/player"
	"ssh-arcade/games"
	"ssh-arcade/leaderboard"
	"ssh-arcade/levels"
)

// Slot is a player and a level: where a position, or the use of help, is kept.
type Slot struct {
	Player player.ID
	Level  levels.Key
}

// Position is an unfinished attempt. With no history, there is nothing to resume.
type Position struct {
	Slot
	History games.Log
	Done    int
}

// Store keeps what attempts leave behind besides runs.
type Store interface {
	Position(ctx context.Context, slot Slot) (Position, error)
	SavePositions(ctx context.Context, positions []Position) error
	Assists(ctx context.Context) ([]Slot, error)
	AssistsOf(ctx context.Context, id player.ID) ([]Slot, error)
	AddAssist(ctx context.Context, slot Slot) error
	// ClaimAttempt uses up a one-time attempt, and reports whether this token has it.
	ClaimAttempt(ctx context.Context, slot Slot, token int64, at time.Time) (bool, error)
	Attempted(ctx context.Context, slot Slot) (bool, error)
	RunLog(ctx context.Context, id leaderboard.RunID) (games.Log, error)
}

// Config is what a Service works with.
type Config struct {
	Store   Store
	Boards  *leaderboard.Leaderboard
	Players *player.Directory
	Now     func() time.Time
	Log     *slog.Logger
	// RecordSet is told of each stored run that takes first place on a main board
	// outright, and of the other players who held it. It must not block.
	RecordSet func(level levels.Info, run leaderboard.Run, beaten []player.ID)
}

// Service is shared by all connections.
type Service struct {
	Config
	urgent  chan struct{} // a run or a debt is owed
	changed chan struct{} // a position is owed
	left    chan struct{} // and its player has gone, perhaps to another node
	stop    context.CancelFunc
	stopped chan struct{}
	stored  atomic.Int64

	mu       sync.Mutex
	assisted map[Slot]bool
	debts    []debt
	outbox   []*Receipt
	unsaved  map[Slot]*Game
	desks    map[player.ID]*desk
	failing  bool
}

// Start loads who has had help, and starts the writer. Close stops it.
func Start(ctx context.Context, config Config) (*Service, error) {
	assists, err := config.Store.Assists(ctx)
	if err != nil {
		return nil, fmt.Errorf("load the use of help: %w", err)
	}
	s := &Service{
		Config: config,
		urgent: make(chan struct{}, 1), changed: make(chan struct{}, 1), left: make(chan struct{}, 1), stopped: make(chan struct{}),
		assisted: make(map[Slot]bool, len(assists)), unsaved: map[Slot]*Game{}, desks: map[player.ID]*desk{},
	}
	for _, slot := range assists {
		s.assisted[slot] = true
	}
	ctx, s.stop = context.WithCancel(context.WithoutCancel(ctx))
	go s.write(ctx)
	return s, nil
}

// Close stores what is still owed, and reports it if that fails.
func (s *Service) Close(ctx context.Context) error {
	s.stop()
	<-s.stopped
	if err := s.flush(ctx, true); err != nil {
		s.mu.Lock()
		defer s.mu.Unlock()
		return fmt.Errorf("%d runs and %d positions were not saved: %w", len(s.outbox), len(s.unsaved), err)
	}
	return nil
}

// Delayed reports whether the store is failing, so that saving has to wait.
func (s *Service) Delayed() bool {
	s.mu.Lock()
	defer s.mu.Unlock()
	return s.failing
}

// Merge makes into answer for the help that from has had, and take over its
// unsaved positions.
func (s *Service) Merge(from, into player.ID) {
	s.mu.Lock()
	defer s.mu.Unlock()
	for slot := range s.assisted {
		if slot.Player == from {
			s.assisted[Slot{into, slot.Level}] = true
		}
	}
	for slot, game := range s.unsaved {
		if joint := (Slot{into, slot.Level}); slot.Player == from && s.unsaved[joint] == nil {
			s.unsaved[joint] = game
			delete(s.unsaved, slot)
		}
	}
}

// Forget drops what is held of a deleted player, and what was on its way to the store.
func (s *Service) Forget(id player.ID) {
	s.mu.Lock()
	defer s.mu.Unlock()
	maps.DeleteFunc(s.assisted, func(slot Slot, _ bool) bool { return slot.Player == id })
	maps.DeleteFunc(s.unsaved, func(slot Slot, _ *Game) bool { return slot.Player == id })
}

// RefreshAssists learns of help that a player has had on another node.
func (s *Service) RefreshAssists(ctx context.Context, id player.ID) error {
	slots, err := s.Store.AssistsOf(ctx, id)
	s.mu.Lock()
	defer s.mu.Unlock()
	for _, slot := range slots {
		s.assisted[slot] = true
	}
	return err
}

// RunsStored returns the number of runs stored since the start.
func (s *Service) RunsStored() int { return int(s.stored.Load()) }

// Backlog returns the number of runs that are waiting for the store.
func (s *Service) Backlog() int {
	s.mu.Lock()
	defer s.mu.Unlock()
	return len(s.outbox)
}

// Best returns a player's best run on a level by the game's usual metric: from
// the main board if there is one there, otherwise from the assisted board.
func (s *Service) Best(id player.ID, level levels.Info) (leaderboard.Entry, bool) {
	if entry, ok := s.Boards.Standing(MainBoard(level), id); ok {
		return entry, true
	}
	board := MainBoard(level)
	board.Assisted = true
	return s.Boards.Standing(board, id)
}

// Moves returns the moves of a stored run.
func (s *Service) Moves(ctx context.Context, id leaderboard.RunID) (games.Log, error) {
	return s.Store.RunLog(ctx, id)
}

// MainBoard is a level's unassisted board by its game's usual metric.
func MainBoard(level levels.Info) leaderboard.Board {
	return leaderboard.Board{Level: level.Key, By: level.Game.Metrics[0]}
}
