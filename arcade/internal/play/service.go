// Package play runs attempts: it keeps their clocks, saves and resumes their
// positions, and hands their wins to the leaderboard. It writes through the
// outbox, so nothing on the path of a key waits for the store.
package play

import (
	"context"
	"errors"
	"log/slog"
	"sync"
	"sync/atomic"
	"time"

	"ssh-arcade/arcade/internal/cache"
	"ssh-arcade/arcade/internal/fairplay"
	"ssh-arcade/arcade/internal/outbox"
	"ssh-arcade/arcade/internal/player"
	"ssh-arcade/games"
	"ssh-arcade/leaderboard"
	"ssh-arcade/levels"
)

const (
	// MaxMoves is the length of the longest run that the server takes.
	MaxMoves = 100_000
	// sharedLogBytes is room for the longest run that can have been stored.
	sharedLogBytes = 10 << 20
)

// ErrNoMoves is for a run that was stored without its moves.
var ErrNoMoves = errors.New("that run bettered none of its player's, so its moves were not kept")

// Slot is a player and a level: where a position, or a one-time attempt, is kept.
type Slot struct {
	Player player.ID  `json:"player"`
	Level  levels.Key `json:"level"`
}

// Store keeps what attempts leave behind besides runs.
type Store interface {
	Position(ctx context.Context, slot Slot) (games.Saved, error)
	SavePositions(ctx context.Context, positions map[Slot]games.Saved) error
	// ClaimAttempt uses up a one-time attempt, and reports whether this claim has it.
	ClaimAttempt(ctx context.Context, claim Claim, at time.Time) (bool, error)
	// ReturnAttempt gives an attempt back, if this claim has it.
	ReturnAttempt(ctx context.Context, claim Claim) error
	Attempted(ctx context.Context, slot Slot) (bool, error)
	// RunLog may return ErrNoMoves.
	RunLog(ctx context.Context, id leaderboard.RunID) (games.Packed, error)
}

// Config is what a Service works with.
type Config struct {
	Store   Store
	Outbox  *outbox.Outbox
	Boards  *leaderboard.Leaderboard
	Players *player.Directory
	Referee *fairplay.Referee
	Now     func() time.Time
	Log     *slog.Logger
	// RecordSet is told of each stored run that takes first place on a main board
	// outright, and of the other players who held it. It must not block.
	RecordSet func(level levels.ID, run leaderboard.Run, beaten []player.ID)
	// Bettered is told of every other stored run that betters its player's on a main board. It must not block.
	Bettered func(level levels.ID, run leaderboard.Run)
}

// Service is shared by all connections.
type Service struct {
	Config
	runs      *outbox.Queue[queuedRun]
	returns   *outbox.Queue[Claim]
	positions *outbox.Latest[Slot, func() games.Saved]
	logs      *cache.Cache[leaderboard.RunID, games.Log]
	stored    atomic.Int64
	stopping  atomic.Bool

	mu    sync.Mutex
	saves map[player.ID]*saves
}

// New returns a service that stores through an outbox.
func New(config Config) *Service {
	s := &Service{Config: config, saves: map[player.ID]*saves{}}
	s.runs = outbox.NewQueue(config.Outbox, "run", s.storeRun)
	s.returns = outbox.NewQueue(config.Outbox, "returned-attempt", config.Store.ReturnAttempt)
	s.positions = outbox.NewLatest(config.Outbox, s.storePositions)
	s.logs = cache.New[leaderboard.RunID](sharedLogBytes, func(log games.Log) int { return len(log) * games.MoveBytes })
	return s
}

// Stopping says that the server, and not their players, is ending the games from now on.
func (s *Service) Stopping() { s.stopping.Store(true) }

// Forget drops what is held of a deleted player, and what was on its way to the store.
func (s *Service) Forget(id player.ID) {
	for slot := range s.positions.Of(id) {
		s.positions.Drop(slot)
	}
	s.logs.Clear()
}

// RunsStored returns the number of runs stored since the start.
func (s *Service) RunsStored() int { return int(s.stored.Load()) }

// Backlog returns the number of runs that are waiting for the store.
func (s *Service) Backlog() int { return s.runs.Len() }

// Moves returns the moves of a stored run, with the times of their steps. Its
// viewers share them, so they must not be changed.
func (s *Service) Moves(ctx context.Context, run leaderboard.Run) (games.Log, error) {
	return s.logs.Load(run.ID, func() (games.Log, error) {
		packed, err := s.Store.RunLog(ctx, run.ID)
		if err != nil {
			return nil, err
		}
		log, err := packed.Unpack()
		if run.Game.StepTime > 0 {
			log = log.Paced(run.Game.StepTime)
		}
		return log, err
	})
}

// Route returns the moves of a stored run in LURD notation.
func (s *Service) Route(ctx context.Context, id leaderboard.RunID) (string, error) {
	packed, err := s.Store.RunLog(ctx, id)
	if err != nil {
		return "", err
	}
	return packed.Route()
}
