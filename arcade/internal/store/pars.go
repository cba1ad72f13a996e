package store

import (
	"context"
	"database/sql"

	"ssh-arcade/arcade/internal/search"
)

// Pars returns the pars that have been proved.
func (s *Store) Pars(ctx context.Context) ([]search.Par, error) {
	return all(ctx, s, `SELECT level, par FROM pars`, func(rows *sql.Rows, par *search.Par) error {
		return rows.Scan(&par.Level, &par.Moves)
	})
}

// AddPar stores a proved par.
func (s *Store) AddPar(ctx context.Context, par search.Par) error {
	return s.write(ctx, func(b *batch) {
		b.exec(`INSERT INTO pars VALUES ($1, $2) ON CONFLICT DO NOTHING`, par.Level, par.Moves)
		b.note(parsChanged, 0)
	})
}
