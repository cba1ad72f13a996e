package store

import (
	"context"
	"database/sql"
	"fmt"
	"time"

	"ssh-arcade/games"
	"ssh-arcade/leaderboard"
	"ssh-arcade/levels"
)

// AddRun stores a run with its moves and its level's text. A run that is there
// already is no error.
func (s *Store) AddRun(ctx context.Context, run leaderboard.Run, level games.Level, log games.Log) error {
	return s.write(ctx, func(b *batch) {
		addLevel(b, run.Level, level)
		added := b.exec(`INSERT INTO runs (player, id, level, moves, pushes, millis, assisted, at)
			VALUES (`+owner+`, ?2, ?3, ?4, ?5, ?6, ?7, ?8) ON CONFLICT (id) DO NOTHING`,
			run.Player, run.ID, run.Level, run.Score.Moves, run.Score.Pushes, run.Score.Time.Milliseconds(),
			run.Assisted, run.At.UnixMilli())
		if added > 0 {
			b.exec(`INSERT INTO run_logs SELECT seq, ?2 FROM runs WHERE id = ?1`, run.ID, encodeLog(log))
		}
	})
}

func addLevel(b *batch, key levels.Key, level games.Level) {
	b.exec(`INSERT INTO levels VALUES (?, ?, ?, ?) ON CONFLICT DO NOTHING`,
		key, level.Rules().Name, level.Rules().Version, level.Text())
}

// EachRun calls visit for every run, oldest first.
func (s *Store) EachRun(ctx context.Context, visit func(leaderboard.Run)) error {
	// The runs of a level share one copy of its key.
	templates := map[string]leaderboard.Run{}
	err := s.each(ctx, `SELECT key, game FROM levels`, func(rows *sql.Rows) error {
		var key, name string
		if err := rows.Scan(&key, &name); err != nil {
			return err
		}
		game, err := gameNamed(name)
		templates[key] = leaderboard.Run{Level: levels.Key(key), Game: game}
		return err
	})
	if err != nil {
		return err
	}
	return s.each(ctx, `SELECT level, id, player, moves, pushes, millis, assisted, at FROM runs ORDER BY seq`,
		func(rows *sql.Rows) error {
			var (
				run        leaderboard.Run
				key        string
				millis, at int64
			)
			if err := rows.Scan(&key, &run.ID, &run.Player, &run.Score.Moves, &run.Score.Pushes, &millis, &run.Assisted, &at); err != nil {
				return err
			}
			template, known := templates[key]
			if !known {
				return fmt.Errorf("run %d is on level %s, which is missing", run.ID, key)
			}
			run.Level, run.Game = template.Level, template.Game
			run.Score.Time, run.At = time.Duration(millis)*time.Millisecond, time.UnixMilli(at)
			visit(run)
			return nil
		})
}

func gameNamed(name string) (*games.Rules, error) {
	game, known := levels.Game(name)
	if !known {
		return nil, fmt.Errorf("a stored level is of the game %q, which this arcade does not have", name)
	}
	return game, nil
}

// RunLog returns the moves of a run.
func (s *Store) RunLog(ctx context.Context, id leaderboard.RunID) (games.Log, error) {
	var encoded []byte
	err := s.db.QueryRowContext(ctx, `SELECT log FROM run_logs JOIN runs ON run = seq WHERE id = ?`, id).Scan(&encoded)
	if err != nil {
		return nil, fmt.Errorf("read the run's moves: %w", err)
	}
	return decodeLog(encoded)
}
