package store

import (
	"context"
	"time"

	"ssh-arcade/arcade/internal/contest"
)

const (
	selectContests      = `SELECT id, name, title, author, starts, ends, final FROM contests `
	selectContestLevels = `SELECT game, text, title, author, par, proved FROM contest_levels
		WHERE contest = $1 ORDER BY number`
)

// Contests returns them all, by their start.
func (s *Store) Contests(ctx context.Context) ([]contest.Stored, error) {
	return all(ctx, s, selectContests+`ORDER BY starts, id`, contestColumns)
}

func contestColumns(c *contest.Stored) []any {
	return []any{&c.ID, &c.Name, &c.Title, &c.Author, asTime(&c.Starts), asTime(&c.Ends), &c.Final}
}

// ContestLevels returns a contest's levels in order.
func (s *Store) ContestLevels(ctx context.Context, id contest.ID) ([]contest.StoredLevel, error) {
	return all(ctx, s, selectContestLevels, contestLevelColumns, id)
}

func contestLevelColumns(level *contest.StoredLevel) []any {
	return append(asBoard(&level.Board), &level.Title, &level.Author, &level.Par, &level.ParProved)
}

// AddContest stores a contest, or returns contest.ErrTaken.
func (s *Store) AddContest(ctx context.Context, c contest.Stored, list []contest.StoredLevel) error {
	return s.writeTopic(ctx, contestsTopic, func(b *batch) {
		added := b.exec(`INSERT INTO contests VALUES ($1, $2, $3, $4, $5, $6, false) ON CONFLICT DO NOTHING`,
			c.ID, c.Name, c.Title, c.Author, c.Starts.UnixMilli(), c.Ends.UnixMilli())
		b.refuseIf(added == 0, contest.ErrTaken)
		for i, l := range list {
			b.exec(`INSERT INTO contest_levels VALUES ($1, $2, $3, $4, $5, $6, $7, $8, $9)`, c.ID, i+1,
				c.KeyOf(l.Board), l.Board.Rules().Name, l.Title, l.Author, l.Par, l.ParProved, l.Board.Text())
		}
	})
}

// ExtendContest puts off a contest's end, or returns contest.ErrOver.
func (s *Store) ExtendContest(ctx context.Context, id contest.ID, by time.Duration) error {
	return s.writeTopic(ctx, contestsTopic, func(b *batch) {
		changed := b.exec(`UPDATE contests SET ends = ends + $2 WHERE id = $1 AND NOT final`, id, by.Milliseconds())
		b.refuseIf(changed == 0, contest.ErrOver)
	})
}

// FinishContest makes a contest final unless its end has moved, and reports whether this call did that.
func (s *Store) FinishContest(ctx context.Context, id contest.ID, ends time.Time) (first bool, err error) {
	err = s.write(ctx, func(b *batch) {
		const finish = `UPDATE contests SET final = true WHERE id = $1 AND ends = $2 AND NOT final`
		first = b.exec(finish, id, ends.UnixMilli()) > 0
		if first {
			b.exec(`DELETE FROM left_attempts WHERE ` + inFinalContest)
			b.note(topicChanged, contestsTopic)
		}
	})
	return first && err == nil, err
}

// DeleteContest removes a contest with its levels, or returns contest.ErrOver. The runs stay their players'.
func (s *Store) DeleteContest(ctx context.Context, id contest.ID, evenFinal bool) error {
	return s.writeTopic(ctx, contestsTopic, func(b *batch) {
		final := b.number(`SELECT count(*) FROM contests WHERE id = $1 AND final`, id) > 0
		b.refuseIf(final && !evenFinal, contest.ErrOver)
		b.exec(`DELETE FROM contests WHERE id = $1`, id)
	})
}
