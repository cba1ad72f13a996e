package store

import (
	"context"
	"database/sql"
	"time"

	"ssh-arcade/arcade/internal/keyfile"
	"ssh-arcade/arcade/internal/moderation"
	"ssh-arcade/arcade/internal/player"
)

// Rules returns who may come in and publish.
func (s *Store) Rules(ctx context.Context) (moderation.Rules, error) {
	rules := moderation.Rules{Set: map[moderation.Rule]moderation.Value{}, Keys: map[player.Fingerprint]string{}}
	// One statement, so that a closed arcade is never read with the list of an earlier moment.
	return rules, s.each(ctx, `SELECT name, value, false FROM rules
			UNION ALL SELECT fingerprint, comment, true FROM listed_keys`,
		func(rows *sql.Rows) error {
			var (
				name, value string
				isKey       bool
			)
			err := rows.Scan(&name, &value, &isKey)
			if isKey {
				rules.Keys[player.Fingerprint(name)] = value
			} else {
				rules.Set[moderation.Rule(name)] = moderation.Value(value)
			}
			return err
		})
}

// SetRule stores a rule.
func (s *Store) SetRule(ctx context.Context, rule moderation.Rule, value moderation.Value) error {
	return s.writeModeration(ctx, func(b *batch) {
		b.exec(`INSERT INTO rules VALUES ($1, $2) ON CONFLICT (name) DO UPDATE SET value = $2`, rule, value)
	})
}

// ListKeys adds keys to those that a closed arcade lets in. A key without a comment keeps the one that it had.
func (s *Store) ListKeys(ctx context.Context, keys []keyfile.Key) error {
	return s.writeModeration(ctx, func(b *batch) {
		for _, key := range keys {
			b.exec(`INSERT INTO listed_keys VALUES ($1, $2) ON CONFLICT (fingerprint)
				DO UPDATE SET comment = excluded.comment WHERE excluded.comment <> ''`, key.Fingerprint, key.Comment)
		}
	})
}

// UnlistKeys takes keys off that list.
func (s *Store) UnlistKeys(ctx context.Context, keys []keyfile.Key) error {
	return s.writeModeration(ctx, func(b *batch) {
		for _, key := range keys {
			b.exec(`DELETE FROM listed_keys WHERE fingerprint = $1`, key.Fingerprint)
		}
	})
}

// endToMillis stores no end as 0.
func endToMillis(end time.Time) int64 {
	if end.IsZero() {
		return 0
	}
	return end.UnixMilli()
}

func endFromMillis(millis int64) time.Time {
	if millis == 0 {
		return time.Time{}
	}
	return time.UnixMilli(millis)
}
