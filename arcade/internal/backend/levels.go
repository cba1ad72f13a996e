package backend

import (
	"context"
	"errors"
	"math/rand/v2"
	"slices"

	"ssh-arcade/arcade/internal/cache"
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

// Load returns a level with its board, which its players share.
func (b *Backend) Load(ctx context.Context, id levels.ID) (levels.Level, error) {
	if _, isDaily := daily.GameOf(id.Pack); isDaily {
		return b.Daily.Load(ctx, id)
	}
	var level levels.Level
	switch id.Pack {
	case workshop.DraftPack:
		_, err := b.Info(ctx, id)
		return level, err
	case workshop.CommunityPack:
		info, err := b.Workshop.Info(id.Number)
		if err != nil {
			return level, err
		}
		level.Info = info
		level.Board, err = b.Loaded.Load(info.Key, func() (games.Level, error) {
			read, err := b.Workshop.Load(ctx, id.Number)
			return read.Board, err
		})
		return level, err
	default:
		read, err := b.Catalog.Load(id) // which notices if a host's file has changed
		if err != nil {
			return level, err
		}
		level.Info = read.Info
		level.Board, err = b.Loaded.Load(read.Key, func() (games.Level, error) { return read.Board, nil })
		return level, err
	}
}

// NewBoardCache returns room for the boards that are being played.
func NewBoardCache() *cache.Cache[levels.Key, games.Level] {
	return cache.New[levels.Key](4<<20, func(board games.Level) int {
		width, height := board.Size()
		return BoardBytes(levels.Info{Width: width, Height: height})
	})
}

// BoardBytes returns about how much memory a level's board takes.
func BoardBytes(level levels.Info) int { return 3*level.Width*level.Height + 500 }

func isRandom(id levels.ID) bool {
	return slices.ContainsFunc(levels.RandomSizes(), func(size levels.RandomSize) bool { return size.Pack == id.Pack })
}

// Next returns the level to offer after a win.
func (b *Backend) Next(id levels.ID) (levels.ID, bool) {
	if isRandom(id) {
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
