package store

import (
	"context"
	"database/sql"
	"time"

	"ssh-arcade/arcade/internal/play"
	"ssh-arcade/arcade/internal/player"
	"ssh-arcade/arcade/internal/takeout"
)

const runsInPage = 50

// EachStoredRun calls visit for all of a player's runs, voided ones too, oldest first.
func (s *Store) EachStoredRun(ctx context.Context, id player.ID, visit func(takeout.Run) error) error {
	for last := int64(0); ; {
		var page []takeout.Run
		err := s.each(ctx, `SELECT seq, level, text, moves, pushes, millis, assisted, voided, at, log
			FROM runs JOIN run_logs ON run = seq JOIN levels ON key = level WHERE player = $1 AND seq > $2 ORDER BY seq LIMIT $3`,
			func(rows *sql.Rows) error {
				var (
					r          takeout.Run
					millis, at int64
					encoded    []byte
				)
				err := rows.Scan(&last, &r.Level, &r.Board, &r.Score.Moves, &r.Score.Pushes, &millis, &r.Assisted, &r.Voided, &at, &encoded)
				if err == nil {
					r.Log, err = decodeLog(encoded)
				}
				r.Score.Time, r.At = time.Duration(millis)*time.Millisecond, time.UnixMilli(at)
				page = append(page, r)
				return err
			}, id, last, runsInPage)
		if err != nil || len(page) == 0 {
			return err
		}
		for _, run := range page {
			if err := visit(run); err != nil {
				return err
			}
		}
	}
}

// PositionsOf returns a player's saved positions.
func (s *Store) PositionsOf(ctx context.Context, id player.ID) ([]play.Position, error) {
	var positions []play.Position
	err := s.each(ctx, `SELECT level, history, done FROM positions WHERE player = $1 ORDER BY level`, func(rows *sql.Rows) error {
		p, encoded := play.Position{Slot: play.Slot{Player: id}}, []byte(nil)
		err := rows.Scan(&p.Level, &encoded, &p.Done)
		if err == nil {
			p.History, err = decodeLog(encoded)
		}
		positions = append(positions, p)
		return err
	}, id)
	return positions, err
}

// AttemptsOf returns the levels whose one ranked attempt a player has used.
func (s *Store) AttemptsOf(ctx context.Context, id player.ID) ([]play.Slot, error) {
	return s.slots(ctx, `SELECT player, level FROM attempts WHERE player = $1 ORDER BY level`, id)
}
