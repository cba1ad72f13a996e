package store

import (
	"context"

	"ssh-arcade/arcade/internal/fairplay"
	"ssh-arcade/arcade/internal/player"
)

// Marks returns who has had help with what.
func (s *Store) Marks(ctx context.Context) ([]fairplay.Mark, error) {
	return all(ctx, s, `SELECT player, level FROM assists`, markColumns)
}

// MarksOf returns what one player has had help with.
func (s *Store) MarksOf(ctx context.Context, id player.ID) ([]fairplay.Mark, error) {
	return all(ctx, s, `SELECT player, level FROM assists WHERE player = `+owner, markColumns, id)
}

func markColumns(mark *fairplay.Mark) []any { return []any{&mark.Player, &mark.Level} }

// AddMark records that a player has had help with a level.
func (s *Store) AddMark(ctx context.Context, mark fairplay.Mark) error {
	return s.write(ctx, func(b *batch) {
		b.exec(`INSERT INTO assists VALUES (`+owner+`, $2) ON CONFLICT DO NOTHING`, mark.Player, mark.Level)
		b.note(assistsChanged, int64(mark.Player))
	})
}
