package relay

import (
	"context"
	"fmt"
	"log/slog"
	"slices"
	"sync"
	"testing"
	"time"

	"ssh-arcade/arcade/internal/cluster"
	"ssh-arcade/arcade/internal/store"
	"ssh-arcade/arcade/internal/store/pgtest"
)

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

// migrated returns the URL of a database that has the tables.
func migrated(t *testing.T) string {
	url := pgtest.URL(t)
	must(0, must(store.OpenPostgres(t.Context(), url)).Close())
	return url
}

// atOnce has several nodes give an answer each, which has to be the same.
func atOnce(t *testing.T, url string, answer func(r *Relay, own []byte) []byte) {
	t.Helper()
	answers := make([]string, 6)
	var nodes sync.WaitGroup
	for i := range answers {
		r := open(t, url)
		nodes.Go(func() { answers[i] = string(answer(r, fmt.Appendf(nil, `{"node":  %d}`, i))) })
	}
	nodes.Wait()
	if answers[0] == "" || len(slices.Compact(slices.Clone(answers))) != 1 {
		t.Errorf("the nodes have %q", answers)
	}
}

func TestOneProposalForEachVersionStands(t *testing.T) {
	url, ctx := migrated(t), t.Context()
	var version int64
	for range 3 {
		atOnce(t, url, func(r *Relay, own []byte) []byte {
			must(0, r.Propose(ctx, "X", cluster.Row{Version: version, Plan: own, Round: "r", StartsIn: time.Hour}))
			return must(r.Read(ctx, "X")).Plan
		})
		row := must(open(t, url).Read(ctx, "X"))
		if row.Version <= version || row.Round != "r" || row.StartsIn.Round(time.Hour) != time.Hour ||
			row.Result != nil {
			t.Fatalf("after version %d the row is %+v", version, row)
		}
		version = row.Version
	}
}

func TestARoundHasOneResult(t *testing.T) {
	url, ctx := migrated(t), t.Context()
	must(0, open(t, url).Propose(ctx, "X", cluster.Row{Plan: []byte("{}"), Round: "r"}))
	atOnce(t, url, func(r *Relay, own []byte) []byte {
		standing := must(r.Settle(ctx, "X", "r", own))
		if read := must(r.Read(ctx, "X")).Result; !slices.Equal(read, standing) {
			t.Errorf("the room's row has %s, not %s", read, standing)
		}
		return standing
	})
}

// announcements returns a relay, and the codes that it hears from now on.
func announcements(t *testing.T, url string) (*Relay, chan string) {
	t.Helper()
	codes := make(chan string, 10)
	ctx, cancel := context.WithCancel(t.Context())
	r := must(New(url, slog.New(slog.DiscardHandler)))
	var listening sync.WaitGroup
	listening.Go(func() { r.Listen(ctx, func(string) {}, func(code string) { codes <- code }) })
	t.Cleanup(func() { cancel(); listening.Wait(); r.Close() })
	if code := next(t, codes); code != "" {
		t.Fatalf("a new connection begins with %q", code)
	}
	return r, codes
}

func TestEachAcceptedChangeIsAnnounced(t *testing.T) {
	r, codes := announcements(t, migrated(t))
	ctx := t.Context()
	for range 2 { // the second time changes nothing
		must(0, r.Propose(ctx, "A", cluster.Row{Plan: []byte("{}")}))
		must(r.Settle(ctx, "B", "r", []byte("{}")))
		must(0, r.Vacate(ctx, "A", 0))
	}
	must(0, r.Propose(ctx, "C", cluster.Row{Plan: []byte("{}")}))
	must(0, r.Vacate(ctx, "A", must(r.Read(ctx, "A")).Version))
	for _, want := range []string{"A", "B", "C", "A"} {
		if code := next(t, codes); code != want {
			t.Fatalf("%q is announced, want %q", code, want)
		}
	}
	if row := must(r.Read(ctx, "A")); row.Version != 0 {
		t.Errorf("the vacated row is %+v", row)
	}
}

func TestOldRowsArePruned(t *testing.T) {
	url := migrated(t)
	pgtest.Exec(t, url, `INSERT INTO live_rooms (code, plan, round, starts, written) VALUES ('OLD', '{}', '', now(), now() - interval '11 minutes');
		INSERT INTO live_results VALUES ('old', '{}', now() - interval '3 hours'), ('recent', '{}', now() - interval '90 minutes')`)
	must(0, open(t, url).Propose(t.Context(), "NEW", cluster.Row{Plan: []byte("{}")}))
	pgtest.Exec(t, url, `DO $$ BEGIN
		ASSERT (SELECT array_agg(code) FROM live_rooms) = '{NEW}' AND (SELECT array_agg(round) FROM live_results) = '{recent}';
		END $$`)
}

// The nodes that are in an idle room have to hear that its row has gone, so that they put it back.
func TestAPrunedRoomIsAnnouncedAndKeepsItsResult(t *testing.T) {
	url, ctx := migrated(t), t.Context()
	pgtest.Exec(t, url, `INSERT INTO live_rooms (code, plan, round, starts, written) VALUES ('IDLE', '{}', 'last', now(), now() - interval '11 minutes');
		INSERT INTO live_results VALUES ('last', '{}', now() - interval '3 hours')`)
	r, codes := announcements(t, url)
	must(0, r.Propose(ctx, "NEW", cluster.Row{Plan: []byte("{}")}))
	if code := next(t, codes); code != "IDLE" {
		t.Errorf("%q is announced first, want IDLE", code)
	}
	must(0, r.Propose(ctx, "IDLE", cluster.Row{Plan: []byte("{}"), Round: "last"}))
	if must(r.Read(ctx, "IDLE")).Result == nil {
		t.Error("the room's round has lost its result")
	}
}
