package store

import (
	"context"
	"database/sql"

	"ssh-arcade/arcade/internal/play"
	"ssh-arcade/arcade/internal/player"
)

// Assists returns who has had help with what.
func (s *Store) Assists(ctx context.Context) ([]play.Slot, error) {
	return s.slots(ctx, `SELECT player, level FROM assists`)
}

// AssistsOf returns what one player has had help with.
func (s *Store) AssistsOf(ctx context.Context, id player.ID) ([]play.Slot, error) {
	return s.slots(ctx, `SELECT player, level FROM assists WHERE player = `+owner, id)
}

func (s *Store) slots(ctx context.Context, query string, args ...any) ([]play.Slot, error) {
	var slots []play.Slot
	err := s.each(ctx, query, func(rows *sql.Rows) error {
		var slot play.Slot
		err := rows.Scan(&slot.Player, &slot.Level)
		slots = append(slots, slot)
		return err
	}, args...)
	return slots, err
}

// AddAssist records that a player has had help with a level.
func (s *Store) AddAssist(ctx context.Context, slot play.Slot) error {
	return s.write(ctx, func(b *batch) {
		b.exec(`INSERT INTO assists VALUES (`+owner+`, $2) ON CONFLICT DO NOTHING`, slot.Player, slot.Level)
		b.note(assistsChanged, int64(slot.Player))
	})
}
