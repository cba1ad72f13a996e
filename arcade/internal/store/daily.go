package store

import (
	"context"
	"database/sql"
	"errors"
	"hash/crc32"
	"time"

	"ssh-arcade/arcade/internal/daily"
	"ssh-arcade/arcade/internal/play"
	"ssh-arcade/levels"
)

// DailySecret returns the stored secret, storing the proposed one if there is none.
func (s *Store) DailySecret(ctx context.Context, proposed daily.Secret) (secret daily.Secret, err error) {
	read := func() error {
		return s.row(ctx, `SELECT secret, since FROM daily_secret`).Scan(&secret.Key, &secret.Since)
	}
	if err := read(); !errors.Is(err, sql.ErrNoRows) {
		return secret, err
	}
	err = s.write(ctx, func(b *batch) {
		b.exec(`INSERT INTO daily_secret VALUES (1, $1, $2) ON CONFLICT DO NOTHING`, proposed.Key, proposed.Since)
	})
	if err == nil {
		err = read()
	}
	return secret, err
}

// Dailies returns every daily level that has been made.
func (s *Store) Dailies(ctx context.Context) ([]daily.Stored, error) {
	return all(ctx, s, `SELECT game, text, day, par FROM dailies`,
		func(level *daily.Stored) []any { return append(asBoard(&level.Board), &level.Day, &level.Par) })
}

// AddDaily stores a daily level, unless the day has one of that game.
func (s *Store) AddDaily(ctx context.Context, level daily.Stored) error {
	return s.write(ctx, func(b *batch) {
		b.exec(`INSERT INTO dailies VALUES ($1, $2, $3, $4) ON CONFLICT DO NOTHING`, level.Day, level.Board.Rules().Name, level.Par, level.Board.Text())
		// Each has a row of its own, so that none is renumbered past the runs that need its par.
		b.note(dailiesChanged, int64(crc32.ChecksumIEEE([]byte(level.Day.ID(levels.GameOf(level.Board)).String()))))
	})
}

// ClaimAttempt uses up a player's one attempt at a level, and reports whether this claim has it.
func (s *Store) ClaimAttempt(ctx context.Context, c play.Claim, at time.Time) (first bool, err error) {
	err = s.write(ctx, func(b *batch) {
		b.exec(`INSERT INTO attempts VALUES (`+owner+`, $2, $3, $4) ON CONFLICT DO NOTHING`, c.Player, c.Level, at.UnixMilli(), c.Token)
		first = b.number(`SELECT token FROM attempts WHERE player = `+owner+` AND level = $2`, c.Player, c.Level) == c.Token
	})
	return first && err == nil, err
}

// ReturnAttempt gives an attempt back, if this claim has it.
func (s *Store) ReturnAttempt(ctx context.Context, c play.Claim) error {
	return s.write(ctx, func(b *batch) {
		b.exec(`DELETE FROM attempts WHERE player = `+owner+` AND level = $2 AND token = $3`, c.Player, c.Level, c.Token)
	})
}

// Attempted reports whether a player's one attempt at a level is used up.
func (s *Store) Attempted(ctx context.Context, slot play.Slot) (used bool, err error) {
	err = s.row(ctx, `SELECT count(*) > 0 FROM attempts WHERE player = $1 AND level = $2`, slot.Player, slot.Level).Scan(&used)
	return used, err
}
