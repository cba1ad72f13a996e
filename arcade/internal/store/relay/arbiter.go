package relay

import (
	"context"
	"errors"
	"time"

	"github.com/jackc/pgx/v5"

	"ssh-arcade/arcade/internal/cluster"
	"ssh-arcade/arcade/internal/race"
)

const (
	pruneInterval = time.Minute
	// roomLifetime outlasts any round. It is for rooms whose last node has died;
	// one that is merely idle gets its row back from the nodes that are in it.
	roomLifetime = 10 * time.Minute
	// resultLifetime outlasts any node's attempts to give the round another result.
	resultLifetime = 2 * race.ResultPatience
)

// Read returns a room's row, or the zero row if it has none.
func (r *Relay) Read(ctx context.Context, code string) (row cluster.Row, err error) {
	err = r.rows.do(ctx, func(ctx context.Context, conn *pgx.Conn) error {
		err := conn.QueryRow(ctx, `SELECT version, plan::text, round, starts - clock_timestamp(), result::text
			FROM live_rooms LEFT JOIN live_results USING (round) WHERE code = $1`, code).
			Scan(&row.Version, &row.Plan, &row.Round, &row.StartsIn, &row.Result)
		if errors.Is(err, pgx.ErrNoRows) {
			return nil
		}
		return err
	})
	return row, err
}

// Propose writes a room's row, unless it has one of another version than the proposal's.
func (r *Relay) Propose(ctx context.Context, code string, row cluster.Row) error {
	if err := r.prune(ctx); err != nil {
		return err
	}
	return r.rows.exec(ctx, `WITH accepted AS (
			INSERT INTO live_rooms AS standing (code, plan, round, starts)
			VALUES ($1, $2, $3, clock_timestamp() + $4::interval)
			ON CONFLICT (code) DO UPDATE
			SET version = excluded.version, plan = excluded.plan, round = excluded.round,
				starts = excluded.starts, written = excluded.written
			WHERE standing.version = $5
			RETURNING code
		) SELECT pg_notify($6, code) FROM accepted`, code, row.Plan, row.Round, row.StartsIn, row.Version, roomChannel)
}

// Settle gives a round a result unless it has one, and returns the one that it has.
func (r *Relay) Settle(ctx context.Context, code, round string, result []byte) (standing []byte, err error) {
	err = r.rows.do(ctx, func(ctx context.Context, conn *pgx.Conn) error {
		if _, err := conn.Exec(ctx, `WITH accepted AS (
				INSERT INTO live_results VALUES ($1, $2) ON CONFLICT DO NOTHING RETURNING round
			) SELECT pg_notify($3, $4) FROM accepted`, round, result, roomChannel, code); err != nil {
			return err
		}
		// A statement of its own sees a row that another node committed during the first.
		return conn.QueryRow(ctx, `SELECT result::text FROM live_results WHERE round = $1`, round).Scan(&standing)
	})
	return standing, err
}

// Vacate deletes a room's row, if it is still of that version.
func (r *Relay) Vacate(ctx context.Context, code string, version int64) error {
	return r.rows.exec(ctx, `WITH deleted AS (DELETE FROM live_rooms WHERE code = $1 AND version = $2 RETURNING code)
		SELECT pg_notify($3, code) FROM deleted`, code, version, roomChannel)
}

// prune skips rows that are locked, so that nodes which do it at once cannot deadlock.
// It announces each room: without a row, a node that starts later could not learn its round.
func (r *Relay) prune(ctx context.Context) error {
	if time.Since(r.pruned) < pruneInterval {
		return nil
	}
	r.pruned = time.Now()
	return r.rows.exec(ctx, `WITH rooms AS (
			DELETE FROM live_rooms WHERE code IN (SELECT code FROM live_rooms
				WHERE written < now() - $1::interval FOR UPDATE SKIP LOCKED)
			RETURNING code
		), results AS (
			DELETE FROM live_results WHERE round IN (SELECT round FROM live_results
				WHERE written < now() - $2::interval
				AND round NOT IN (SELECT round FROM live_rooms) FOR UPDATE SKIP LOCKED)
		) SELECT pg_notify($3, code) FROM rooms`, roomLifetime, resultLifetime, roomChannel)
}
