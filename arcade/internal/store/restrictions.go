package store

import (
	"context"
	"crypto/sha256"
	"errors"

	"ssh-arcade/arcade/internal/player"
)

var errJustChanged = errors.New("one of the two players has just been changed, linked or deleted; try again")

// updatePlayer sets a column, which is a constant of this package.
func updatePlayer(b *batch, id player.ID, column string, value any) {
	b.refuseIf(b.exec(`UPDATE players SET `+column+` = $2 WHERE id = `+owner, id, value) == 0, player.ErrGone)
	b.note(playerChanged, int64(id))
}

// SetHidden hides a player or shows it.
func (s *Store) SetHidden(ctx context.Context, id player.ID, hidden bool) error {
	return s.writeTopic(ctx, moderationTopic, func(b *batch) { updatePlayer(b, id, "hidden", hidden) })
}

// UnlockName lets a player choose its name again.
func (s *Store) UnlockName(ctx context.Context, id player.ID) error {
	return s.write(ctx, func(b *batch) { updatePlayer(b, id, "name_locked", false) })
}

// nameDigest is the same for names that look alike.
func nameDigest(name string) []byte {
	digest := sha256.Sum256([]byte(player.Skeleton(name)))
	return digest[:]
}

// ImposeName renames a player in spite of any lock. If it locks the name, it retires the old one.
func (s *Store) ImposeName(ctx context.Context, id player.ID, name string, lock bool) error {
	return s.write(ctx, func(b *batch) {
		if lock {
			for _, old := range allIn(b, `SELECT name FROM players WHERE id = `+owner, only[string], id) {
				b.exec(`INSERT INTO retired_names VALUES ($1) ON CONFLICT DO NOTHING`, nameDigest(old))
			}
		}
		releaseName(b, name)
		renamePlayer(b, id, name, true)
		updatePlayer(b, id, "name_locked", lock)
	})
}

// ReleaseName lets players choose a name again, and reports whether it was retired.
func (s *Store) ReleaseName(ctx context.Context, name string) (retired bool, err error) {
	err = s.write(ctx, func(b *batch) { retired = releaseName(b, name) })
	return retired, err
}

func releaseName(b *batch, name string) bool {
	return b.exec(`DELETE FROM retired_names WHERE digest = $1`, nameDigest(name)) > 0
}

// checkChoice refuses a name that a player may not choose.
func checkChoice(b *batch, id player.ID, name string) {
	b.refuseIf(b.number(`SELECT count(*) FROM players WHERE name_locked AND id = `+owner, id) > 0, player.ErrNameLocked)
	retired := b.number(`SELECT count(*) FROM retired_names WHERE digest = $1`, nameDigest(name))
	b.refuseIf(retired > 0, player.ErrNameRetired)
}

// mergeRestrictions gives into those of both players, and an invitation of either. A locked name has to stay.
func mergeRestrictions(b *batch, from player.ID, into player.Player) {
	const locked = `SELECT count(*) FROM players WHERE id IN ($1, $2) AND name_locked`
	b.refuseIf(b.number(locked, from, into.ID) > 0 && b.number(locked+` AND name = $3`, from, into.ID, into.Name) == 0,
		errJustChanged)
	b.exec(`UPDATE players SET hidden = players.hidden OR other.hidden,
			name_locked = players.name_locked OR other.name_locked,
			invitation = coalesce(nullif(players.invitation, ''), other.invitation)
		FROM players AS other WHERE other.id = $1 AND players.id = $2`, from, into.ID)
	b.exec(`UPDATE players SET invitation = '' WHERE id = $1`, from)
	if b.exec(`UPDATE bans SET hides = $2 WHERE hides = $1`, from, into.ID) > 0 {
		b.note(bansChanged, 0)
	}
}

// leaveOnKeys keeps the restrictions and attempts of a player who is about to be deleted, or deleting would lift them.
func leaveOnKeys(b *batch, id player.ID) {
	leaveAttempts(b, id)
	for _, key := range allIn(b, `SELECT fingerprint FROM player_keys JOIN players ON id = player
		WHERE id = $1 AND (hidden OR name_locked)`, only[player.Fingerprint], id) {
		digest := key.Digest()
		b.exec(`INSERT INTO restricted_keys SELECT $2, hidden, name_locked FROM players WHERE id = $1
			ON CONFLICT DO NOTHING`, id, digest[:])
	}
}

// takeFromKey gives a player what a deleted one has left on its key.
func takeFromKey(b *batch, id player.ID, key player.Fingerprint) {
	takeAttempts(b, id, key)
	digest := key.Digest()
	taken := b.exec(`UPDATE players SET hidden = players.hidden OR kept.hidden,
			name_locked = players.name_locked OR kept.name_locked
		FROM restricted_keys AS kept WHERE digest = $2 AND id = `+owner, id, digest[:])
	if taken > 0 {
		b.exec(`DELETE FROM restricted_keys WHERE digest = $1`, digest[:])
	}
}

// RestrictedKeys returns what deleted players have left on their keys.
func (s *Store) RestrictedKeys(ctx context.Context) (map[player.Digest]player.Restrictions, error) {
	keys := map[player.Digest]player.Restrictions{}
	var (
		stored []byte
		r      player.Restrictions
	)
	return keys, s.each(ctx, `SELECT digest, hidden, name_locked FROM restricted_keys`,
		[]any{&stored, &r.HiddenByAdmin, &r.NameLocked}, func() error {
			var digest player.Digest
			copy(digest[:], stored)
			keys[digest] = r
			return nil
		})
}
