package backend

import (
	"context"
	"fmt"
	"slices"
	"strings"

	"ssh-arcade/arcade/internal/player"
	"ssh-arcade/leaderboard/ladder"
)

// LadderNames returns one for each game's rushes, and then that of races.
func (c *Client) LadderNames() (names []string) {
	for _, game := range c.s.Games {
		names = append(names, game.Name)
	}
	return append(names, ladder.Race)
}

// Season returns the one that is being played.
func (c *Client) Season() ladder.Season { return c.s.Seasons.Current() }

// Seasons returns those that have been played and the current one, oldest first.
func (c *Client) Seasons() []ladder.Season {
	seasons := append(c.s.Seasons.Seasons(), c.Season())
	slices.Sort(seasons)
	return slices.Compact(seasons)
}

// SeasonClosed reports whether a season's ladders are final.
func (c *Client) SeasonClosed(season ladder.Season) bool { return c.s.Seasons.Closed(season) }

// CheckLadder says why there is no such ladder, or returns nil.
func (c *Client) CheckLadder(key ladder.Key) error {
	switch names := c.LadderNames(); {
	case !slices.Contains(names, key.Name):
		return fmt.Errorf("there is no ladder %q; try %s", key.Name, strings.Join(names, ", "))
	case key.Season > c.Season():
		return fmt.Errorf("the season %s has not begun; this one is %s", key.Season, c.Season())
	default:
		return nil
	}
}

// Ladder returns up to limit places of a ladder, after skipping the best few, and how many there are in all.
func (c *Client) Ladder(key ladder.Key, skip, limit int) ([]ladder.Place, int) {
	return c.s.Seasons.Top(key, skip, limit)
}

// PlaceOn returns the player's place on a ladder, and how many rows stand above it.
func (c *Client) PlaceOn(key ladder.Key) (place ladder.Place, row int, placed bool) {
	return c.s.Seasons.Place(key, c.Me().ID)
}

// LadderPlace returns the player's place on one of this season's ladders.
func (c *Client) LadderPlace(name string) (ladder.Place, bool) {
	place, _, placed := c.PlaceOn(ladder.Key{Name: name, Season: c.Season()})
	return place, placed
}

// BestRush returns the player's best score ever in a game.
func (c *Client) BestRush(game string) int { return c.s.Seasons.Career(c.Me().ID, game).Best }

// RatingChange returns what a recent race did to a player's rating, once that is stored.
func (c *Client) RatingChange(race string, id player.ID) (ladder.Change, bool) {
	return c.s.Seasons.Change(race, c.Player(id).ID)
}

// LaddersChanged returns a channel that is closed at the next change to any ladder.
func (c *Client) LaddersChanged() <-chan struct{} { return c.s.Seasons.Changed() }

// Rushes returns a player's stored rushes, voided ones too, latest first.
func (a *Admin) Rushes(ctx context.Context, id player.ID) ([]ladder.Rush, error) {
	rushes, err := a.s.Store.RushesOf(ctx, id)
	slices.SortFunc(rushes, func(x, y ladder.Rush) int { return y.Start.Compare(x.Start) })
	return rushes, err
}

// InhumanRushes returns the latest rushes that count although no person could have played them.
func (a *Admin) InhumanRushes(ctx context.Context, limit int) ([]ladder.Rush, error) {
	return a.s.Store.InhumanRushes(ctx, limit)
}

// VoidRush takes a rush off its player's profile, and off the ladder unless its season has closed.
func (a *Admin) VoidRush(ctx context.Context, id int64) (ladder.Rush, error) {
	return a.s.Seasons.Void(ctx, id)
}

// VoidRushes is VoidRush for all of a player's, which it counts.
func (a *Admin) VoidRushes(ctx context.Context, id player.ID) (int, error) {
	voided, err := a.s.Store.VoidRushes(ctx, id)
	if err != nil {
		return 0, fmt.Errorf("the arcade cannot save just now: %w", err)
	}
	return voided, a.s.Seasons.Reload(context.WithoutCancel(ctx), id)
}
