package store

import (
	"context"
	"crypto/rand"
	"database/sql"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"

	"modernc.org/sqlite"
	sqlite3 "modernc.org/sqlite/lib"

	"ssh-arcade/arcade/internal/atomicfile"
)

const (
	sharedOptions = "_txlock=immediate&_pragma=busy_timeout(2000)&_pragma=foreign_keys(1)"
	// Full syncing makes a commit survive a power cut as well as a crash, and what a player deletes is overwritten.
	fileOptions = sharedOptions + "&_pragma=synchronous(FULL)&_pragma=secure_delete(1)"
)

// Open opens the database in a file, creating or migrating it as needed.
func Open(ctx context.Context, path string) (*Store, error) {
	s, err := openFile(ctx, path)
	if err != nil {
		return nil, fmt.Errorf("database %s: %w", path, explain(err))
	}
	return s, nil
}

func openFile(ctx context.Context, path string) (*Store, error) {
	path, err := filepath.Abs(path)
	if err != nil {
		return nil, err
	}
	if err := inspect(ctx, path); errors.Is(err, fs.ErrNotExist) {
		if err := create(ctx, path); err != nil {
			return nil, err
		}
	} else if err != nil {
		return nil, err
	}
	db, err := openAsItIs(path)
	if err != nil {
		return nil, err
	}
	s := newStore(db)
	if err := s.migrateFile(ctx, path); err != nil {
		return nil, errors.Join(err, s.Close())
	}
	if _, err := db.ExecContext(ctx, "PRAGMA journal_mode = WAL"); err != nil {
		return nil, errors.Join(err, s.Close())
	}
	return s, nil
}

// create gives a database its name only once it is whole, so that an empty file always means damage.
func create(ctx context.Context, path string) error {
	return atomicfile.Fill(path, func(file *os.File) error { // private, unlike one of SQLite's making
		db, err := openAsItIs(file.Name())
		if err != nil {
			return err
		}
		return errors.Join(newStore(db).migrate(ctx, migrationFiles), db.Close())
	})
}

// mend does what may let a write that has failed succeed, and reports whether there was anything.
func (s *Store) mend(ctx context.Context, failure error) bool {
	switch sqliteCode(failure) {
	case sqlite3.SQLITE_FULL:
		// The log can then be written again from its start, in room that it already has.
		_, err := s.db.ExecContext(ctx, "PRAGMA wal_checkpoint(RESTART)")
		return err == nil
	case sqlite3.SQLITE_READONLY:
		// A connection that was made while the disk was read-only stays so.
		s.db.SetMaxIdleConns(0)
		s.db.SetMaxIdleConns(connections)
		return true
	default:
		return false
	}
}

// sqliteCode returns the primary code of an error of SQLite's, or zero.
func sqliteCode(err error) int {
	if failure, ok := errors.AsType[*sqlite.Error](err); ok {
		return failure.Code() & 0xff
	}
	return 0
}

// OpenMemory opens an empty database that ends with the process.
func OpenMemory(ctx context.Context) (*Store, error) {
	db, err := sql.Open("sqlite", "file:/"+rand.Text()+"?vfs=memdb&"+sharedOptions)
	if err != nil {
		return nil, err
	}
	s := newStore(db)
	db.SetMaxOpenConns(2) // the anchor, and one that works
	s.anchor, err = db.Conn(ctx)
	if err == nil {
		err = s.migrate(ctx, migrationFiles)
	}
	if err != nil {
		return nil, errors.Join(err, s.Close())
	}
	return s, nil
}
