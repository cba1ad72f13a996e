package store

import (
	"context"
	"database/sql"
	"time"

	"ssh-arcade/arcade/internal/moderation"
	"ssh-arcade/arcade/internal/player"
)

const selectInvitation = `SELECT name FROM invitations WHERE digest = $1 AND (until = 0 OR until > $2)`

// Invitations returns every invitation, by name.
func (s *Store) Invitations(ctx context.Context) ([]moderation.Invitation, error) {
	return all(ctx, s, `SELECT invitations.name, until, count(id) FROM invitations
			LEFT JOIN players ON invitation = invitations.name GROUP BY invitations.name, until ORDER BY 1`,
		func(rows *sql.Rows, i *moderation.Invitation) error {
			var until int64
			err := rows.Scan(&i.Name, &until, &i.Holders)
			i.Until = endFromMillis(until)
			return err
		})
}

// PutInvitation adds an invitation, or gives one a new code and end. Its holders stay.
func (s *Store) PutInvitation(ctx context.Context, name string, code player.Digest, until time.Time) error {
	return s.write(ctx, func(b *batch) {
		b.exec(`INSERT INTO invitations VALUES ($1, $2, $3) ON CONFLICT (name) DO UPDATE SET digest = $2, until = $3`,
			name, code[:], endToMillis(until))
	})
}

// EndInvitation stops a code from working. Its holders stay.
func (s *Store) EndInvitation(ctx context.Context, name string, now time.Time) error {
	return s.write(ctx, func(b *batch) {
		// In the past, since another node's clock may be behind.
		ended := b.exec(`UPDATE invitations SET until = $2 WHERE name = $1`, name, now.Add(-time.Minute).UnixMilli())
		b.refuseIf(ended == 0, moderation.ErrNoInvitation)
	})
}

// RevokeInvitation deletes an invitation, and returns the players who held it.
func (s *Store) RevokeInvitation(ctx context.Context, name string) (holders []player.ID, err error) {
	err = s.writeModeration(ctx, func(b *batch) {
		b.refuseIf(b.exec(`DELETE FROM invitations WHERE name = $1`, name) == 0, moderation.ErrNoInvitation)
		holders = allIn(b, `UPDATE players SET invitation = '' WHERE invitation = $1 RETURNING id`,
			func(rows *sql.Rows, id *player.ID) error { return rows.Scan(id) }, name)
		for _, id := range holders {
			b.note(playerChanged, int64(id))
		}
	})
	return holders, err
}

// CheckInvitation returns player.ErrBadInvitation for a code that does not work.
func (s *Store) CheckInvitation(ctx context.Context, code player.Digest, now time.Time) error {
	names, err := all(ctx, s, selectInvitation, scanText[string], code[:], now.UnixMilli())
	if err == nil && len(names) == 0 {
		return player.ErrBadInvitation
	}
	return err
}

// AcceptInvitation makes a player a holder, in place of any invitation that it held.
func (s *Store) AcceptInvitation(ctx context.Context, id player.ID, code player.Digest, now time.Time) error {
	return s.write(ctx, func(b *batch) {
		names := allIn(b, selectInvitation, scanText[string], code[:], now.UnixMilli())
		b.refuseIf(len(names) == 0, player.ErrBadInvitation)
		for _, name := range names {
			updatePlayer(b, id, "invitation", name)
		}
	})
}
