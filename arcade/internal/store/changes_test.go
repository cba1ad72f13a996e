package store

import (
	"context"
	"errors"
	"strings"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"ssh-arcade/arcade/internal/daily"
	"ssh-arcade/arcade/internal/store/pgtest"
	"ssh-arcade/leaderboard"
)

func eventually(t *testing.T, what string, holds func() bool) {
	t.Helper()
	for deadline := time.Now().Add(20 * time.Second); !holds(); time.Sleep(2 * time.Millisecond) {
		if time.Now().After(deadline) {
			t.Fatalf("waited in vain for %s", what)
		}
	}
}

// followRuns has the twin follow, failing whenever fail says so, and returns a wait for runs.
func (s subject) followRuns(fail func() bool) (await func(from, to leaderboard.RunID)) {
	var (
		seen     sync.Map
		follower sync.WaitGroup
	)
	follower.Go(func() {
		s.twin.Follow(s.t.Context(), func(_ context.Context, changes Changes) error {
			if fail() {
				return errors.New("not now")
			}
			for _, run := range changes.Runs {
				seen.Store(run.ID, true)
			}
			return nil
		}, func(error) {})
	})
	s.t.Cleanup(follower.Wait)
	return func(from, to leaderboard.RunID) {
		s.t.Helper()
		for id := from; id <= to; id++ {
			eventually(s.t, "a run", func() bool { _, ok := seen.Load(id); return ok })
		}
	}
}

func never() bool { return false }

func TestAChangeWithoutANotificationIsStillRead(t *testing.T) {
	s := onPostgres(t)
	await := s.followRuns(never)
	s.addRun(1, ada)
	await(1, 1)
	must(s.db.ExecContext(t.Context(), `WITH added AS (INSERT INTO runs (id, player, level, moves, pushes, millis, assisted, at)
		SELECT 2, player, level, moves, pushes, millis, assisted, at FROM runs) INSERT INTO changes (kind, thing, node) VALUES ('run', 2, 0)`))
	await(2, 2)
}

func TestAFollowerMakesUpForAnAbsenceAndForItsOwnFailures(t *testing.T) {
	s := onPostgres(t)
	const missed = maxChanges + 20
	for id := range leaderboard.RunID(missed) {
		s.addRun(id, ada)
	}
	var tries atomic.Int32
	await := s.followRuns(func() bool { return tries.Add(1) == 2 })
	await(0, missed-1)

	back := pgtest.Away(t, s.node.config.ConnString())
	eventually(t, "an error that names no host", func() bool { _, err := s.Bans(t.Context()); return errors.Is(err, errUnreachable) })
	back()
	s.addRun(missed, ada)
	await(missed, missed)
}

func TestASlowCommitIsNotOvertaken(t *testing.T) {
	s := onPostgres(t)
	await := s.followRuns(never)
	s.addRun(1, ada)
	await(1, 1)
	slow, other := make(chan struct{}), subject{s.twin, s.twin, t}
	var writers sync.WaitGroup
	defer writers.Wait()
	writers.Go(func() {
		must(0, s.transact(t.Context(), func(b *batch) {
			b.exec(`INSERT INTO runs (id, player, level, moves, pushes, millis, assisted, at) VALUES (2, $1, $2, 3, 1, 0, false, 0)`, ada, level.Key)
			b.note(runAdded, 2)
			writers.Go(func() { other.addRun(3, bob) })
			<-slow
		}))
	})
	eventually(t, "the later write to wait its turn", func() (waiting bool) {
		must(0, s.row(t.Context(), `SELECT count(*) > 0 FROM pg_stat_activity WHERE datname = current_database() AND wait_event = 'advisory'`).Scan(&waiting))
		return waiting
	})
	close(slow)
	await(2, 3)
}

func TestANewerDatabaseOrABadURLIsRefused(t *testing.T) {
	url := pgtest.URL(t)
	must(OpenPostgres(t.Context(), url)).Close()
	pgtest.Exec(t, url, `INSERT INTO arcade_schema VALUES (999)`)
	for address, cause := range map[string]string{url: "newer arcade", "postgres://me:hunter2%@127.0.0.1:x/db": "not a valid URL"} {
		if _, err := OpenPostgres(t.Context(), address); err == nil || !strings.Contains(err.Error(), cause) || strings.Contains(err.Error(), "hunter2") {
			t.Errorf("got %v, want %q", err, cause)
		}
	}
}

func TestADatabaseThatWentBackEndsTheFollowing(t *testing.T) {
	s := onPostgres(t)
	s.addRun(1, ada)
	var last error
	s.twin.Follow(t.Context(), func(context.Context, Changes) error {
		_, err := s.db.ExecContext(t.Context(), `DELETE FROM changes WHERE kind = 'run'`)
		return err
	}, func(err error) { last = err })
	s.fails(last, ErrRewound)
}

func TestADailyKeepsItsPlaceAmongTheChanges(t *testing.T) {
	s := onPostgres(t)
	must(0, s.AddDaily(t.Context(), daily.Stored{Day: 1, Board: corridor}))
	for id := range leaderboard.RunID(maxChanges) {
		s.addRun(id, ada)
	}
	must(0, s.AddDaily(t.Context(), daily.Stored{Day: 2, Board: corridor}))
	var first Changes
	more := must(s.twin.catchUp(t.Context(), func(_ context.Context, changes Changes) error { first = changes; return nil }))
	s.equal([]bool{more, first.Dailies}, []bool{true, true})
}

func TestAReadThatIsNotAnsweredGivesUp(t *testing.T) {
	s := onPostgres(t)
	s.twin.node.loaded.Store(true)
	must(0, s.transact(t.Context(), func(b *batch) {
		b.exec(`LOCK bans`)
		_, err := s.twin.Bans(t.Context())
		s.fails(err, errUnreachable)
	}))
}
