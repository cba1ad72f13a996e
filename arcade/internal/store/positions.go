package store

import (
	"context"
	"database/sql"
	"errors"

	"ssh-arcade/arcade/internal/play"
	"ssh-arcade/arcade/internal/player"
)

// Position returns a saved position, which is empty if there is none.
func (s *Store) Position(ctx context.Context, slot play.Slot) (play.Position, error) {
	position := play.Position{Slot: slot}
	var encoded []byte
	err := s.row(ctx, `SELECT history, done FROM positions WHERE player = $1 AND level = $2`,
		slot.Player, slot.Level).Scan(&encoded, &position.Done)
	if errors.Is(err, sql.ErrNoRows) {
		return position, nil
	}
	if err == nil {
		position.History, err = decodeLog(encoded)
	}
	return position, err
}

// SavePositions stores positions, and deletes the empty ones.
func (s *Store) SavePositions(ctx context.Context, positions []play.Position) error {
	if s.Shared() {
		return s.savePositionsAtOnce(ctx, positions)
	}
	return s.write(ctx, func(b *batch) {
		for _, p := range positions {
			if len(p.History) == 0 {
				b.exec(`DELETE FROM positions WHERE player = `+owner+` AND level = $2`, p.Player, p.Level)
				continue
			}
			b.exec(`INSERT INTO positions VALUES (`+owner+`, $2, $3, $4) ON CONFLICT (player, level) DO UPDATE SET history = $3, done = $4`,
				p.Player, p.Level, encodeLog(p.History), p.Done)
		}
	})
}

// savePositionsAtOnce takes one statement, since other nodes wait for each round trip.
func (s *Store) savePositionsAtOnce(ctx context.Context, positions []play.Position) error {
	var (
		players, done []int64
		keys          []string
		histories     [][]byte
	)
	for _, p := range positions {
		players, keys = append(players, int64(p.Player)), append(keys, string(p.Level))
		histories, done = append(histories, encodeLog(p.History)), append(done, int64(p.Done))
	}
	return s.write(ctx, func(b *batch) {
		b.exec(`WITH given AS (
				SELECT DISTINCT ON (1, 2) coalesce(merged_into, id) AS player, level, history, done
				FROM unnest($1::bigint[], $2::text[], $3::bytea[], $4::bigint[]) AS g (id, level, history, done) JOIN players USING (id)
				ORDER BY 1, 2, merged_into NULLS FIRST
			), cleared AS (DELETE FROM positions WHERE (player, level) IN (SELECT player, level FROM given WHERE history = ''))
			INSERT INTO positions SELECT * FROM given WHERE history <> ''
			ON CONFLICT (player, level) DO UPDATE SET history = excluded.history, done = excluded.done`, players, keys, histories, done)
	})
}

// Assists returns who has had help with what.
func (s *Store) Assists(ctx context.Context) ([]play.Slot, error) {
	return s.slots(ctx, `SELECT player, level FROM assists`)
}

// AssistsOf returns what one player has had help with.
func (s *Store) AssistsOf(ctx context.Context, id player.ID) ([]play.Slot, error) {
	return s.slots(ctx, `SELECT player, level FROM assists WHERE player = `+owner, id)
}

func (s *Store) slots(ctx context.Context, query string, args ...any) ([]play.Slot, error) {
	var slots []play.Slot
	err := s.each(ctx, query, func(rows *sql.Rows) error {
		var slot play.Slot
		err := rows.Scan(&slot.Player, &slot.Level)
		slots = append(slots, slot)
		return err
	}, args...)
	return slots, err
}

// AddAssist records that a player has had help with a level.
func (s *Store) AddAssist(ctx context.Context, slot play.Slot) error {
	return s.write(ctx, func(b *batch) {
		b.exec(`INSERT INTO assists VALUES (`+owner+`, $2) ON CONFLICT DO NOTHING`, slot.Player, slot.Level)
		b.note(assistsChanged, int64(slot.Player))
	})
}
