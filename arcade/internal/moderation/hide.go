package moderation

import (
	"context"
	"errors"
	"fmt"
	"time"

	"ssh-arcade/arcade/internal/ban"
	"ssh-arcade/arcade/internal/player"
)

// Hide keeps a player and its levels out of sight until Unhide. Nothing of theirs leaves the store.
func (s *Service) Hide(ctx context.Context, id player.ID) error {
	return s.config.Players.SetHidden(ctx, id, true)
}

// Unhide puts a player back, even one that a ban hides. The ban stays.
func (s *Service) Unhide(ctx context.Context, id player.ID) error {
	if err := s.config.Players.SetHidden(ctx, id, false); err != nil {
		return err
	}
	var (
		showing []ban.Ban
		err     error
	)
	for _, b := range s.config.Bans.Current() {
		if b.Hides != 0 && s.config.Players.Get(b.Hides).ID == id {
			b.Hides = 0
			showing = append(showing, b)
		}
	}
	if len(showing) > 0 {
		err = s.config.Bans.Change(ctx, nil, showing)
	}
	return errors.Join(err, s.FollowBans(ctx))
}

// FollowBans hides the players that the bans in force name, and shows those whose bans are over.
func (s *Service) FollowBans(ctx context.Context) error {
	var (
		hidden []player.ID
		next   *time.Time
	)
	s.readingBans.Lock()
	for _, b := range s.config.Bans.Current() {
		if b.Hides == 0 {
			continue
		}
		hidden = append(hidden, b.Hides)
		if !b.Until.IsZero() && (next == nil || b.Until.Before(*next)) {
			next = &b.Until
		}
	}
	s.nextExpiry.Store(next)
	s.config.Players.HideBanned(hidden)
	s.readingBans.Unlock()
	return s.restoreRuns(context.WithoutCancel(ctx))
}

// FollowExpiry is FollowBans if a ban has just run out. Otherwise it costs next to nothing.
func (s *Service) FollowExpiry(ctx context.Context) error {
	if next := s.nextExpiry.Load(); next == nil || s.config.Now().Before(*next) {
		return nil
	}
	return s.FollowBans(ctx)
}

// hiddenOrShown does what needs no store. The directory then has the lists and the lobby made again.
func (s *Service) hiddenOrShown(id player.ID) {
	if s.config.Players.Hidden(id) {
		s.config.Boards.Drop(id)
	} else {
		s.shown.Store(id, true)
	}
	s.config.Ladders.Review(id)
}

// restoreRuns leaves what it cannot read for the next time.
func (s *Service) restoreRuns(ctx context.Context) error {
	for id := range s.shown.Range {
		s.shown.Delete(id)
		if err := s.config.Boards.Reload(ctx, id.(player.ID)); err != nil {
			s.shown.Store(id, true)
			return fmt.Errorf("put a player back on the boards: %w", err)
		}
	}
	return nil
}
