// Package store is the arcade's database, and the only package that speaks SQL.
// Every value reaches SQLite as a parameter, never as part of a statement.
package store

import (
	"context"
	"crypto/rand"
	"database/sql"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"sync"

	_ "modernc.org/sqlite" // registers the driver
)

const (
	sharedOptions = "_txlock=immediate&_pragma=busy_timeout(2000)&_pragma=foreign_keys(1)"
	// Full syncing makes a commit survive a power cut as well as a crash.
	fileOptions = sharedOptions + "&_pragma=synchronous(FULL)"
	connections = 4
)

// Store is an open database. It is safe for concurrent use.
type Store struct {
	db *sql.DB
	// anchor keeps a database in memory alive when the pool drops a connection.
	anchor *sql.Conn
	// writing queues writers here; SQLite would have them sleep and poll.
	writing sync.Mutex
}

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
	db.SetMaxOpenConns(connections)
	db.SetMaxIdleConns(connections)
	s := &Store{db: db}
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
	db.SetMaxOpenConns(2) // the anchor, and one that works
	s := &Store{db: db}
	if s.anchor, err = db.Conn(ctx); err == nil {
		err = s.migrate(ctx)
	}
	if err != nil {
		return nil, errors.Join(err, s.Close())
	}
	return s, nil
}

// Close closes the database.
func (s *Store) Close() error {
	if s.anchor != nil {
		s.anchor.Close()
	}
	return s.db.Close()
}

// batch runs statements in a transaction until one fails.
type batch struct {
	ctx context.Context
	tx  *sql.Tx
	err error
}

// exec runs a statement, and returns the number of rows that it changed.
func (b *batch) exec(query string, args ...any) (changed int64) {
	if b.err != nil {
		return 0
	}
	var result sql.Result
	if result, b.err = b.tx.ExecContext(b.ctx, query, args...); b.err == nil {
		changed, b.err = result.RowsAffected()
	}
	return changed
}

// write commits all of a batch, or none of it.
func (s *Store) write(ctx context.Context, fill func(*batch)) error {
	s.writing.Lock()
	defer s.writing.Unlock()
	if err := ctx.Err(); err != nil {
		return err
	}
	// Once begun, a write runs to its end: a commit that raced a cancellation
	// would leave the caller wrong about what is stored.
	ctx = context.WithoutCancel(ctx)
	tx, err := s.db.BeginTx(ctx, nil)
	if err != nil {
		return err
	}
	b := batch{ctx: ctx, tx: tx}
	if fill(&b); b.err != nil {
		_ = tx.Rollback() // the statement's error is the one to report
		return b.err
	}
	return tx.Commit()
}

// each calls scan for every row of a query.
func (s *Store) each(ctx context.Context, query string, scan func(*sql.Rows) error, args ...any) error {
	rows, err := s.db.QueryContext(ctx, query, args...)
	if err != nil {
		return err
	}
	defer rows.Close()
	for rows.Next() {
		if err := scan(rows); err != nil {
			return err
		}
	}
	return rows.Err()
}
