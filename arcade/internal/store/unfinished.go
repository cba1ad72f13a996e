package store

import (
	"context"
	"database/sql"

	"ssh-arcade/arcade/internal/play"
	"ssh-arcade/arcade/internal/player"
)

// Unfinished returns up to limit levels that a player has left part of the way through, the latest first.
func (s *Store) Unfinished(ctx context.Context, id player.ID, limit int) ([]play.Standstill, error) {
	return all(ctx, s, `SELECT level, done FROM positions WHERE player = $1 AND done > 0
		ORDER BY played DESC, level LIMIT $2`,
		func(rows *sql.Rows, at *play.Standstill) error { return rows.Scan(&at.Level, &at.Moves) }, id, limit)
}
