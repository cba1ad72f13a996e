package store

import (
	"context"
	"database/sql"
	"time"

	"ssh-arcade/arcade/internal/ban"
)

// Bans returns every ban, including those that have run out.
func (s *Store) Bans(ctx context.Context) ([]ban.Ban, error) {
	const query = `SELECT subject, name, reason, until FROM bans ORDER BY subject`
	return all(ctx, s, query, func(rows *sql.Rows, b *ban.Ban) error {
		var until int64
		err := rows.Scan(&b.Subject, &b.Name, &b.Reason, &until)
		if until != 0 {
			b.Until = time.UnixMilli(until)
		}
		return err
	})
}

// ChangeBans lifts some bans, and adds or replaces others.
func (s *Store) ChangeBans(ctx context.Context, lift []ban.Subject, add []ban.Ban) error {
	return s.write(ctx, func(b *batch) {
		for _, subject := range lift {
			b.exec(`DELETE FROM bans WHERE subject = $1`, subject)
		}
		for _, added := range add {
			var until int64
			if !added.Until.IsZero() {
				until = added.Until.UnixMilli()
			}
			b.exec(`INSERT INTO bans VALUES ($1, $2, $3, $4) ON CONFLICT (subject) DO UPDATE SET name = $2, reason = $3, until = $4`,
				added.Subject, added.Name, added.Reason, until)
		}
		b.note(bansChanged, 0)
	})
}
