package contest

import (
	"context"
	"fmt"
	"log/slog"
	"maps"
	"slices"
	"sync"
	"sync/atomic"
	"time"

	"ssh-arcade/arcade/internal/fairplay"
	"ssh-arcade/arcade/internal/host"
	"ssh-arcade/arcade/internal/live"
	"ssh-arcade/leaderboard"
	"ssh-arcade/levels"
)

// Store keeps contests.
type Store interface {
	// Contests returns them all, by their start.
	Contests(ctx context.Context) ([]Stored, error)
	ContestLevels(ctx context.Context, id ID) ([]StoredLevel, error)
	// AddContest may return ErrTaken.
	AddContest(ctx context.Context, contest Stored, list []StoredLevel) error
	// ExtendContest returns ErrOver if it is final or gone.
	ExtendContest(ctx context.Context, id ID, by time.Duration) error
	// FinishContest makes it final unless its end has moved, and reports whether this call did that.
	FinishContest(ctx context.Context, id ID, ends time.Time) (bool, error)
	// DeleteContest returns ErrOver if it is final, unless told to delete it even so.
	DeleteContest(ctx context.Context, id ID, evenFinal bool) error
}

// Config is what a Service works with.
type Config struct {
	Store  Store
	Boards *leaderboard.Leaderboard
	// Lend replaces the contests' packs in the catalog.
	Lend func(context.Context, []host.Listing) error
	// Settle waits for the runs that were won just now, and reports whether they are all stored.
	Settle func(context.Context) bool
	// Finished is told once of each contest, on the node that has made it final.
	Finished func(Contest)
	Now      func() time.Time
	Log      *slog.Logger
}

// Service is safe for concurrent use.
type Service struct {
	config Config
	list   live.Latest[[]Contest]
	seals  live.Latest[[]fairplay.Seal]

	changing sync.Mutex // held from a reading of the store until all follows it
	stored   []Stored
	loaded   map[ID]*loaded
}

// loaded is what is held of a contest besides its row.
type loaded struct {
	levels []levels.Level
	infos  []levels.Info
	// started stays set if the clock is put back.
	started bool
	// rankedUntil is the end that its standings were last defined with.
	rankedUntil time.Time
	// opened lifts the seal, also in games that are under way.
	opened atomic.Bool
}

// Open loads the contests.
func Open(ctx context.Context, config Config) (*Service, error) {
	s := &Service{config: config, loaded: map[ID]*loaded{}}
	return s, s.Reload(ctx)
}

// All returns the contests by their start. The list is shared and must not be changed.
func (s *Service) All() []Contest { return s.list.Get() }

// Get returns the contest with a name.
func (s *Service) Get(name string) (Contest, bool) {
	for _, c := range s.All() {
		if c.Name == name {
			return c, true
		}
	}
	return Contest{}, false
}

// Changed returns a channel that is closed when a contest comes, goes, starts, ends or is extended.
func (s *Service) Changed() <-chan struct{} { return s.list.Changed() }

// Reload reads the contests again.
func (s *Service) Reload(ctx context.Context) error {
	s.changing.Lock()
	defer s.changing.Unlock()
	stored, err := s.config.Store.Contests(ctx)
	if err != nil {
		return fmt.Errorf("load the contests: %w", err)
	}
	for _, c := range stored {
		if err := s.load(ctx, c); err != nil {
			return fmt.Errorf("load the contest %s: %w", c.Name, err)
		}
	}
	s.stored = stored
	maps.DeleteFunc(s.loaded, func(id ID, _ *loaded) bool {
		gone := !slices.ContainsFunc(stored, func(c Stored) bool { return c.ID == id })
		if gone {
			s.config.Boards.Undefine(Contest{ID: id}.Standings())
		}
		return gone
	})
	return s.publish(ctx)
}

func (s *Service) load(ctx context.Context, c Stored) error {
	if s.loaded[c.ID] != nil {
		return nil
	}
	list, err := s.config.Store.ContestLevels(ctx, c.ID)
	if err != nil {
		return err
	}
	l := &loaded{}
	for i, stored := range list {
		level := c.Describe(i+1, stored)
		l.levels, l.infos = append(l.levels, level), append(l.infos, level.Info)
	}
	s.loaded[c.ID] = l
	return nil
}
