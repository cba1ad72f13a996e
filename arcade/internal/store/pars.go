package store

import (
	"context"

	"ssh-arcade/arcade/internal/search"
)

// Pars returns the pars that have been proved, and the best known of other levels.
func (s *Store) Pars(ctx context.Context) ([]search.Par, error) {
	return all(ctx, s, `SELECT level, par, false FROM pars
		UNION ALL SELECT level, par, true FROM known_pars WHERE level NOT IN (SELECT level FROM pars)`,
		func(par *search.Par) []any { return []any{&par.Level, &par.Moves, &par.Unproved} })
}

// AddPar stores a par. Of those that are not proved, a level keeps the lowest.
func (s *Store) AddPar(ctx context.Context, par search.Par) error {
	return s.write(ctx, func(b *batch) {
		if par.Unproved {
			b.exec(`INSERT INTO known_pars VALUES ($1, $2)
				ON CONFLICT (level) DO UPDATE SET par = excluded.par WHERE excluded.par < known_pars.par`,
				par.Level, par.Moves)
		} else {
			b.exec(`INSERT INTO pars VALUES ($1, $2) ON CONFLICT DO NOTHING`, par.Level, par.Moves)
		}
		b.note(parsChanged, 0)
	})
}
