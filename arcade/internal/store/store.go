// Package store is the arcade's database, and the only package that speaks SQL.
//
// One set of statements serves SQLite and PostgreSQL. In both, writes take turns,
// so a transaction can check and then act. Every value reaches the database as a
// parameter, never as part of a statement.
package store

import (
	"context"
	"database/sql"
	"errors"
	"net"
	"time"

	"github.com/jackc/pgx/v5/pgconn"
)

const (
	connections = 4
	// sharedTimeout bounds a read or a write of a database across a network.
	sharedTimeout = 2 * time.Second
)

// errUnreachable stands for errors that name hosts and users, since players see them.
var errUnreachable = errors.New("the database cannot be reached")

// Store is an open database. It is safe for concurrent use.
type Store struct {
	// Backup is the copy that Open made before migrating, if it did.
	Backup string

	db *sql.DB
	// anchor keeps a database in memory alive when the pool drops a connection.
	anchor *sql.Conn
	// turn queues writers here; SQLite would have them sleep and poll.
	turn chan struct{}
	node *node // nil unless the database is PostgreSQL
}

func newStore(db *sql.DB) *Store {
	db.SetMaxOpenConns(connections)
	db.SetMaxIdleConns(connections)
	return &Store{db: db, turn: make(chan struct{}, 1)}
}

// Shared reports whether other nodes may be using the database.
func (s *Store) Shared() bool { return s.node != nil }

// Close closes the database.
func (s *Store) Close() error {
	if s.anchor != nil {
		s.anchor.Close()
	}
	return s.db.Close()
}

// batch runs statements in a transaction until one fails.
type batch struct {
	ctx  context.Context
	tx   *sql.Tx
	node *node
	err  error

	prepared map[string]*sql.Stmt
}

// exec runs a statement, and returns the number of rows that it changed.
func (b *batch) exec(query string, args ...any) (changed int64) {
	if b.err != nil {
		return 0
	}
	var result sql.Result
	result, b.err = b.run(query, args)
	if b.err == nil {
		changed, b.err = result.RowsAffected()
	}
	return changed
}

// run parses each statement once a batch, since SQLite takes longer over that
// than over running it. PostgreSQL's driver has a cache of its own.
func (b *batch) run(query string, args []any) (_ sql.Result, err error) {
	if b.node != nil || len(args) == 0 {
		return b.tx.ExecContext(b.ctx, query, args...)
	}
	if b.prepared[query] == nil {
		//nolint:sqlclosecheck // the transaction closes it
		b.prepared[query], err = b.tx.PrepareContext(b.ctx, query)
		if err != nil {
			return nil, err
		}
	}
	return b.prepared[query].ExecContext(b.ctx, args...)
}

// scan runs a query that gives one row.
func (b *batch) scan(into []any, query string, args ...any) {
	if b.err == nil {
		b.err = b.tx.QueryRowContext(b.ctx, query, args...).Scan(into...)
	}
}

// number runs a query that gives one number.
func (b *batch) number(query string, args ...any) (n int64) {
	b.scan(only(&n), query, args...)
	return n
}

// refuseIf rolls the batch back with an error.
func (b *batch) refuseIf(refused bool, err error) {
	if refused && b.err == nil {
		b.err = err
	}
}

// write commits all of a batch, or none of it. With PostgreSQL an error may hide
// a commit, so a write that is tried again has to be safe to repeat.
func (s *Store) write(ctx context.Context, fill func(*batch)) error {
	select {
	case s.turn <- struct{}{}:
		defer func() { <-s.turn }()
	case <-ctx.Done():
	}
	if err := ctx.Err(); err != nil {
		return err
	}
	// Once begun, a write runs to its end: a commit that raced a cancellation
	// would leave the caller wrong about what is stored.
	ctx = context.WithoutCancel(ctx)
	if s.Shared() {
		var cancel context.CancelFunc
		ctx, cancel = context.WithTimeout(ctx, sharedTimeout)
		defer cancel()
	}
	err := s.transact(ctx, fill)
	if s.mend(ctx, err) {
		err = s.transact(ctx, fill)
	}
	return discreet(err)
}

func (s *Store) transact(ctx context.Context, fill func(*batch)) error {
	tx, err := s.db.BeginTx(ctx, nil)
	if err != nil {
		return err
	}
	b := batch{ctx: ctx, tx: tx, node: s.node, prepared: map[string]*sql.Stmt{}}
	if s.Shared() {
		b.exec(takeTurn)
	}
	fill(&b)
	if b.err != nil {
		_ = tx.Rollback() // the statement's error is the one to report
		return b.err
	}
	return tx.Commit()
}

func discreet(err error) error {
	_, connecting := errors.AsType[*pgconn.ConnectError](err)
	if _, ofNetwork := errors.AsType[*net.OpError](err); connecting || ofNetwork || errors.Is(err, context.DeadlineExceeded) {
		return errUnreachable
	}
	return err
}
