package store

import (
	"context"

	"ssh-arcade/arcade/internal/ban"
)

// Bans returns every ban, including those that have run out.
func (s *Store) Bans(ctx context.Context) ([]ban.Ban, error) {
	return all(ctx, s, `SELECT subject, name, reason, until, hides FROM bans ORDER BY subject`,
		func(b *ban.Ban) []any { return []any{&b.Subject, &b.Name, &b.Reason, asEnd(&b.Until), &b.Hides} })
}

// ChangeBans lifts some bans, and adds or replaces others.
func (s *Store) ChangeBans(ctx context.Context, lift []ban.Subject, add []ban.Ban) error {
	return s.write(ctx, func(b *batch) {
		for _, subject := range lift {
			b.exec(`DELETE FROM bans WHERE subject = $1`, subject)
		}
		for _, added := range add {
			b.exec(`INSERT INTO bans VALUES ($2, $3, $4, $5, coalesce(`+owner+`, $1))
				ON CONFLICT (subject) DO UPDATE SET name = $3, reason = $4, until = $5, hides = excluded.hides`,
				added.Hides, added.Subject, added.Name, added.Reason, endToMillis(added.Until))
			// A code made beforehand would bring the player back with a new key.
			b.exec(`DELETE FROM links WHERE player IN (SELECT player FROM player_keys WHERE fingerprint = $1)`,
				added.Subject)
		}
		b.note(bansChanged, 0)
	})
}
