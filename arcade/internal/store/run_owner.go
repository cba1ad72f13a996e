package store

import (
	"context"

	"ssh-arcade/arcade/internal/player"
	"ssh-arcade/leaderboard"
	"ssh-arcade/levels"
)

// RunOwner returns who made a run on a level, or zero unless there is such a run and it stands.
func (s *Store) RunOwner(ctx context.Context, run leaderboard.RunID, level levels.Key) (id player.ID, err error) {
	err = s.row(ctx, `SELECT player FROM runs WHERE id = $1 AND level = $2 AND NOT voided`, run, level).ScanOr(nil, &id)
	return id, err
}
