package backend

import (
	"context"
	"errors"
	"io"

	"ssh-arcade/arcade/internal/export"
	"ssh-arcade/arcade/internal/fairplay"
	"ssh-arcade/arcade/internal/quota"
	"ssh-arcade/levels"
)

// Export writes all that is kept of the player, within its quota.
func (c *Client) Export(ctx context.Context, to io.Writer) error {
	if err := c.allowance.Spend(quota.Account); err != nil {
		return err
	}
	source := export.Source{Store: c.s.Store, Workshop: c.s.Workshop, Memory: c.share.Hold()}
	defer source.Memory.Release()
	packs, count := append(c.unofferedPacks(), c.packsAndDailies()...), 0 // runs on a hidden level keep its name
	for _, pack := range packs {
		count += len(pack.Levels)
	}
	if err := source.Memory.Set(count * export.LevelBytes); err != nil {
		return err
	}
	source.Levels = make(map[levels.Key]levels.ID, count)
	for _, pack := range packs {
		for _, level := range pack.Levels {
			source.Levels[level.Key] = level.ID
		}
	}
	sealed := map[levels.Key]bool{}
	source.Sealed = func(key levels.Key) (is bool, err error) {
		is, known := sealed[key]
		if !known {
			is, err = c.givesAway(ctx, key, source.Levels[key])
			sealed[key] = is || err != nil
		}
		return is, err
	}
	return source.Write(ctx, c.share.Paced(ctx, to), c.s.Players.Record(c.Me().ID))
}

// givesAway reports whether the player's moves on a level are those of a sealed one. The ID is zero if no pack has it.
func (c *Client) givesAway(ctx context.Context, key levels.Key, id levels.ID) (sealed bool, err error) {
	level, gone := levels.Level{}, export.ErrNoBoard
	if id != (levels.ID{}) {
		level, gone = c.load(ctx, id)
	}
	if gone != nil {
		board, err := c.s.Store.WonBoard(ctx, key)
		if errors.Is(err, export.ErrNoBoard) {
			return c.s.Referee.Sealed(key), nil
		}
		if err != nil {
			return false, err
		}
		level = levels.Describe(id, "", "", board)
	}
	err = c.share.Work(ctx, func() { sealed = !c.terms(level).Allows(fairplay.OwnMoves) })
	return sealed, err
}
