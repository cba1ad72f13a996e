package export

import (
	"cmp"
	"context"

	"ssh-arcade/arcade/internal/play"
	"ssh-arcade/arcade/internal/player"
	"ssh-arcade/games"
	"ssh-arcade/levels"
)

type bookmarkJSON struct {
	positionJSON
	Number int `json:"number"`
}

func (s Source) bookmarks(ctx context.Context, id player.ID, emit func(any) error) error {
	keys, err := s.Store.PositionsOf(ctx, id)
	for i := 0; err == nil && i < len(keys); i++ {
		var items []bookmarkJSON
		items, err = s.bookmarksOn(ctx, id, keys[i], len(keys))
		for j := 0; err == nil && j < len(items); j++ {
			err = emit(items[j])
		}
	}
	return err
}

func (s Source) bookmarksOn(ctx context.Context, id player.ID, key levels.Key, keys int) ([]bookmarkJSON, error) {
	saved, err := s.Store.Position(ctx, play.Slot{Player: id, Level: key})
	if err := cmp.Or(err, s.hold(keys, saved.Checkpoints.Len()*games.MoveBytes/3+saved.Size())); err != nil {
		return nil, err
	}
	bookmarks, err := saved.Bookmarks()
	items := make([]bookmarkJSON, len(bookmarks))
	for i := 0; err == nil && i < len(items); i++ {
		items[i].Number = bookmarks[i].Number
		items[i].positionJSON, err = s.position(key, bookmarks[i].Moves.Pack())
	}
	return items, err
}
