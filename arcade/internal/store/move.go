package store

import (
	"context"
	"crypto/ed25519"
	"errors"
	"fmt"
	"strings"

	"github.com/jackc/pgx/v5"
	"github.com/jackc/pgx/v5/pgtype"
)

// Moved counts what Move has copied.
type Moved struct{ Players, Runs int64 }

// Move copies every table of an SQLite store, and a host key, into a PostgreSQL
// database that has no players and no node. It copies all or nothing.
func (s *Store) Move(ctx context.Context, url string, hostKey ed25519.PrivateKey) (moved Moved, err error) {
	target, err := OpenPostgres(ctx, url)
	if err != nil {
		return moved, err
	}
	var own int64 // its one connection may linger for a moment, and is no node
	if err := errors.Join(target.row(ctx, `SELECT pg_backend_pid()`).Scan(&own), target.Close()); err != nil {
		return moved, err
	}
	target.node.config.AfterConnect = nil // a long copy is no frozen node
	conn, err := pgx.ConnectConfig(ctx, target.node.config)
	if err != nil {
		return moved, err
	}
	defer conn.Close(ctx)
	err = pgx.BeginTxFunc(ctx, conn, pgx.TxOptions{IsoLevel: pgx.ReadCommitted}, func(tx pgx.Tx) error {
		if err := claimEmpty(ctx, tx, own); err != nil {
			return err
		}
		moved, err = s.copyTables(ctx, tx)
		if err != nil {
			return err
		}
		// The numbers of withdrawn levels stay used.
		var lastPublished int64
		if err := s.row(ctx, `SELECT coalesce(max(seq), 0) FROM sqlite_sequence WHERE name = 'published'`).Scan(&lastPublished); err != nil {
			return err
		}
		_, err := tx.Exec(ctx, `WITH stored AS (INSERT INTO host_key VALUES (1, $1))
			SELECT setval(pg_get_serial_sequence('published', 'number'), $2::bigint + 1, false),
				setval(pg_get_serial_sequence('runs', 'seq'), (SELECT coalesce(max(seq), 0) + 1 FROM runs), false)`,
			hostKey.Seed(), lastPublished)
		return err
	})
	return moved, err
}

// claimEmpty clears the key of a node that was tried out, which nobody has used.
func claimEmpty(ctx context.Context, tx pgx.Tx, closing int64) error {
	if _, err := tx.Exec(ctx, takeTurn); err != nil {
		return err
	}
	var used, served bool
	err := tx.QueryRow(ctx, `SELECT EXISTS (SELECT FROM players), EXISTS (SELECT FROM pg_stat_activity
		WHERE datname = current_database() AND application_name = $1 AND pid NOT IN (pg_backend_pid(), $2))`,
		applicationName, closing).Scan(&used, &served)
	switch {
	case err != nil:
		return err
	case used:
		return errors.New("that database already has players; move into an empty one")
	case served:
		return errors.New("a node is serving from that database; stop it first")
	}
	_, err = tx.Exec(ctx, `TRUNCATE host_key`)
	return err
}

// copyTables goes by SQLite's own list, so that a table that PostgreSQL lacks is an error, not a loss.
func (s *Store) copyTables(ctx context.Context, tx pgx.Tx) (moved Moved, err error) {
	// In the order of their making, which is that of their references.
	tables, err := all(ctx, s, `SELECT name FROM sqlite_schema WHERE type = 'table' AND name NOT LIKE 'sqlite_%'
			AND name <> 'scrub_owed' ORDER BY rowid`, only[string])
	if err != nil {
		return moved, err
	}
	// That node has also left its secrets and settings.
	if _, err := tx.Exec(ctx, `TRUNCATE `+strings.Join(tables, ", ")); err != nil {
		return moved, err
	}
	for _, table := range tables {
		copied, err := s.copyTable(ctx, tx, pgx.Identifier{table})
		if err != nil {
			return moved, fmt.Errorf("copy the table %s: %w", table, err)
		}
		switch table {
		case "players":
			moved.Players = copied
		case "runs":
			moved.Runs = copied
		}
	}
	return moved, nil
}

func (s *Store) copyTable(ctx context.Context, tx pgx.Tx, table pgx.Identifier) (int64, error) {
	all := `SELECT * FROM ` + table.Sanitize()
	description, err := tx.Prepare(ctx, "", all)
	if err != nil {
		return 0, err
	}
	isBool := map[string]bool{}
	for _, field := range description.Fields {
		isBool[field.Name] = field.DataTypeOID == pgtype.BoolOID
	}
	rows, err := s.db.QueryContext(ctx, all) //nolint:sqlclosecheck // it is, but the closure below hides that
	if err != nil {
		return 0, err
	}
	defer rows.Close()
	columns, err := rows.Columns()
	if err != nil {
		return 0, err
	}
	values, into := make([]any, len(columns)), make([]any, len(columns))
	for i := range values {
		into[i] = &values[i]
	}
	return tx.CopyFrom(ctx, table, columns, pgx.CopyFromFunc(func() ([]any, error) {
		if !rows.Next() {
			return nil, rows.Err()
		}
		err := rows.Scan(into...)
		for i, column := range columns {
			if isBool[column] {
				values[i] = values[i] != int64(0)
			}
		}
		return values, err
	}))
}
