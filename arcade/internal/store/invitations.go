package store

import (
	"context"
	"time"

	"ssh-arcade/arcade/internal/moderation"
	"ssh-arcade/arcade/internal/player"
)

const selectInvitation = `SELECT name FROM invitations WHERE digest = $1 AND (until = 0 OR until > $2)`

// Invitations returns every invitation, by name.
func (s *Store) Invitations(ctx context.Context) ([]moderation.Invitation, error) {
	return all(ctx, s, `SELECT invitations.name, until, count(id) FROM invitations
			LEFT JOIN players ON invitation = invitations.name GROUP BY invitations.name, until ORDER BY 1`,
		func(i *moderation.Invitation) []any { return []any{&i.Name, asEnd(&i.Until), &i.Holders} })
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
	err = s.writeTopic(ctx, moderationTopic, func(b *batch) {
		b.refuseIf(b.exec(`DELETE FROM invitations WHERE name = $1`, name) == 0, moderation.ErrNoInvitation)
		holders = allIn(b, `UPDATE players SET invitation = '' WHERE invitation = $1 RETURNING id`,
			only[player.ID], name)
		for _, id := range holders {
			b.note(playerChanged, int64(id))
		}
	})
	return holders, err
}

// CheckInvitation returns player.ErrBadInvitation for a code that does not work.
func (s *Store) CheckInvitation(ctx context.Context, code player.Digest, now time.Time) error {
	return s.row(ctx, selectInvitation, code[:], now.UnixMilli()).ScanOr(player.ErrBadInvitation, new(string))
}

// AcceptInvitation makes a player a holder, in place of any invitation that it held.
func (s *Store) AcceptInvitation(ctx context.Context, id player.ID, code player.Digest, now time.Time) error {
	return s.write(ctx, func(b *batch) {
		names := allIn(b, selectInvitation, only[string], code[:], now.UnixMilli())
		b.refuseIf(len(names) == 0, player.ErrBadInvitation)
		for _, name := range names {
			updatePlayer(b, id, "invitation", name)
		}
	})
}
