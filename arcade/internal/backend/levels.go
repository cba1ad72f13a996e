package backend

import (
	"context"
	"errors"
	"math/rand/v2"
	"slices"

	"ssh-arcade/arcade/internal/daily"
	"ssh-arcade/arcade/internal/play"
	"ssh-arcade/arcade/internal/workshop"
	"ssh-arcade/games"
	"ssh-arcade/levels"
)

// maxSeed keeps the name of a random maze short enough to pass on.
const maxSeed = 999_999

// RandomLevel draws a maze from one of the packs of levels.RandomSizes.
func RandomLevel(pack string) levels.ID { return levels.ID{Pack: pack, Number: 1 + rand.IntN(maxSeed)} }

// AllPacks returns the catalog's packs, and then the community's unless that is empty.
func (b *Backend) AllPacks() []levels.Pack {
	packs := slices.Clone(b.Catalog.Packs())
	if community := b.Workshop.Community(); len(community.Levels) > 0 {
		packs = append(packs, community)
	}
	return packs
}

// Packs returns the packs that hold levels of a game, with only those levels.
func (b *Backend) Packs(game *games.Rules) []levels.Pack {
	var packs []levels.Pack
	other := func(l levels.Info) bool { return l.Game != game }
	for _, pack := range b.AllPacks() {
		if slices.ContainsFunc(pack.Levels, other) {
			pack.Levels = slices.DeleteFunc(slices.Clone(pack.Levels), other)
		}
		if len(pack.Levels) > 0 {
			packs = append(packs, pack)
		}
	}
	return packs
}

// Info describes a level without reading its board.
func (b *Backend) Info(ctx context.Context, id levels.ID) (levels.Info, error) {
	if _, isDaily := daily.GameOf(id.Pack); isDaily {
		level, err := b.Daily.Load(ctx, id)
		return level.Info, err
	}
	switch id.Pack {
	case workshop.CommunityPack:
		return b.Workshop.Info(id.Number)
	case workshop.DraftPack:
		return levels.Info{}, errors.New("a draft has no board until it is published")
	default:
		return b.Catalog.Info(id)
	}
}

// KnownInfo is Info for callers that cannot wait for a daily to be made.
func (b *Backend) KnownInfo(id levels.ID) (levels.Info, bool) {
	if _, isDaily := daily.GameOf(id.Pack); isDaily {
		level, known := b.Daily.Known(id)
		return level.Info, known
	}
	info, err := b.Info(context.Background(), id)
	return info, err == nil
}

// Load returns a level with its board.
func (b *Backend) Load(ctx context.Context, id levels.ID) (levels.Level, error) {
	if _, isDaily := daily.GameOf(id.Pack); isDaily {
		return b.Daily.Load(ctx, id)
	}
	switch id.Pack {
	case workshop.CommunityPack:
		return b.Workshop.Load(ctx, id.Number)
	case workshop.DraftPack:
		_, err := b.Info(ctx, id)
		return levels.Level{}, err
	default:
		return b.Catalog.Load(id)
	}
}

// Next returns the level to offer after a win.
func (b *Backend) Next(id levels.ID) (levels.ID, bool) {
	if slices.ContainsFunc(levels.RandomSizes(), func(size levels.RandomSize) bool { return size.Pack == id.Pack }) {
		return RandomLevel(id.Pack), true
	}
	return b.Catalog.Next(id)
}

// Finishers counts the players who have won a level, with help or without.
func (b *Backend) Finishers(level levels.Info) int {
	board := play.MainBoard(level)
	unassisted := b.Boards.Size(board)
	board.Assisted = true
	return unassisted + b.Boards.Size(board)
}

// ByPopularity returns levels with the most finishers first.
func (b *Backend) ByPopularity(list []levels.Info) []levels.Info {
	finishers := make(map[levels.Key]int, len(list))
	for _, level := range list {
		finishers[level.Key] = b.Finishers(level)
	}
	return slices.SortedStableFunc(slices.Values(list), func(x, y levels.Info) int { return finishers[y.Key] - finishers[x.Key] })
}
