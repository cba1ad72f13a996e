package store

import (
	"context"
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
	var (
		last int64
		r    export.Run
	)
	into := []any{
		&last, &r.Level, &r.Board, &r.Score.Moves, &r.Score.Pushes, asDuration(&r.Score.Time, time.Millisecond),
		&r.Assisted, &r.Voided, asTime(&r.At), (*[]byte)(&r.Moves),
	}
	for {
		page, bytes := []export.Run(nil), 0
		err := s.each(ctx, `SELECT seq, level, text, moves, pushes, millis, assisted, voided, at, log
			FROM runs LEFT JOIN run_logs ON run = seq JOIN levels ON key = level WHERE player = $1 AND seq > $2 ORDER BY seq LIMIT $3`,
			into, func() error {
				page, bytes = append(page, r), bytes+len(r.Moves)+len(r.Board)
				if bytes > export.PageBytes {
					return errPageFull
				}
				return nil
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
	return all(ctx, s, `SELECT level FROM attempts WHERE player = $1 ORDER BY level`, only[levels.Key], id)
}
