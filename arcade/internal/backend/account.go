package backend

import (
	"context"
	"errors"
	"fmt"

	"ssh-arcade/arcade/internal/player"
	"ssh-arcade/arcade/internal/quota"
)

// ErrDeleted ends the sessions of a player who has been deleted.
var ErrDeleted = errors.New("your player has been deleted")

// MakeKey is the command that gives a guest an SSH key.
const MakeKey = "ssh-keygen -t ed25519"

// Admit refuses a new player from an address that has had too many stored. Otherwise the
// address pays for this one if it is stored. Asking first means that no win is refused later.
func (c *Client) Admit() error {
	if !c.session.Visit.IsNew() || c.isAdmin() {
		return nil
	}
	if err := c.allowance.MayAddPlayer(); err != nil {
		return fmt.Errorf("%w. A key that has played here still works, and so does: %s -t return CODE", err, c.s.SSHLine)
	}
	c.session.Visit.OnStored(c.allowance.AddedPlayer)
	return nil
}

// Rename changes the player's name, within its quota.
func (c *Client) Rename(ctx context.Context, name string) error {
	if err := c.allowance.Spend(quota.Account); err != nil {
		return err
	}
	return c.session.Visit.Rename(ctx, name)
}

// ChangePrefs changes the settings at once, for all of the player's connections.
func (c *Client) ChangePrefs(change func(*player.Prefs)) { c.session.Visit.ChangePrefs(change) }

// SavePrefs makes the settings last.
func (c *Client) SavePrefs(ctx context.Context) error { return c.session.Visit.SavePrefs(ctx) }

func (c *Client) prepareCode(ctx context.Context) error {
	if err := c.allowance.Spend(quota.NewCode); err != nil {
		return err
	}
	return c.visitor.StorePositions(ctx)
}

// NewLink makes a link code, within the player's quota.
func (c *Client) NewLink(ctx context.Context) (string, error) {
	if err := c.prepareCode(ctx); err != nil {
		return "", err
	}
	return c.session.Visit.NewLink(ctx)
}

// NewReturnCode makes a guest's return code, within its quota.
func (c *Client) NewReturnCode(ctx context.Context) (string, error) {
	if err := c.prepareCode(ctx); err != nil {
		return "", err
	}
	return c.session.Visit.NewReturnCode(ctx)
}

// Return makes this the connection of the guest who has a return code. It comes before any screens.
func (c *Client) Return(ctx context.Context, code string) error {
	if err := c.session.Visit.Return(ctx, code, c.allowance.Guesses()); err != nil {
		return err
	}
	c.visitor.Leave()
	c.visitor = c.s.Play.Visitor(c.allowance, c.share)
	return nil
}

// Redeem joins the player with the maker of a link code or a return code, within the quota of wrong ones.
func (c *Client) Redeem(ctx context.Context, code string) error {
	if err := c.visitor.StorePositions(ctx); err != nil {
		return err
	}
	if err := c.session.Visit.Redeem(ctx, code, c.allowance.Guesses()); err != nil {
		return err
	}
	// A second attempt at a daily has just become an assisted one, and two ratings have become one.
	ctx = context.WithoutCancel(ctx)
	return errors.Join(c.s.Boards.Reload(ctx, c.Me().ID), c.s.Seasons.Reload(ctx, c.Me().ID))
}

// DeleteMe removes the player with its runs, drafts and published levels, and ends its sessions.
func (c *Client) DeleteMe(ctx context.Context) error {
	if err := c.allowance.Spend(quota.Account); err != nil {
		return err
	}
	return c.deletePlayer(ctx, c.Me().ID)
}

func (c *Client) deletePlayer(ctx context.Context, id player.ID) error {
	ctx = context.WithoutCancel(ctx) // the session that asked may be one of those ended
	if err := c.s.Players.Delete(ctx, id); err != nil {
		return err
	}
	return errors.Join(c.s.Workshop.Reload(ctx), c.s.Bans.Reload(ctx))
}
