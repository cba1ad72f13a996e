package store

import (
	"context"
	"database/sql"

	"ssh-arcade/arcade/internal/search"
)

// Pars returns the pars that have been proved.
func (s *Store) Pars(ctx context.Context) (pars []search.Par, err error) {
	err = s.each(ctx, `SELECT level, par FROM pars`, func(rows *sql.Rows) error {
		var par search.Par
		err := rows.Scan(&par.Level, &par.Moves)
		pars = append(pars, par)
		return err
	})
	return pars, err
}

// AddPar stores a proved par.
func (s *Store) AddPar(ctx context.Context, par search.Par) error {
	return s.write(ctx, func(b *batch) {
		b.exec(`INSERT INTO pars VALUES ($1, $2) ON CONFLICT DO NOTHING`, par.Level, par.Moves)
		b.note(parsChanged, 0)
	})
}
