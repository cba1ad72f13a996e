package store

import (
	"context"
	"slices"
	"time"

	"ssh-arcade/arcade/internal/player"
)

func oldestLink(now time.Time) int64 { return now.Add(-player.LinkLifetime).UnixMilli() }

// AddLink stores a link code, in place of its issuer's earlier one.
func (s *Store) AddLink(ctx context.Context, code player.Digest, issuer player.ID, now time.Time) error {
	return s.write(ctx, func(b *batch) {
		b.exec(`DELETE FROM links WHERE player = `+owner+` OR issued <= $2`, issuer, oldestLink(now))
		b.exec(`INSERT INTO links VALUES ($2, `+owner+`, $3)`, issuer, code[:], now.UnixMilli())
	})
}

// LinkIssuer returns who made a code that still works, or player.ErrBadCode.
func (s *Store) LinkIssuer(ctx context.Context, code player.Digest, now time.Time) (issuer player.ID, err error) {
	err = s.row(ctx, `SELECT player FROM links WHERE digest = $1 AND issued > $2`, code[:], oldestLink(now)).
		ScanOr(player.ErrBadCode, &issuer)
	return issuer, err
}

// SetReturnCode stores a guest's return code, in place of its earlier one.
func (s *Store) SetReturnCode(ctx context.Context, id player.ID, code player.Digest) error {
	return s.write(ctx, func(b *batch) {
		changed := b.exec(`UPDATE players SET return_code = $2 WHERE id = `+owner+` AND guest`, id, code[:])
		b.refuseIf(changed == 0, player.ErrGone)
		b.note(playerChanged, int64(id))
	})
}

// hasReturnCode passes over a linked guest, whose code a node of an older release leaves in place.
const hasReturnCode = `return_code = $1 AND merged_into IS NULL`

// ReturnCodeOwner returns the guest who has a return code, or player.ErrBadCode.
func (s *Store) ReturnCodeOwner(ctx context.Context, code player.Digest) (id player.ID, err error) {
	err = s.row(ctx, `SELECT id FROM players WHERE `+hasReturnCode, code[:]).ScanOr(player.ErrBadCode, &id)
	return id, err
}

// MergePlayer gives all that from has to into, and names into, if a link code or a
// return code still holds. Where both have a position on one level, into's stays.
func (s *Store) MergePlayer(ctx context.Context, code player.Digest, from player.ID, into player.Player) error {
	return s.write(ctx, func(b *batch) {
		spent := b.exec(`DELETE FROM links WHERE digest = $1`, code[:])
		b.refuseIf(spent+b.number(`SELECT count(*) FROM players WHERE `+hasReturnCode, code[:]) == 0, player.ErrBadCode)
		b.refuseIf(b.number(`SELECT count(*) FROM players WHERE id IN ($1, $2) AND merged_into IS NULL`, from, into.ID) != 2,
			errJustChanged)
		mergeRestrictions(b, from, into)
		// Any other code would now open the joint account.
		b.exec(`DELETE FROM links WHERE player IN ($1, $2)`, from, into.ID)
		b.exec(`UPDATE players SET merged_into = $2, name = NULL, skeleton = NULL, return_code = NULL
			WHERE id = $1 OR merged_into = $1`, from, into.ID)
		renamePlayer(b, into.ID, into.Name, into.Named)
		highest := b.number(`SELECT coalesce(max(number), 0) FROM drafts WHERE player IN ($1, $2)`, from, into.ID)
		b.exec(`UPDATE drafts SET number = number + $2 WHERE player = $1`, from, highest)
		keepEarlierAttempts(b, from, into.ID)
		keepBetterResults(b, from, into.ID)
		mergeLadders(b, from, into.ID)
		for _, table := range slotTables {
			b.exec(`DELETE FROM `+table+` WHERE player = $1 AND level IN (SELECT level FROM `+table+` WHERE player = $2)`, from, into.ID)
		}
		for _, table := range slices.Concat(slotTables, ownedTables) {
			b.exec(`UPDATE `+table+` SET player = $2 WHERE player = $1`, from, into.ID)
		}
		b.note(playerChanged, int64(from))
		b.note(scoresChanged, int64(into.ID))
	})
}

// keepEarlierAttempts leaves two players with one ranked attempt at a level between
// them. A run of the later one counts as assisted, or linking would give any number.
func keepEarlierAttempts(b *batch, from, into player.ID) {
	b.exec(`UPDATE runs SET assisted = true WHERE player IN ($1, $2) AND NOT `+inFinalContest+`
		AND (player, level) IN (
		SELECT CASE WHEN a.at < b.at THEN b.player ELSE a.player END, a.level
		FROM attempts a JOIN attempts b ON a.level = b.level WHERE a.player = $1 AND b.player = $2)`, from, into)
	b.exec(`DELETE FROM attempts WHERE player = $2
		AND at > (SELECT other.at FROM attempts other WHERE other.player = $1 AND other.level = attempts.level)`, from, into)
}
