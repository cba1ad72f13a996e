package store

import (
	"context"
	"database/sql"
	"errors"
	"fmt"

	"ssh-arcade/arcade/internal/export"
	"ssh-arcade/games"
	"ssh-arcade/levels"
)

// WonBoard returns the board of a level that has a run, whatever has become of its file.
func (s *Store) WonBoard(ctx context.Context, key levels.Key) (games.Level, error) {
	var name, text string
	err := s.row(ctx, `SELECT game, text FROM levels WHERE key = $1`, key).Scan(&name, &text)
	if errors.Is(err, sql.ErrNoRows) {
		err = export.ErrNoBoard
	}
	if err != nil {
		return nil, fmt.Errorf("read the level's board: %w", err)
	}
	game, err := gameNamed(name)
	if err != nil {
		return nil, err
	}
	return game.Parse(text)
}
