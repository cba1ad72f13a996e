package store

import (
	"context"

	"ssh-arcade/arcade/internal/player"
	"ssh-arcade/arcade/internal/season"
	"ssh-arcade/leaderboard/ladder"
)

const (
	selectRushes = `SELECT id, player, game, started, score, levels, moves, inhuman, voided, dropped,
		CASE played_as WHEN player THEN 0 ELSE played_as END FROM rushes `
	historyOrder = ` ORDER BY player, game, started, id`
)

func rushColumns(r *ladder.Rush) []any {
	return []any{
		&r.ID, &r.Player, &r.Game, asTime(&r.Start), &r.Score, &r.Levels, &r.Moves, &r.Inhuman,
		&r.Voided, &r.Dropped, &r.LinkedFrom,
	}
}

// AddRush stores a rush, unless it is there, and deletes those of its player that are no longer needed.
func (s *Store) AddRush(ctx context.Context, r ladder.Rush) error {
	return s.write(ctx, func(b *batch) {
		b.exec(`INSERT INTO rushes (player, id, game, started, score, levels, moves, inhuman, played_as)
			VALUES (`+owner+`, $2, $3, $4, $5, $6, $7, $8, $1) ON CONFLICT DO NOTHING`,
			r.Player, r.ID, r.Game, r.Start.UnixMilli(), r.Score, r.Levels, r.Moves, r.Inhuman)
		surplus, changed := ladder.Trim(
			allIn(b, selectRushes+`WHERE player = `+owner+` AND game = $2`+historyOrder, rushColumns, r.Player, r.Game))
		for _, old := range surplus {
			b.exec(`DELETE FROM rushes WHERE id = $1`, old.ID)
		}
		for _, kept := range changed {
			b.exec(`UPDATE rushes SET dropped = $2 WHERE id = $1`, kept.ID, kept.Dropped)
		}
		b.note(ladderChanged, int64(r.Player))
	})
}

// VoidRush takes a rush out of its player's scores, and returns it, or season.ErrNoRush.
func (s *Store) VoidRush(ctx context.Context, id int64) (voided ladder.Rush, err error) {
	err = s.write(ctx, func(b *batch) {
		b.refuseIf(b.exec(`UPDATE rushes SET voided = true WHERE id = $1`, id) == 0, season.ErrNoRush)
		for _, voided = range allIn(b, selectRushes+`WHERE id = $1`, rushColumns, id) {
			b.note(ladderChanged, int64(voided.Player))
		}
	})
	return voided, err
}

// VoidRushes is VoidRush for all of a player's, which it counts.
func (s *Store) VoidRushes(ctx context.Context, id player.ID) (voided int, err error) {
	err = s.write(ctx, func(b *batch) {
		voided = int(b.exec(`UPDATE rushes SET voided = true, dropped = 0 WHERE player = `+owner+` AND NOT voided`, id))
		b.note(ladderChanged, int64(id))
	})
	return voided, err
}

// RushesOf returns a player's stored rushes, voided ones too, by game and then oldest first.
func (s *Store) RushesOf(ctx context.Context, id player.ID) ([]ladder.Rush, error) {
	return all(ctx, s, selectRushes+`WHERE player = $1`+historyOrder, rushColumns, id)
}

// InhumanRushes returns the latest of those that stand although no person could have played them.
func (s *Store) InhumanRushes(ctx context.Context, limit int) ([]ladder.Rush, error) {
	return all(ctx, s, selectRushes+`WHERE inhuman <> '' AND NOT voided ORDER BY started DESC LIMIT $1`,
		rushColumns, limit)
}
