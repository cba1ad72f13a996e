package store

import (
	"context"

	"ssh-arcade/arcade/internal/news"
	"ssh-arcade/arcade/internal/player"
	"ssh-arcade/levels"
)

// AddDefeat keeps one defeat for each player and level, the latest.
func (s *Store) AddDefeat(ctx context.Context, d news.Defeat) error {
	return s.write(ctx, func(b *batch) {
		deleteDefeat(b, d)
		b.exec(`INSERT INTO defeats (player, level, name, rival) VALUES (`+owner+`, $2, $3, $4)`, d.Player, d.Key, d.Level.String(), d.By)
	})
}

// Defeats returns a player's latest defeats.
func (s *Store) Defeats(ctx context.Context, id player.ID, limit int) ([]news.Defeat, error) {
	return all(ctx, s, `SELECT player, level, name, rival FROM defeats WHERE player = $1 ORDER BY rowid DESC LIMIT $2`,
		func(d *news.Defeat) []any {
			name := decoder[string](func(name string) (err error) {
				d.Level, err = levels.ParseID(name)
				return err
			})
			return []any{&d.Player, &d.Key, name, &d.By}
		}, id, limit)
}

// DeleteDefeat forgets a defeat.
func (s *Store) DeleteDefeat(ctx context.Context, d news.Defeat) error {
	return s.write(ctx, func(b *batch) { deleteDefeat(b, d) })
}

func deleteDefeat(b *batch, d news.Defeat) {
	b.exec(`DELETE FROM defeats WHERE player = `+owner+` AND level = $2`, d.Player, d.Key)
}

// AddRaceWin records a win. One that is there already is no error.
func (s *Store) AddRaceWin(ctx context.Context, win news.RaceWin) error {
	return s.write(ctx, func(b *batch) {
		b.exec(`INSERT INTO race_wins VALUES (`+owner+`, $2) ON CONFLICT DO NOTHING`, win.Player, win.ID)
	})
}

// RaceWins counts a player's wins.
func (s *Store) RaceWins(ctx context.Context, id player.ID) (wins int, err error) {
	err = s.row(ctx, `SELECT count(*) FROM race_wins WHERE player = $1`, id).Scan(&wins)
	return wins, err
}
