package backend

import (
	"cmp"
	"context"
	"errors"
	"math/rand/v2"

	"ssh-arcade/arcade/internal/daily"
	"ssh-arcade/arcade/internal/fairplay"
	"ssh-arcade/arcade/internal/workshop"
	"ssh-arcade/games"
	"ssh-arcade/levels"
)

// maxSeed keeps the name of a random level short enough to pass on.
const maxSeed = 999_999

var errDraft = errors.New("a draft has no board until it is published")

// RandomLevel draws a level of an endless pack.
func RandomLevel(pack string) levels.ID { return levels.ID{Pack: pack, Number: 1 + rand.IntN(maxSeed)} }

// Games returns the arcade's games, in the order that it shows them.
func (c *Client) Games() []*levels.Game { return c.s.Games }

// Info describes a level. It works even if the level's file has changed.
func (c *Client) Info(ctx context.Context, id levels.ID) (info levels.Info, err error) {
	switch _, isDaily := daily.GameOf(id.Pack); {
	case isDaily:
		level, err := c.s.Daily.Load(ctx, id)
		return level.Info, err
	case id.Pack == workshop.CommunityPack:
		return c.communityInfo(id.Number)
	case id.Pack == workshop.DraftPack:
		return levels.Info{}, errDraft
	default:
		ended := c.share.Work(ctx, func() { info, err = c.s.Catalog.Info(id) })
		return info, cmp.Or(ended, err)
	}
}

// load returns a level with its board, which its players share.
func (c *Client) load(ctx context.Context, id levels.ID) (level levels.Level, err error) {
	read := func() (games.Level, error) { return level.Board, nil }
	switch _, isDaily := daily.GameOf(id.Pack); {
	case isDaily:
		return c.s.Daily.Load(ctx, id)
	case id.Pack == workshop.DraftPack:
		return level, errDraft
	case id.Pack == workshop.CommunityPack:
		level.Info, err = c.communityInfo(id.Number)
		read = func() (games.Level, error) {
			stored, err := c.s.Workshop.Load(ctx, id.Number)
			return stored.Board, err
		}
	default:
		// This makes a random level, and notices if a host's file has changed.
		ended := c.share.Work(ctx, func() { level, err = c.s.Catalog.Load(id) })
		err = cmp.Or(ended, err)
	}
	if err == nil {
		level.Board, err = c.backend.boards.Load(level.Key, read)
	}
	return level, err
}

func (c *Client) terms(level levels.Level) fairplay.Terms {
	return c.s.Referee.Terms(c.allowance, level)
}

// Preview returns a level for a list. A hidden one is veiled until the player has won it.
func (c *Client) Preview(ctx context.Context, id levels.ID) (levels.Level, error) {
	level, err := c.load(ctx, id)
	if err != nil {
		return level, err
	}
	_, endless := levels.EndlessPack(id.Pack)
	if _, won := c.Best(level.Info); level.Game.Hidden && (endless || !won) || !c.terms(level).Allows(fairplay.Board) {
		return level.Veiled(), nil
	}
	return level, nil
}

// Show returns a level to be printed. The player's own need not be listed.
func (c *Client) Show(ctx context.Context, id levels.ID) (levels.Level, error) {
	if p, own := c.Publication(id); own {
		return c.printable(c.s.Workshop.WithBoard(ctx, p.Info))
	}
	return c.printable(c.load(ctx, id))
}

// printable passes on a level that has been loaded, if the player may have its board.
func (c *Client) printable(level levels.Level, err error) (levels.Level, error) {
	if err == nil {
		err = c.terms(level).Use(fairplay.Board)
	}
	if err != nil {
		return levels.Level{}, err
	}
	return level, nil
}

// Par returns the fewest moves that win a level, or zero if that is not known.
func (c *Client) Par(level levels.Info) int { return c.s.Pars.Of(level) }

// ParProved reports whether a level has a Par that no route can beat.
func (c *Client) ParProved(level levels.Info) bool { return c.s.Pars.Proved(level) }
