// Package moderation keeps who may come in and publish, and carries a player's
// being hidden into the boards, the ladders and the lobby.
package moderation

import (
	"context"
	"errors"
	"fmt"
	"sync"
	"sync/atomic"
	"time"

	"ssh-arcade/arcade/internal/ban"
	"ssh-arcade/arcade/internal/keyfile"
	"ssh-arcade/arcade/internal/player"
	"ssh-arcade/arcade/internal/presence"
	"ssh-arcade/leaderboard"
	"ssh-arcade/leaderboard/ladder"
)

// Store keeps the rules and the invitations, and tells other nodes of each change.
type Store interface {
	Rules(ctx context.Context) (Rules, error)
	SetRule(ctx context.Context, rule Rule, value Value) error
	SetListed(ctx context.Context, keys []keyfile.Key, listed bool) error
	ReleaseName(ctx context.Context, name string) (retired bool, err error)

	Invitations(ctx context.Context) ([]Invitation, error)
	PutInvitation(ctx context.Context, name string, code player.Digest, until time.Time) error
	// EndInvitation and RevokeInvitation may return ErrNoInvitation.
	EndInvitation(ctx context.Context, name string, now time.Time) error
	RevokeInvitation(ctx context.Context, name string) (holders []player.ID, err error)
}

// Config is what a Service works with.
type Config struct {
	Store    Store
	Players  *player.Directory
	Bans     *ban.List
	Boards   *leaderboard.Leaderboard
	Ladders  *ladder.Ladders
	Presence *presence.Hub
	Now      func() time.Time
	// Enforce ends the sessions that the rules no longer let in.
	Enforce func()
}

// Service answers from memory. It is safe for concurrent use.
type Service struct {
	config Config
	rules  atomic.Pointer[Rules]
	// reading keeps an older reading, of the store or of the bans, from being set after a newer one.
	reading, readingBans sync.Mutex
	// nextExpiry is when a ban that hides next runs out, if one will.
	nextExpiry atomic.Pointer[time.Time]
	// shown has the IDs of players whose runs are still to be put back on the boards.
	shown sync.Map
}

// Open loads the rules, and takes hidden players off what has been built without regard to them.
func Open(ctx context.Context, config Config) (*Service, error) {
	s := &Service{config: config}
	if err := config.Players.Moderate(ctx, s.hiddenOrShown); err != nil {
		return nil, err
	}
	config.Boards.HideBy(config.Players.Hidden)
	config.Ladders.HideBy(config.Players.Hidden)
	config.Presence.HideBy(config.Players.Hidden)
	for _, who := range config.Players.Restricted() {
		if who.Hidden {
			s.hiddenOrShown(who.ID)
		}
	}
	return s, errors.Join(s.FollowBans(ctx), s.read(ctx))
}

// Sync reads the rules again and enforces them, after a change on any node.
func (s *Service) Sync(ctx context.Context) error {
	if err := s.read(ctx); err != nil {
		return err
	}
	s.config.Enforce()
	return s.restoreRuns(ctx)
}

func (s *Service) read(ctx context.Context) error {
	s.reading.Lock()
	defer s.reading.Unlock()
	rules, err := s.config.Store.Rules(ctx)
	if err != nil {
		return fmt.Errorf("load the rules: %w", err)
	}
	s.rules.Store(&rules)
	return nil
}

// synced takes the outcome of a write, and has it hold on this node.
func (s *Service) synced(ctx context.Context, written error) error {
	if written != nil {
		return cannotSave(written)
	}
	return s.Sync(context.WithoutCancel(ctx))
}

func cannotSave(err error) error {
	if err == nil || errors.Is(err, ErrNoInvitation) {
		return err
	}
	return fmt.Errorf("the arcade cannot save just now: %w", err)
}

// ReleaseName lets players choose a name that a rename has retired.
func (s *Service) ReleaseName(ctx context.Context, name string) error {
	retired, err := s.config.Store.ReleaseName(ctx, name)
	if err == nil && !retired {
		return fmt.Errorf("no rename has taken %q out of use", name)
	}
	return cannotSave(err)
}
