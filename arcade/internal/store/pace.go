package store

import (
	"context"
	"errors"
	"time"

	"ssh-arcade/games"
)

// pacedAtOnce bounds the runs that are in memory while they are timed again.
const pacedAtOnce = 1000

// pacedRun is a run's row with its time at the game's top speed.
type pacedRun struct {
	seq     int64
	time    time.Duration
	changed bool
}

// paceRuns gives the runs that were stored before their game had a top speed the
// time that their keys take at it. One that then ends past its level's limit stays a win.
func paceRuns(b *batch) {
	for b.err == nil {
		var runs []pacedRun
		runs, b.err = b.unpacedRuns()
		if len(runs) == 0 {
			return
		}
		for _, run := range runs {
			if run.changed {
				b.exec(`UPDATE runs SET millis = $2 WHERE seq = $1`, run.seq, run.time.Milliseconds())
			}
		}
		b.exec(`UPDATE runs SET paced = true WHERE NOT paced AND seq <= $1`, runs[len(runs)-1].seq)
	}
}

func (b *batch) unpacedRuns() (runs []pacedRun, err error) {
	rows, err := b.tx.QueryContext(b.ctx, `SELECT seq, (SELECT game FROM levels WHERE key = level), moves, millis, log
		FROM runs LEFT JOIN run_logs ON run = seq WHERE NOT paced ORDER BY seq LIMIT $1`, pacedAtOnce)
	if err != nil {
		return nil, err
	}
	defer rows.Close()
	for rows.Next() {
		var (
			seq, millis int64
			name        string
			score       games.Score
			moves       []byte
		)
		err := rows.Scan(&seq, &name, &score.Moves, &millis, &moves)
		game, unknown := gameNamed(name)
		if err != nil || unknown != nil {
			return nil, errors.Join(err, unknown)
		}
		score.Time = time.Duration(millis) * time.Millisecond
		paced := score.Paced(moves, game.StepTime)
		runs = append(runs, pacedRun{seq, paced.Time, paced != score})
	}
	return runs, rows.Err()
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
