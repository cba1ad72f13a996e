package store

import (
	"context"
	"database/sql"
	"errors"
	"time"

	"ssh-arcade/arcade/internal/export"
	"ssh-arcade/arcade/internal/player"
	"ssh-arcade/levels"
)

const pageRuns = 50

var errPageFull = errors.New("the page is full")

// EachStoredRun calls visit for all of a player's runs, voided ones too, oldest first.
func (s *Store) EachStoredRun(ctx context.Context, id player.ID, visit func(export.Run) error) error {
	for last := int64(0); ; {
		page, bytes := []export.Run(nil), 0
		err := s.each(ctx, `SELECT seq, level, text, moves, pushes, millis, assisted, voided, at, log
			FROM runs LEFT JOIN run_logs ON run = seq JOIN levels ON key = level WHERE player = $1 AND seq > $2 ORDER BY seq LIMIT $3`,
			func(rows *sql.Rows) error {
				var (
					r          export.Run
					millis, at int64
					moves      []byte
				)
				err := rows.Scan(&last, &r.Level, &r.Board, &r.Score.Moves, &r.Score.Pushes, &millis, &r.Assisted, &r.Voided, &at, &moves)
				r.Score.Time, r.At, r.Moves = time.Duration(millis)*time.Millisecond, time.UnixMilli(at), moves
				page, bytes = append(page, r), bytes+len(moves)+len(r.Board)
				if err == nil && bytes > export.PageBytes {
					return errPageFull
				}
				return err
			}, id, last, pageRuns)
		if err != nil && !errors.Is(err, errPageFull) || len(page) == 0 {
			return err
		}
		for _, run := range page {
			if err := visit(run); err != nil {
				return err
			}
		}
	}
}

// AttemptsOf returns the levels whose one ranked attempt a player has used.
func (s *Store) AttemptsOf(ctx context.Context, id player.ID) ([]levels.Key, error) {
	return all(ctx, s, `SELECT level FROM attempts WHERE player = $1 ORDER BY level`, scanKey, id)
}

func scanKey(rows *sql.Rows, key *levels.Key) error { return rows.Scan(key) }
