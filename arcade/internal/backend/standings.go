package backend

import (
	"cmp"
	"context"
	"fmt"

	"ssh-arcade/arcade/internal/player"
	"ssh-arcade/arcade/internal/workshop"
	"ssh-arcade/leaderboard"
	"ssh-arcade/levels"
)

// Standings returns up to limit places of some standings, after skipping the best few.
func (c *Client) Standings(name leaderboard.Name, skip, limit int) leaderboard.Page {
	return c.s.Boards.Standings(name, skip, limit)
}

// Total returns a player's place in some standings, if there is one.
func (c *Client) Total(name leaderboard.Name, id player.ID) (leaderboard.Total, bool) {
	return c.s.Boards.Total(name, id)
}

// RankedPacks returns the catalog's packs, each of which has standings.
func (c *Client) RankedPacks() []levels.Pack { return c.catalogPacks(nil) }

// PackStandings returns the name of a pack's standings, or why it has none.
func (c *Client) PackStandings(ctx context.Context, pack string) (leaderboard.Name, error) {
	name := leaderboard.OfPack(pack)
	_, endless := levels.EndlessPack(pack)
	switch {
	case c.Standings(name, 0, 0).Rule != "":
		return name, nil
	case pack == workshop.DraftPack:
		return "", errDraft
	case endless, pack == workshop.CommunityPack:
		return "", fmt.Errorf("%s has no last level, so it has no standings; try a level, such as %[1]s/1", pack)
	}
	_, err := c.Pack(ctx, pack) // which lists the packs that there are
	return "", cmp.Or(err, fmt.Errorf("%s has no standings", pack))
}
