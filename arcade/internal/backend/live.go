package backend

import (
	"context"
	"errors"
	"fmt"

	"ssh-arcade/arcade/internal/live"
	"ssh-arcade/arcade/internal/play"
	"ssh-arcade/arcade/internal/player"
	"ssh-arcade/arcade/internal/ration"
	"ssh-arcade/levels"
)

// PointsRule is the whole of the overall ranking's rule.
const PointsRule = "Each built-in level and daily gives you 100 × par ÷ moves for your best unassisted run. " +
	"Community, random and host-added levels give nothing."

// JoinRace seats the player in a room.
func (c *Client) JoinRace(wish live.Wish) (*live.Seat, error) {
	if err := c.Allowance.Spend(ration.Race); err != nil {
		return nil, err
	}
	me := c.Me()
	return c.Live.Join(live.Entrant{ID: me.ID, Name: me.Name, Guest: me.Guest, Address: c.Address}, wish)
}

// Watchable returns why a player cannot be watched, or nil.
func (c *Client) Watchable(who player.Player) error {
	switch _, online := c.Live.Find(who.ID); {
	case !online:
		return fmt.Errorf("%s is not here just now", who.Name)
	case who.Prefs.Private:
		return fmt.Errorf("%s has turned spectators off", who.Name)
	}
	return nil
}

// FindWatchable looks a player up by name, for watching.
func (c *Client) FindWatchable(name string) (player.Player, error) {
	who, known := c.Players.Find(name)
	if !known {
		return who, errors.New("nobody has that name; the command who lists the players who are here")
	}
	return who, c.Watchable(who)
}

// Spoils reports whether seeing someone else's moves on a level would be help
// that the player has not had yet. A maze's route is no secret; its time is the test.
func (c *Client) Spoils(level levels.Info, whose player.ID) bool {
	me := c.Me().ID
	if level.Limit > 0 || whose == me || c.Seat.Assisted(level.Key) {
		return false
	}
	_, solved := c.Play.Best(me, level)
	return !solved
}

// AttemptUsed reports whether a player's one attempt at a level is known to be gone.
func (b *Backend) AttemptUsed(ctx context.Context, who player.ID, id levels.ID) bool {
	level, err := b.Info(ctx, id)
	if err != nil {
		return false
	}
	used, err := b.Play.Store.Attempted(ctx, play.Slot{Player: who, Level: level.Key})
	return err == nil && used
}
