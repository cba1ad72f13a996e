package store

import (
	"context"
	"database/sql"
	"fmt"
	"time"

	"ssh-arcade/arcade/internal/export"
	"ssh-arcade/arcade/internal/play"
	"ssh-arcade/arcade/internal/player"
	"ssh-arcade/games"
	"ssh-arcade/leaderboard"
	"ssh-arcade/levels"
)

// AddRun stores a run with its level's text, and its moves if it has them. A run
// that is there already is no error.
func (s *Store) AddRun(ctx context.Context, win leaderboard.Win) error {
	return s.write(ctx, func(b *batch) {
		b.exec(`INSERT INTO levels VALUES ($1, $2, $3, $4) ON CONFLICT DO NOTHING`, win.Level, win.Game.Name, win.Game.Version, win.Board)
		added := b.exec(`INSERT INTO runs (player, id, level, moves, pushes, millis, assisted, at, paced)
			VALUES (`+owner+`, $2, $3, $4, $5, $6, $7, $8, true) ON CONFLICT (id) DO NOTHING`,
			win.Player, win.ID, win.Level, win.Score.Moves, win.Score.Pushes, win.Score.Time.Milliseconds(),
			win.Assisted, win.At.UnixMilli())
		if added == 0 {
			return
		}
		if len(win.Moves) > 0 {
			b.exec(`INSERT INTO run_logs SELECT seq, $2 FROM runs WHERE id = $1`, win.ID, []byte(win.Moves))
		}
		b.note(runAdded, int64(win.ID))
	})
}

// VoidRun takes a player's run off the boards.
func (s *Store) VoidRun(ctx context.Context, id player.ID, run leaderboard.RunID) error {
	return s.write(ctx, func(b *batch) {
		b.exec(`UPDATE runs SET voided = true WHERE id = $1`, run)
		b.note(scoresChanged, int64(id))
	})
}

// VoidRuns takes all of a player's runs on a level off the boards, and counts them.
func (s *Store) VoidRuns(ctx context.Context, id player.ID, level levels.Key) (voided int, err error) {
	err = s.write(ctx, func(b *batch) {
		voided = int(b.exec(`UPDATE runs SET voided = true WHERE player = `+owner+` AND level = $2 AND NOT voided`, id, level))
		b.note(scoresChanged, int64(id))
	})
	return voided, err
}

// EachRun calls visit for every run that stands, oldest first.
func (s *Store) EachRun(ctx context.Context, visit func(leaderboard.Run)) error {
	// The SQLite driver would watch the context at every row.
	return s.eachRun(context.WithoutCancel(ctx), visit, `ORDER BY seq`)
}

// EachRunOf is EachRun for one player.
func (s *Store) EachRunOf(ctx context.Context, id player.ID, visit func(leaderboard.Run)) error {
	return s.eachRun(ctx, visit, `AND player = `+owner+` ORDER BY seq`, id)
}

// EachRunSince is EachRun from a time on.
func (s *Store) EachRunSince(ctx context.Context, from time.Time, visit func(leaderboard.Run)) error {
	return s.eachRun(ctx, visit, `AND at >= $1 ORDER BY seq`, from.UnixMilli())
}

// eachRun passes over a run that an older node has only just stored. Follow paces it and brings it.
func (s *Store) eachRun(ctx context.Context, visit func(leaderboard.Run), clauses string, args ...any) error {
	// The runs of a level share one copy of its key.
	templates := map[string]leaderboard.Run{}
	var (
		run                   leaderboard.Run
		key, name             sql.RawBytes
		id, by, moves, pushes int64
		millis, at            int64
	)
	return s.each(ctx, `SELECT level, (SELECT game FROM levels WHERE key = level), id, player, moves, pushes, millis, assisted, at
		FROM runs WHERE paced AND NOT voided `+clauses,
		[]any{&key, &name, &id, &by, &moves, &pushes, &millis, &run.Assisted, &at}, func() (err error) {
			template, known := templates[string(key)]
			if !known {
				template.Game, err = gameNamed(string(name))
				if err != nil {
					return err
				}
				template.Level = levels.Key(key)
				templates[string(key)] = template
			}
			run.ID, run.Player, run.Level, run.Game = leaderboard.RunID(id), player.ID(by), template.Level, template.Game
			run.Score, run.At = games.Score{Moves: int(moves), Pushes: int(pushes), Time: time.Duration(millis) * time.Millisecond}, time.UnixMilli(at)
			visit(run)
			return nil
		}, args...)
}

// RunLog returns the moves of a run, or play.ErrNoMoves.
func (s *Store) RunLog(ctx context.Context, id leaderboard.RunID) (games.Packed, error) {
	var moves []byte
	err := s.row(ctx, `SELECT log FROM runs LEFT JOIN run_logs ON run = seq WHERE id = $1`, id).Scan(&moves)
	switch {
	case err != nil:
		return nil, fmt.Errorf("read the run's moves: %w", err)
	case len(moves) == 0:
		return nil, play.ErrNoMoves
	}
	return moves, nil
}

// WonBoard returns the board of a level that has a run, whatever has become of its file.
func (s *Store) WonBoard(ctx context.Context, key levels.Key) (board games.Level, err error) {
	err = s.row(ctx, `SELECT game, text FROM levels WHERE key = $1`, key).ScanOr(export.ErrNoBoard, asBoard(&board)...)
	if err != nil {
		return nil, fmt.Errorf("read the level's board: %w", err)
	}
	return board, nil
}

// RunOwner returns who made a run on a level, or zero unless there is such a run and it stands.
func (s *Store) RunOwner(ctx context.Context, run leaderboard.RunID, level levels.Key) (id player.ID, err error) {
	err = s.row(ctx, `SELECT player FROM runs WHERE id = $1 AND level = $2 AND NOT voided`, run, level).ScanOr(nil, &id)
	return id, err
}
