package store

import (
	"context"
	"database/sql"
	"errors"
	"fmt"
)

// identityTables hold players' names and keys.
var identityTables = []string{"players", "player_keys"}

var errStillRead = errors.New("something is still reading the database, such as a backup")

// requestScrub notes, in the transaction that deletes a player, that Scrub has work. So no crash can skip it.
func (b *batch) requestScrub() {
	if b.node == nil {
		b.exec(`INSERT INTO scrub_owed VALUES (1) ON CONFLICT DO NOTHING`)
	}
}

// Scrub removes what deleted players have left in SQLite's files, if anything. SQLite overwrites
// a row that is deleted, but not the stale copies that moving it between pages has left, nor its log.
func (s *Store) Scrub(ctx context.Context) error {
	if s.Shared() {
		return nil
	}
	select {
	case s.turn <- struct{}{}:
		defer func() { <-s.turn }()
	case <-ctx.Done():
		return ctx.Err()
	}
	ctx = context.WithoutCancel(ctx) // the connection must get its foreign keys back
	conn, err := s.db.Conn(ctx)
	if err != nil {
		return err
	}
	defer conn.Close()
	var due bool
	err = conn.QueryRowContext(ctx, `SELECT EXISTS (SELECT 1 FROM scrub_owed)`).Scan(&due)
	if err != nil || !due {
		return err
	}
	err = rewrite(ctx, conn, identityTables)
	if err == nil {
		err = emptyLog(ctx, conn)
	}
	if err == nil {
		_, err = conn.ExecContext(ctx, `DELETE FROM scrub_owed`)
	}
	return err
}

// rewrite moves tables to fresh pages, and has the old ones zeroed. VACUUM would do
// that for every run as well, while all other writes wait.
func rewrite(ctx context.Context, conn *sql.Conn, tables []string) (err error) {
	_, err = conn.ExecContext(ctx, `PRAGMA temp_store = MEMORY; PRAGMA foreign_keys = OFF`)
	defer func() {
		_, restoring := conn.ExecContext(ctx, `PRAGMA foreign_keys = ON; PRAGMA temp_store = DEFAULT`)
		err = errors.Join(err, restoring)
	}()
	if err != nil {
		return err
	}
	tx, err := conn.BeginTx(ctx, nil)
	if err != nil {
		return err
	}
	for _, table := range tables {
		_, err := tx.ExecContext(ctx, fmt.Sprintf(`CREATE TEMP TABLE kept AS SELECT * FROM %[1]s;
			DELETE FROM %[1]s; INSERT INTO %[1]s SELECT * FROM kept; DROP TABLE kept`, table))
		if err != nil {
			_ = tx.Rollback() // the statement's error is the one to report
			return err
		}
	}
	return tx.Commit()
}

func emptyLog(ctx context.Context, conn *sql.Conn) error {
	var (
		busy          bool
		pages, copied int
	)
	err := conn.QueryRowContext(ctx, `PRAGMA wal_checkpoint(TRUNCATE)`).Scan(&busy, &pages, &copied)
	if err == nil && busy {
		return errStillRead
	}
	return err
}
