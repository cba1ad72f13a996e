package store

import "ssh-arcade/arcade/internal/player"

// leaveAttempts keeps on a player's keys the attempts that it has used in running contests. Otherwise deleting
// would give a listed key any number of them.
func leaveAttempts(b *batch, id player.ID) {
	const keys = `SELECT fingerprint FROM player_keys WHERE player = $1`
	for _, key := range allIn(b, keys, only[player.Fingerprint], id) {
		digest := key.Digest()
		b.exec(`INSERT INTO left_attempts SELECT $2, level, at FROM attempts
			WHERE player = $1 AND level IN (SELECT key FROM contest_levels) AND NOT `+inFinalContest+`
			ON CONFLICT DO NOTHING`, id, digest[:])
	}
}

// takeAttempts gives a player the attempts that a deleted one has left on its key.
func takeAttempts(b *batch, id player.ID, key player.Fingerprint) {
	digest := key.Digest()
	b.exec(`INSERT INTO attempts SELECT `+owner+`, level, at, 0 FROM left_attempts WHERE digest = $2
		ON CONFLICT DO NOTHING`, id, digest[:])
	b.exec(`DELETE FROM left_attempts WHERE digest = $1`, digest[:])
}
