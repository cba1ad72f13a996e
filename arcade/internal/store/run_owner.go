package store

import (
	"context"
	"database/sql"
	"errors"

	"ssh-arcade/arcade/internal/player"
	"ssh-arcade/leaderboard"
	"ssh-arcade/levels"
)

// RunOwner returns who made a run on a level, if there is such a run and it stands.
func (s *Store) RunOwner(ctx context.Context, run leaderboard.RunID, level levels.Key) (player.ID, bool, error) {
	var id player.ID
	err := s.row(ctx, `SELECT player FROM runs WHERE id = $1 AND level = $2 AND NOT voided`, run, level).Scan(&id)
	if errors.Is(err, sql.ErrNoRows) {
		return 0, false, nil
	}
	return id, err == nil, err
}
