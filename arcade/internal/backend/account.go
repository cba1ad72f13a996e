package backend

import (
	"context"
	"errors"
	"fmt"
	"io"

	"ssh-arcade/arcade/internal/player"
	"ssh-arcade/arcade/internal/ration"
	"ssh-arcade/arcade/internal/takeout"
	"ssh-arcade/arcade/internal/workshop"
	"ssh-arcade/levels"
)

// ErrDeleted ends the sessions of a player who has been deleted.
var ErrDeleted = errors.New("your player has been deleted")

// MakeKey is the command that gives a guest an SSH key.
const MakeKey = "ssh-keygen -t ed25519"

// Admit refuses a new player from an address that has had too many stored. Otherwise the
// address pays for this one if it is stored. Asking first means that no win is refused later.
func (c *Client) Admit() error {
	if !c.Visit.IsNew() {
		return nil
	}
	if err := c.Allowance.MayAddPlayer(); err != nil {
		return fmt.Errorf("%w. A key that has played here still works, and so does: %s -t return CODE", err, c.SSHLine)
	}
	c.Visit.OnStored(c.Allowance.AddedPlayer)
	return nil
}

// Rename changes the player's name, within its ration.
func (c *Client) Rename(ctx context.Context, name string) error {
	if err := c.Allowance.Spend(ration.Account); err != nil {
		return err
	}
	return c.Visit.Rename(ctx, name)
}

// NewLink makes a link code, within the player's ration.
func (c *Client) NewLink(ctx context.Context) (string, error) {
	if err := c.Allowance.Spend(ration.NewCode); err != nil {
		return "", err
	}
	return c.Visit.NewLink(ctx)
}

// NewReturnCode makes a guest's return code, within its ration.
func (c *Client) NewReturnCode(ctx context.Context) (string, error) {
	if err := c.Allowance.Spend(ration.NewCode); err != nil {
		return "", err
	}
	return c.Visit.NewReturnCode(ctx)
}

// Return makes this the connection of the guest who has a return code. It comes before any screens.
func (c *Client) Return(ctx context.Context, code string) error {
	if err := c.Visit.Return(ctx, code, c.Allowance.Guesses()); err != nil {
		return err
	}
	c.Seat.Leave()
	c.Seat = c.Play.Seat(c.Allowance, c.Share)
	return nil
}

// Redeem joins the player with the maker of a link code or a return code, within the ration of wrong ones.
func (c *Client) Redeem(ctx context.Context, code string) error {
	if err := c.Visit.Redeem(ctx, code, c.Allowance.Guesses()); err != nil {
		return err
	}
	// A second attempt at a daily has just become an assisted one.
	return c.Boards.Reload(context.WithoutCancel(ctx), c.Me().ID)
}

// Publish publishes a draft, within the player's ration.
func (c *Client) Publish(ctx context.Context, draft workshop.Draft) (levels.ID, error) {
	if err := c.Allowance.Spend(ration.Upload); err != nil {
		return levels.ID{}, err
	}
	return c.Workshop.Publish(ctx, c.Allowance, draft)
}

// Export writes all that is kept of the player, within its ration.
func (c *Client) Export(ctx context.Context, to io.Writer) error {
	if err := c.Allowance.Spend(ration.Account); err != nil {
		return err
	}
	source := takeout.Source{Store: c.Store, Workshop: c.Workshop, Memory: c.Share.Hold()}
	defer source.Memory.Release()
	packs, count := c.Packs(nil), 0
	for _, game := range Games() {
		packs = append(packs, c.Daily.Pack(game))
	}
	for _, pack := range packs {
		count += len(pack.Levels)
	}
	if err := source.Memory.Set(count * takeout.LevelBytes); err != nil {
		return err
	}
	source.Levels = make(map[levels.Key]takeout.Level, count)
	for _, pack := range packs {
		for _, level := range pack.Levels {
			source.Levels[level.Key] = takeout.Level{ID: level.ID, Sealed: c.Sealed(level.ID)}
		}
	}
	return source.Write(ctx, c.Share.Paced(ctx, to), c.Players.Record(c.Me().ID))
}

// DeleteMe is DeletePlayer for the connected player, within its ration.
func (c *Client) DeleteMe(ctx context.Context) error {
	if err := c.Allowance.Spend(ration.Account); err != nil {
		return err
	}
	return c.DeletePlayer(ctx, c.Me().ID)
}

// DeletePlayer removes a player with its runs, drafts and published levels, and ends its sessions.
func (b *Backend) DeletePlayer(ctx context.Context, id player.ID) error {
	ctx = context.WithoutCancel(ctx) // the session that asked may be one of those ended
	if err := b.Players.Delete(ctx, id); err != nil {
		return err
	}
	return errors.Join(b.Workshop.Reload(ctx), b.Bans.Reload(ctx))
}
