package search

import (
	"context"
	"crypto/rand"
	"errors"
	"time"

	"ssh-arcade/levels"
)

const generateTime, stageTime = 30 * time.Second, 2 * time.Second

// Fresh makes the level of a seed, plain or of a variant. A race's does not wait behind a long search.
func (p *Pool) Fresh(
	ctx context.Context, game *levels.Game, variant string, size levels.Size, seed [32]byte,
) (made levels.Solved, err error) {
	if game.FreshIsQuick && variant == "" {
		return game.Fresh(ctx, size, seed)
	}
	lane := p.long
	if size != levels.DailySize || game.FreshIsQuick {
		lane = p.quick
	}
	fresh := game.Variant(variant).Fresh
	busy := lane.run(ctx, generateTime, func(ctx context.Context) { made, err = fresh(ctx, size, seed) })
	return made, errors.Join(busy, err)
}

// Stage makes a level for a stage of a rush. Each has a secret seed of its own, which is kept
// nowhere, so that no level says anything of another.
func (p *Pool) Stage(ctx context.Context, game *levels.Game, stage int) (made levels.Solved, err error) {
	var seed [32]byte
	rand.Read(seed[:])
	busy := p.quick.run(ctx, stageTime, func(ctx context.Context) { made, err = game.Rush.Make(ctx, stage, seed) })
	return made, errors.Join(busy, err)
}
