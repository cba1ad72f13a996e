// Package rush runs rushes: three minutes of fresh levels, each a little harder.
package rush

import (
	"context"
	"fmt"
	"maps"
	"slices"
	"sync"
	"sync/atomic"
	"time"

	"ssh-arcade/arcade/internal/fairplay"
	"ssh-arcade/arcade/internal/outbox"
	"ssh-arcade/arcade/internal/player"
	"ssh-arcade/arcade/internal/quota"
	"ssh-arcade/arcade/internal/season"
	"ssh-arcade/leaderboard/ladder"
	"ssh-arcade/levels"
)

// Config is what a Service works with.
type Config struct {
	Now func() time.Time
	// Make makes a level that nobody can foresee. After an error it is asked again.
	Make func(ctx context.Context, game *levels.Game, stage int) (levels.Solved, error)
	// Record queues a rush that counts. It must not block.
	Record func(ladder.Rush) (*outbox.Ticket, error)
}

// Service holds the rushes that are under way on this node. It is safe for concurrent use.
type Service struct {
	config Config
	// making lets one level be made at a time, so that rushes take only one place in the search pool's queue.
	making   chan struct{}
	stopping atomic.Bool

	mu      sync.Mutex
	running map[player.ID]*Rush
	seals   map[*Rush]fairplay.Seal
	listed  []fairplay.Seal // nil after a change of seals
}

// New returns a service with no rushes.
func New(config Config) *Service {
	return &Service{
		config: config, making: make(chan struct{}, 1),
		running: map[player.ID]*Rush{}, seals: map[*Rush]fairplay.Seal{},
	}
}

// Start begins a rush, which counts from now on. It ends any other of the player's, since that
// may be on a line that has died. Levels are made under ctx, and the caller has to Close the rush.
func (s *Service) Start(
	ctx context.Context, who quota.Allowance, share *quota.Share, game *levels.Game,
) (*Rush, error) {
	if game.Rush == nil {
		return nil, fmt.Errorf("%s has no rush", game.Name)
	}
	r := &Rush{service: s, game: game, memory: share.Hold(), ready: make(chan made, ahead)}
	if err := charge(who, r.memory); err != nil {
		r.memory.Release()
		return nil, err
	}
	r.player, r.start = who.Visit.Retain(), s.config.Now()
	r.waitingSince = r.start
	ctx, r.stopSupply = context.WithCancel(ctx)
	s.mu.Lock()
	earlier := s.running[r.player]
	s.running[r.player] = r
	s.mu.Unlock()
	if earlier != nil {
		earlier.stop(Replaced)
	}
	go r.supply(ctx, who)
	return r, nil
}

func charge(who quota.Allowance, memory *quota.Hold) error {
	if err := memory.Set(playBytes); err != nil {
		return err
	}
	if err := who.Spend(quota.Rush); err != nil {
		return err
	}
	return who.Store(season.RushBytes)
}

// Stopping says that the server, and not their players, is ending the rushes from now on.
func (s *Service) Stopping() { s.stopping.Store(true) }

// SealOf finds none, since a rush's level has no boards and is played nowhere else.
func (*Service) SealOf(levels.Key) (fairplay.Seal, bool) { return fairplay.Seal{}, false }

// OpenSeals returns those of the levels in play, which callers must not change. Nobody
// has seen the levels to come, and those that have gone can score no more.
func (s *Service) OpenSeals() []fairplay.Seal {
	s.mu.Lock()
	defer s.mu.Unlock()
	if s.listed == nil {
		s.listed = slices.Collect(maps.Values(s.seals))
	}
	return s.listed
}

func (s *Service) seal(r *Rush, level levels.Level, closes time.Time) {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.seals[r] = fairplay.Seal{Level: level, Name: "a rush", Until: "that is over", Closes: closes, Exact: true}
	s.listed = nil
}

func (s *Service) remove(r *Rush) {
	s.mu.Lock()
	defer s.mu.Unlock()
	delete(s.seals, r)
	s.listed = nil
	if s.running[r.player] == r {
		delete(s.running, r.player)
	}
}
