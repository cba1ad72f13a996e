package store

import (
	"context"

	"ssh-arcade/arcade/internal/keyfile"
	"ssh-arcade/arcade/internal/moderation"
	"ssh-arcade/arcade/internal/player"
)

// Rules returns who may come in and publish.
func (s *Store) Rules(ctx context.Context) (moderation.Rules, error) {
	rules := moderation.Rules{Set: map[moderation.Rule]moderation.Value{}, Keys: map[player.Fingerprint]string{}}
	var (
		name, value string
		isKey       bool
	)
	// One statement, so that a closed arcade is never read with the list of an earlier moment.
	return rules, s.each(ctx, `SELECT name, value, false FROM rules
			UNION ALL SELECT fingerprint, comment, true FROM listed_keys`,
		[]any{&name, &value, &isKey}, func() error {
			if isKey {
				rules.Keys[player.Fingerprint(name)] = value
			} else {
				rules.Set[moderation.Rule(name)] = moderation.Value(value)
			}
			return nil
		})
}

// SetRule stores a rule.
func (s *Store) SetRule(ctx context.Context, rule moderation.Rule, value moderation.Value) error {
	return s.writeTopic(ctx, moderationTopic, func(b *batch) {
		b.exec(`INSERT INTO rules VALUES ($1, $2) ON CONFLICT (name) DO UPDATE SET value = $2`, rule, value)
	})
}

// SetListed adds keys to those that a closed arcade lets in, or takes them off. A key that is added without a
// comment keeps the one that it had.
func (s *Store) SetListed(ctx context.Context, keys []keyfile.Key, listed bool) error {
	return s.writeTopic(ctx, moderationTopic, func(b *batch) {
		for _, key := range keys {
			if listed {
				b.exec(`INSERT INTO listed_keys VALUES ($1, $2) ON CONFLICT (fingerprint) DO UPDATE
					SET comment = excluded.comment WHERE excluded.comment <> ''`, key.Fingerprint, key.Comment)
			} else {
				b.exec(`DELETE FROM listed_keys WHERE fingerprint = $1`, key.Fingerprint)
			}
		}
	})
}
