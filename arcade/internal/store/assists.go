package store

import (
	"context"
	"database/sql"

	"ssh-arcade/arcade/internal/fairplay"
	"ssh-arcade/arcade/internal/play"
	"ssh-arcade/arcade/internal/player"
)

// Marks returns who has had help with what.
func (s *Store) Marks(ctx context.Context) ([]fairplay.Mark, error) {
	return slots[fairplay.Mark](ctx, s, `SELECT player, level FROM assists`)
}

// MarksOf returns what one player has had help with.
func (s *Store) MarksOf(ctx context.Context, id player.ID) ([]fairplay.Mark, error) {
	return slots[fairplay.Mark](ctx, s, `SELECT player, level FROM assists WHERE player = `+owner, id)
}

// slots reads rows of a player and a level.
func slots[T play.Slot | fairplay.Mark](ctx context.Context, s *Store, query string, args ...any) (list []T, err error) {
	err = s.each(ctx, query, func(rows *sql.Rows) error {
		var slot play.Slot
		err := rows.Scan(&slot.Player, &slot.Level)
		list = append(list, T(slot))
		return err
	}, args...)
	return list, err
}

// AddMark records that a player has had help with a level.
func (s *Store) AddMark(ctx context.Context, mark fairplay.Mark) error {
	return s.write(ctx, func(b *batch) {
		b.exec(`INSERT INTO assists VALUES (`+owner+`, $2) ON CONFLICT DO NOTHING`, mark.Player, mark.Level)
		b.note(assistsChanged, int64(mark.Player))
	})
}
