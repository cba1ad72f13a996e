package store

import (
	"context"
	"crypto/rand"
	"database/sql"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"strings"

	"modernc.org/sqlite"
	sqlite3 "modernc.org/sqlite/lib"
)

const (
	sharedOptions = "_txlock=immediate&_pragma=busy_timeout(2000)&_pragma=foreign_keys(1)"
	// Full syncing makes a commit survive a power cut as well as a crash.
	fileOptions = sharedOptions + "&_pragma=synchronous(FULL)"
)

// Open opens the database in a file, creating or migrating it as needed.
func Open(ctx context.Context, path string) (*Store, error) {
	s, err := openFile(ctx, path)
	if err != nil {
		return nil, fmt.Errorf("database %s: %w", path, err)
	}
	return s, nil
}

func openFile(ctx context.Context, path string) (*Store, error) {
	path, err := filepath.Abs(path)
	if err != nil {
		return nil, err
	}
	// SQLite would create the file readable by all.
	if file, err := os.OpenFile(path, os.O_CREATE|os.O_EXCL, 0o600); err == nil {
		file.Close()
	}
	db, err := sql.Open("sqlite", fileAddress(path, fileOptions))
	if err != nil {
		return nil, err
	}
	s := newStore(db)
	if err := checkPages(ctx, db); err != nil {
		return nil, errors.Join(err, s.Close())
	}
	if err := s.migrateFile(ctx, path); err != nil {
		return nil, errors.Join(err, s.Close())
	}
	// Only now, since it writes to the file, which might not have been ours.
	if _, err := db.ExecContext(ctx, "PRAGMA journal_mode = WAL"); err != nil {
		return nil, errors.Join(err, s.Close())
	}
	return s, nil
}

// OpenMemory opens an empty database that ends with the process.
func OpenMemory(ctx context.Context) (*Store, error) {
	db, err := sql.Open("sqlite", "file:/"+rand.Text()+"?vfs=memdb&"+sharedOptions)
	if err != nil {
		return nil, err
	}
	s := newStore(db)
	db.SetMaxOpenConns(2) // the anchor, and one that works
	if s.anchor, err = db.Conn(ctx); err == nil {
		err = s.migrate(ctx)
	}
	if err != nil {
		return nil, errors.Join(err, s.Close())
	}
	return s, nil
}

// checkPages finds damage before anything is written on top of it.
func checkPages(ctx context.Context, db *sql.DB) error {
	var verdict string
	err := db.QueryRowContext(ctx, "PRAGMA quick_check(1)").Scan(&verdict)
	if failure, ok := errors.AsType[*sqlite.Error](err); ok && failure.Code()&0xff == sqlite3.SQLITE_CORRUPT {
		verdict, err = failure.Error(), nil
	}
	if err == nil && verdict != "ok" {
		return fmt.Errorf("it is damaged (%s); move the data folder away and restore a backup", strings.Join(strings.Fields(verdict), " "))
	}
	return err
}
