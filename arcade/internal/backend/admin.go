package backend

import (
	"context"
	"errors"
	"fmt"

	"ssh-arcade/arcade/internal/ban"
	"ssh-arcade/arcade/internal/player"
	"ssh-arcade/arcade/internal/roster"
	"ssh-arcade/arcade/internal/takeout"
	"ssh-arcade/leaderboard"
	"ssh-arcade/levels"
)

// Store is what the back end needs of the store itself.
type Store interface {
	takeout.Store
	VoidRun(ctx context.Context, id player.ID, run leaderboard.RunID) error
	VoidRuns(ctx context.Context, id player.ID, level levels.Key) (int, error)
	// Kick and Announce pass an order on to any other nodes.
	Kick(ctx context.Context, id player.ID, reason string) error
	Announce(ctx context.Context, line string) error
}

// Kicked is what a kicked player is told.
func Kicked(reason string) error {
	if reason == "" {
		return errors.New("an admin has disconnected you")
	}
	return errors.New("an admin has disconnected you: " + reason)
}

// Kick ends a player's sessions on every node.
func (b *Backend) Kick(ctx context.Context, id player.ID, reason string) error {
	b.Sessions.EndPlayer(id, Kicked(reason))
	return onlyHere(b.Store.Kick(context.WithoutCancel(ctx), id, reason))
}

// Proclaim shows a line on every screen of every node.
func (b *Backend) Proclaim(ctx context.Context, line string) error {
	b.Sessions.Announce(line)
	return onlyHere(b.Store.Announce(ctx, line))
}

func onlyHere(err error) error {
	if err != nil {
		return fmt.Errorf("done on this node, but the others were not told: %w", err)
	}
	return nil
}

// Announcement returns the line that every screen shows, if there is one.
func (b *Backend) Announcement() string { return b.Sessions.Announcement() }

// Banned returns the ban on a session, or nil. None holds for an admin's key.
func (b *Backend) Banned(s *roster.Session) error {
	if b.Admins[s.Key] {
		return nil
	}
	return b.Bans.Check(s.Key, s.Address)
}

// Ban adds bans, and ends the sessions that they cover.
func (b *Backend) Ban(ctx context.Context, bans []ban.Ban) error {
	err := b.Bans.Change(ctx, nil, bans)
	b.Sessions.End(b.Banned)
	return err
}

// ReloadBans enforces the bans that another node has added.
func (b *Backend) ReloadBans(ctx context.Context) error {
	if err := b.Bans.Reload(ctx); err != nil {
		return err
	}
	b.Sessions.End(b.Banned)
	return nil
}

// Void takes a run off the boards. The player's next best takes its place.
func (b *Backend) Void(ctx context.Context, run leaderboard.Run) error {
	if err := b.Store.VoidRun(ctx, run.Player, run.ID); err != nil {
		return fmt.Errorf("the arcade cannot save just now: %w", err)
	}
	return b.Boards.Reload(context.WithoutCancel(ctx), run.Player)
}

// VoidAll takes all of a player's runs on a level off the boards, and counts them.
func (b *Backend) VoidAll(ctx context.Context, id player.ID, level levels.Key) (int, error) {
	voided, err := b.Store.VoidRuns(ctx, id, level)
	if err != nil {
		return 0, fmt.Errorf("the arcade cannot save just now: %w", err)
	}
	return voided, b.Boards.Reload(context.WithoutCancel(ctx), id)
}
