package store

import (
	"context"
	"encoding/json"
	"fmt"
	"slices"
	"strings"

	"ssh-arcade/arcade/internal/player"
)

// owner is the player that parameter 1 stands for, after any link.
const owner = "(SELECT coalesce(merged_into, id) FROM players WHERE id = $1)"

// The tables that hold what a player has: those with any number of rows, and
// those with one for each level.
var (
	ownedTables = []string{
		"player_keys", "runs", "drafts", "published", "race_wins", "rushes", "ratings", "rated_races", "final_places",
	}
	slotTables = []string{"positions", "assists", "attempts", "defeats"}
)

const selectPlayers = `SELECT id, name, named, guest, return_code IS NOT NULL, prefs, hidden, name_locked, invitation,
	coalesce((SELECT string_agg(fingerprint, ' ' ORDER BY fingerprint) FROM player_keys WHERE player = players.id), '')
	FROM players `

func playerColumns(r *player.Record) []any {
	prefs := decoder[string](func(prefs string) error {
		if err := json.Unmarshal([]byte(prefs), &r.Prefs); err != nil {
			return fmt.Errorf("settings of %s: %w", r.Name, err)
		}
		return nil
	})
	keys := decoder[string](func(keys string) error {
		for key := range strings.FieldsSeq(keys) {
			r.Fingerprints = append(r.Fingerprints, player.Fingerprint(key))
		}
		return nil
	})
	return []any{
		&r.ID, &r.Name, &r.Named, &r.Guest, &r.HasReturnCode, prefs, &r.HiddenByAdmin, &r.NameLocked, &r.Invitation,
		keys,
	}
}

// Players returns every player.
func (s *Store) Players(ctx context.Context) ([]player.Record, error) {
	return all(ctx, s, selectPlayers+`WHERE merged_into IS NULL`, playerColumns)
}

// Player returns the player that an ID stands for after any link, or player.ErrGone.
func (s *Store) Player(ctx context.Context, id player.ID) (r player.Record, err error) {
	err = s.row(ctx, selectPlayers+`WHERE id = `+owner, id).ScanOr(player.ErrGone, playerColumns(&r)...)
	return r, err
}

// AddPlayer stores a player and its keys, unless it is there.
func (s *Store) AddPlayer(ctx context.Context, r player.Record) error {
	return s.write(ctx, func(b *batch) {
		if b.number(`SELECT count(*) FROM players WHERE id = $1`, r.ID) == 0 {
			added := b.exec(`INSERT INTO players (id, name, skeleton, named, guest, prefs) VALUES ($1, $2, $3, $4, $5, $6) ON CONFLICT DO NOTHING`,
				r.ID, r.Name, player.Skeleton(r.Name), r.Named, r.Guest, encodePrefs(r.Prefs))
			b.refuseIf(added == 0, player.ErrNameTaken)
		}
		for _, key := range r.Fingerprints {
			b.exec(`INSERT INTO player_keys VALUES ($2, `+owner+`) ON CONFLICT DO NOTHING`, r.ID, key)
			takeFromKey(b, r.ID, key)
		}
		b.note(playerChanged, int64(r.ID))
	})
}

func encodePrefs(prefs player.Prefs) string {
	encoded, _ := json.Marshal(prefs) // strings and booleans cannot fail
	return string(encoded)
}

// RenamePlayer changes a name that is not locked, unless the new one looks like another player's or a retired one.
func (s *Store) RenamePlayer(ctx context.Context, id player.ID, name string, named bool) error {
	return s.write(ctx, func(b *batch) {
		checkChoice(b, id, name)
		renamePlayer(b, id, name, named)
	})
}

func renamePlayer(b *batch, id player.ID, name string, named bool) {
	skeleton := player.Skeleton(name)
	b.refuseIf(b.number(`SELECT count(*) FROM players WHERE id <> `+owner+` AND skeleton = $2`, id, skeleton) > 0, player.ErrNameTaken)
	changed := b.exec(`UPDATE players SET name = $2, skeleton = $3, named = $4 WHERE id = `+owner, id, name, skeleton, named)
	b.refuseIf(changed == 0, player.ErrGone)
	b.note(playerChanged, int64(id))
}

// SavePrefs replaces a player's settings.
func (s *Store) SavePrefs(ctx context.Context, id player.ID, prefs player.Prefs) error {
	return s.write(ctx, func(b *batch) {
		b.exec(`UPDATE players SET prefs = $2 WHERE id = `+owner, id, encodePrefs(prefs))
		b.note(playerChanged, int64(id))
	})
}

// DeletePlayer removes a player and all that it has, published levels included.
func (s *Store) DeletePlayer(ctx context.Context, id player.ID) error {
	err := s.write(ctx, func(b *batch) { deletePlayer(b, id) })
	if err == nil {
		_ = s.Scrub(ctx) // the player is deleted either way, and a scrub that fails is tried again
	}
	return err
}

func deletePlayer(b *batch, id player.ID) {
	current := b.number(`SELECT coalesce(`+owner+`, $1)`, id)
	leaveOnKeys(b, player.ID(current))
	// A ban stays, or deleting would lift it.
	unnamed := b.exec(`UPDATE bans SET name = '' WHERE name = (SELECT name FROM players WHERE id = $1)
		OR subject IN (SELECT fingerprint FROM player_keys WHERE player = $1)`, current)
	if unnamed > 0 {
		b.note(bansChanged, 0)
	}
	for _, table := range slices.Concat(ownedTables, slotTables, []string{"links"}) {
		b.exec(`DELETE FROM `+table+` WHERE player = $1`, current)
	}
	b.exec(`DELETE FROM defeats WHERE rival = $1`, current)
	deleted := b.exec(`DELETE FROM players WHERE id = $1 OR merged_into = $1`, current)
	if deleted > 0 {
		b.requestScrub()
	}
	b.note(playerDeleted, current)
	b.note(publishedChanged, 0)
}
