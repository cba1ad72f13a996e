package store

import (
	"context"
	"fmt"

	"ssh-arcade/arcade/internal/export"
	"ssh-arcade/games"
	"ssh-arcade/levels"
)

// WonBoard returns the board of a level that has a run, whatever has become of its file.
func (s *Store) WonBoard(ctx context.Context, key levels.Key) (board games.Level, err error) {
	err = s.row(ctx, `SELECT game, text FROM levels WHERE key = $1`, key).ScanOr(export.ErrNoBoard, asBoard(&board)...)
	if err != nil {
		return nil, fmt.Errorf("read the level's board: %w", err)
	}
	return board, nil
}
