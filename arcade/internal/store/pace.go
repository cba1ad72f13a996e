package store

import (
	"context"
	"time"

	"ssh-arcade/games"
	"ssh-arcade/levels"
)

// pacedAtOnce bounds the runs, with their moves, that are in memory while they are timed again.
const pacedAtOnce = 100

// unpacedRun is what it takes to time a run again.
type unpacedRun struct {
	seq   int64
	game  *levels.Game
	score games.Score
	log   []byte
}

func unpacedColumns(r *unpacedRun) []any {
	return []any{&r.seq, asGame(&r.game), &r.score.Moves, asDuration(&r.score.Time, time.Millisecond), &r.log}
}

// paceRuns gives the runs that were stored before their game had a top speed the
// time that their keys take at it. One that then ends past its level's limit stays a win.
func paceRuns(b *batch) {
	for b.err == nil {
		runs := allIn(b, `SELECT seq, (SELECT game FROM levels WHERE key = level), moves, millis, log
			FROM runs LEFT JOIN run_logs ON run = seq WHERE NOT paced ORDER BY seq LIMIT $1`,
			unpacedColumns, pacedAtOnce)
		if len(runs) == 0 {
			return
		}
		for _, run := range runs {
			if paced := run.score.Paced(run.log, run.game.StepTime); paced != run.score {
				b.exec(`UPDATE runs SET millis = $2 WHERE seq = $1`, run.seq, paced.Time.Milliseconds())
			}
		}
		b.exec(`UPDATE runs SET paced = true WHERE NOT paced AND seq <= $1`, runs[len(runs)-1].seq)
	}
}

// paceOlderNodesRuns is paceRuns during a rolling upgrade. It writes only if there are any.
func (s *Store) paceOlderNodesRuns(ctx context.Context) error {
	var found bool
	err := s.row(ctx, `SELECT EXISTS (SELECT FROM runs WHERE NOT paced)`).Scan(&found)
	if err != nil || !found {
		return err
	}
	return s.write(ctx, paceRuns)
}
