package store

import (
	"cmp"
	"context"
	"database/sql"
	"errors"
)

// querier is a database or a transaction.
type querier interface {
	QueryContext(ctx context.Context, query string, args ...any) (*sql.Rows, error)
	QueryRowContext(ctx context.Context, query string, args ...any) *sql.Row
}

func eachRow(ctx context.Context, db querier, query string, into []any, visit func() error, args []any) error {
	rows, err := db.QueryContext(ctx, query, args...)
	if err != nil {
		return err
	}
	defer rows.Close()
	for rows.Next() {
		if err := rows.Scan(into...); err != nil {
			return cmp.Or(errors.Unwrap(err), err) // a decoder's error is for the host, who knows no columns
		}
		if err := visit(); err != nil {
			return err
		}
	}
	return rows.Err()
}

// each reads every row of a query into the same places, and calls visit for it. Visit must not use the store.
func (s *Store) each(ctx context.Context, query string, into []any, visit func() error, args ...any) error {
	if s.Shared() && s.node.loaded.Load() {
		var cancel context.CancelFunc
		ctx, cancel = context.WithTimeout(ctx, sharedTimeout)
		defer cancel()
	}
	return discreet(eachRow(ctx, s.db, query, into, visit, args))
}

// collect returns the arguments with which each appends a value for every row.
func collect[T any](values *[]T, columns func(*T) []any) (into []any, visit func() error) {
	var value, blank T
	return columns(&value), func() error {
		*values, value = append(*values, value), blank
		return nil
	}
}

// all returns a value for each row of a query. Columns says where in a value they go.
func all[T any](ctx context.Context, s *Store, query string, columns func(*T) []any, args ...any) ([]T, error) {
	var values []T
	into, visit := collect(&values, columns)
	err := s.each(ctx, query, into, visit, args...)
	return values, err
}

// allIn is all in a batch.
func allIn[T any](b *batch, query string, columns func(*T) []any, args ...any) (values []T) {
	if b.err == nil {
		into, visit := collect(&values, columns)
		b.err = eachRow(b.ctx, b.tx, query, into, visit, args)
	}
	return values
}

// row is a query of at most one row, which has not run yet.
type row func(into []any, visit func() error) error

func (s *Store) row(ctx context.Context, query string, args ...any) row {
	return func(into []any, visit func() error) error { return s.each(ctx, query, into, visit, args...) }
}

// Scan returns sql.ErrNoRows if there is none.
func (r row) Scan(into ...any) error { return r.ScanOr(sql.ErrNoRows, into...) }

// ScanOr returns missing if there is none.
func (r row) ScanOr(missing error, into ...any) error {
	err := r(into, func() error {
		missing = nil
		return nil
	})
	return cmp.Or(err, missing)
}
