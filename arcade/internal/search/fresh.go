package search

import (
	"context"
	"errors"
	"time"

	"ssh-arcade/levels"
)

const generateTime = 30 * time.Second

// Fresh makes the level of a seed, plain or of a variant. A race's does not wait behind a long search.
func (p *Pool) Fresh(
	ctx context.Context, game *levels.Game, variant string, size levels.Size, seed [32]byte,
) (made levels.Solved, err error) {
	if game.FreshIsQuick && variant == "" {
		return game.Fresh(ctx, size, seed)
	}
	lane := p.long
	if size == levels.RaceSize || game.FreshIsQuick {
		lane = p.quick
	}
	fresh := game.Variant(variant).Fresh
	busy := lane.run(ctx, generateTime, func(ctx context.Context) { made, err = fresh(ctx, size, seed) })
	return made, errors.Join(busy, err)
}
