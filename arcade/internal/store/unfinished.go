package store

import (
	"context"

	"ssh-arcade/arcade/internal/play"
	"ssh-arcade/arcade/internal/player"
)

// Unfinished returns up to limit levels that a player has left part of the way through, the latest first.
func (s *Store) Unfinished(ctx context.Context, id player.ID, limit int) ([]play.Standstill, error) {
	return all(ctx, s, `SELECT level, done FROM positions WHERE player = $1 AND done > 0
		ORDER BY played DESC, level LIMIT $2`,
		func(at *play.Standstill) []any { return []any{&at.Level, &at.Moves} }, id, limit)
}
