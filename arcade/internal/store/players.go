package store

import (
	"context"
	"database/sql"
	"encoding/json"
	"fmt"
	"strings"

	"ssh-arcade/arcade/internal/player"
)

// owner is the player that parameter 1 stands for, after any link.
const owner = "(SELECT coalesce(merged_into, id) FROM players WHERE id = ?1)"

// Players returns every player.
func (s *Store) Players(ctx context.Context) ([]player.Record, error) {
	var records []player.Record
	err := s.each(ctx, `SELECT id, name, named, guest, prefs,
			coalesce((SELECT group_concat(fingerprint, ' ') FROM player_keys WHERE player = players.id), '')
		FROM players WHERE merged_into IS NULL`,
		func(rows *sql.Rows) error {
			var (
				r           player.Record
				prefs, keys string
			)
			if err := rows.Scan(&r.ID, &r.Name, &r.Named, &r.Guest, &prefs, &keys); err != nil {
				return err
			}
			if err := json.Unmarshal([]byte(prefs), &r.Prefs); err != nil {
				return fmt.Errorf("settings of %s: %w", r.Name, err)
			}
			for key := range strings.FieldsSeq(keys) {
				r.Fingerprints = append(r.Fingerprints, player.Fingerprint(key))
			}
			records = append(records, r)
			return nil
		})
	return records, err
}

// SavePlayer adds or updates a player and its keys.
func (s *Store) SavePlayer(ctx context.Context, record player.Record) error {
	return s.write(ctx, func(b *batch) { savePlayer(b, record) })
}

func savePlayer(b *batch, r player.Record) {
	prefs, _ := json.Marshal(r.Prefs) // strings and booleans cannot fail
	b.exec(`INSERT INTO players (id, name, skeleton, named, guest, prefs) VALUES (?1, ?2, ?3, ?4, ?5, ?6)
		ON CONFLICT (id) DO UPDATE SET name = ?2, skeleton = ?3, named = ?4, guest = ?5, prefs = ?6`,
		r.ID, r.Name, player.Skeleton(r.Name), r.Named, r.Guest, string(prefs))
	for _, key := range r.Fingerprints {
		b.exec(`INSERT INTO player_keys VALUES (?1, ?2) ON CONFLICT DO UPDATE SET player = ?2`, key, r.ID)
	}
}

// MergePlayer gives all that from has to into, and saves into. Where both have
// a position on one level, into's stays.
func (s *Store) MergePlayer(ctx context.Context, from player.ID, into player.Record) error {
	return s.write(ctx, func(b *batch) {
		// The name comes free first, since into may be taking it; into's row may not exist until the end.
		b.exec(`PRAGMA defer_foreign_keys = ON`)
		b.exec(`INSERT INTO players (id, merged_into) VALUES (?1, ?2)
			ON CONFLICT (id) DO UPDATE SET merged_into = ?2, name = NULL, skeleton = NULL`, from, into.ID)
		b.exec(`UPDATE players SET merged_into = ?2 WHERE merged_into = ?1`, from, into.ID)
		savePlayer(b, into)
		b.exec(`UPDATE drafts SET number = number + (SELECT coalesce(max(number), 0) FROM drafts WHERE player IN (?1, ?2))
			WHERE player = ?1`, from, into.ID)
		for _, table := range []string{"runs", "positions", "assists", "drafts", "published", "attempts", "defeats", "race_wins"} {
			b.exec(`UPDATE OR IGNORE `+table+` SET player = ?2 WHERE player = ?1`, from, into.ID)
			b.exec(`DELETE FROM `+table+` WHERE player = ?1`, from)
		}
	})
}
