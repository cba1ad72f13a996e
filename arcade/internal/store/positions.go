package store

import (
	"context"
	"database/sql"
	"time"

	"ssh-arcade/arcade/internal/play"
	"ssh-arcade/arcade/internal/player"
	"ssh-arcade/games"
	"ssh-arcade/levels"
)

// partMoves is the length of a part. Most positions fit in the first, which is in their own row.
const partMoves = 2048

// part is a row of position_parts.
type part struct {
	number int64
	data   []byte
}

// cutPosition returns the first moves, the parts, and the range of their numbers.
func cutPosition(saved games.Saved) (first []byte, parts []part, lowest, highest int64) {
	var data games.Packed
	first, rest := saved.Moves.Cut(partMoves)
	for len(rest) > 0 {
		data, rest = rest.Cut(partMoves)
		highest++
		parts = append(parts, part{highest, data})
	}
	for rest = saved.Checkpoints; len(rest) > 0; {
		data, rest = rest.Cut(partMoves)
		lowest--
		parts = append(parts, part{lowest, data})
	}
	return first, parts, lowest, highest
}

// Position returns a saved position, which is empty if there is none.
func (s *Store) Position(ctx context.Context, slot play.Slot) (saved games.Saved, err error) {
	var (
		number, done int
		data         sql.RawBytes
	)
	err = s.each(ctx, `SELECT number, data, done FROM (
			SELECT 0 AS number, history AS data, done FROM positions WHERE player = $1 AND level = $2
			UNION ALL SELECT number, data, 0 FROM position_parts WHERE player = $1 AND level = $2
		) parts ORDER BY abs(number)`,
		[]any{&number, &data, &done}, func() error {
			if number < 0 {
				saved.Checkpoints = append(saved.Checkpoints, data...)
			} else {
				saved.Moves, saved.Done = append(saved.Moves, data...), saved.Done+done
			}
			return nil
		}, slot.Player, slot.Level)
	return saved, err
}

// PositionsOf returns the levels on which a player has a saved position.
func (s *Store) PositionsOf(ctx context.Context, id player.ID) ([]levels.Key, error) {
	return all(ctx, s, `SELECT level FROM positions WHERE player = $1 ORDER BY level`, only[levels.Key], id)
}

// SavePositions stores positions, and deletes the empty ones. It writes only the parts that have changed.
func (s *Store) SavePositions(ctx context.Context, positions map[play.Slot]games.Saved) error {
	if s.Shared() {
		return s.savePositionsAtOnce(ctx, positions)
	}
	return s.write(ctx, func(b *batch) {
		for slot, saved := range positions {
			if len(saved.Moves) == 0 {
				b.exec(`DELETE FROM positions WHERE player = `+owner+` AND level = $2`, slot.Player, slot.Level)
				continue
			}
			first, parts, lowest, highest := cutPosition(saved)
			b.exec(`INSERT INTO positions VALUES (`+owner+`, $2, $3, $4, $5)
				ON CONFLICT (player, level) DO UPDATE SET history = $3, done = $4, played = $5`,
				slot.Player, slot.Level, first, saved.Done, time.Now().UnixMilli())
			b.exec(`DELETE FROM position_parts WHERE player = `+owner+` AND level = $2 AND number NOT BETWEEN $3 AND $4`,
				slot.Player, slot.Level, lowest, highest)
			for _, p := range parts {
				b.exec(`INSERT INTO position_parts VALUES (`+owner+`, $2, $3, $4)
					ON CONFLICT (player, level, number) DO UPDATE SET data = $4 WHERE data <> $4`, slot.Player, slot.Level, p.number, p.data)
			}
		}
	})
}

// savePositionsAtOnce takes one statement, since other nodes wait for each round trip.
func (s *Store) savePositionsAtOnce(ctx context.Context, positions map[play.Slot]games.Saved) error {
	var (
		players, done, lowests, highests, partOf, numbers []int64
		keys                                              []string
		histories, datas                                  [][]byte
	)
	for slot, saved := range positions {
		first, parts, lowest, highest := cutPosition(saved)
		players, keys = append(players, int64(slot.Player)), append(keys, string(slot.Level))
		histories, done = append(histories, append([]byte{}, first...)), append(done, int64(saved.Done))
		lowests, highests = append(lowests, lowest), append(highests, highest)
		for _, p := range parts {
			partOf, numbers, datas = append(partOf, int64(len(players))), append(numbers, p.number), append(datas, p.data)
		}
	}
	return s.write(ctx, func(b *batch) {
		b.exec(`WITH given AS (
				SELECT DISTINCT ON (1, 2) coalesce(merged_into, id) AS player, level, history, done, lowest, highest, n
				FROM unnest($1::bigint[], $2::text[], $3::bytea[], $4::bigint[], $5::bigint[], $6::bigint[])
					WITH ORDINALITY AS g (id, level, history, done, lowest, highest, n) JOIN players USING (id)
				ORDER BY 1, 2, merged_into NULLS FIRST
			), cleared AS (
				DELETE FROM positions WHERE (player, level) IN (SELECT player, level FROM given WHERE history = '')
			), saved AS (
				INSERT INTO positions SELECT player, level, history, done, $10::bigint FROM given WHERE history <> ''
				ON CONFLICT (player, level) DO UPDATE SET history = excluded.history, done = excluded.done, played = $10
			), shortened AS (
				DELETE FROM position_parts p USING given g
				WHERE (p.player, p.level) = (g.player, g.level) AND number NOT BETWEEN lowest AND highest
			)
			INSERT INTO position_parts SELECT player, level, number, data
			FROM given JOIN unnest($7::bigint[], $8::bigint[], $9::bytea[]) AS p (n, number, data) USING (n)
			ON CONFLICT (player, level, number) DO UPDATE SET data = excluded.data WHERE position_parts.data <> excluded.data`,
			players, keys, histories, done, lowests, highests, partOf, numbers, datas, time.Now().UnixMilli())
	})
}

// Unfinished returns up to limit levels that a player has left part of the way through, the latest first.
func (s *Store) Unfinished(ctx context.Context, id player.ID, limit int) ([]play.Standstill, error) {
	return all(ctx, s, `SELECT level, done FROM positions WHERE player = $1 AND done > 0
		ORDER BY played DESC, level LIMIT $2`,
		func(at *play.Standstill) []any { return []any{&at.Level, &at.Moves} }, id, limit)
}
