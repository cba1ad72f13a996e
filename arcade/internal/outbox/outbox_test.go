package outbox_test

import (
	"context"
	"errors"
	"log/slog"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"sync"
	"testing"
	"testing/synctest"
	"time"

	"ssh-arcade/arcade/internal/outbox"
)

// disk is a store that can fail.
type disk struct {
	mu      sync.Mutex
	failing bool
	written []string
}

func (d *disk) fail(failing bool) {
	d.mu.Lock()
	defer d.mu.Unlock()
	d.failing = failing
}

func (d *disk) write(_ context.Context, value string) error {
	d.mu.Lock()
	defer d.mu.Unlock()
	if d.failing {
		return errors.New("disk full")
	}
	d.written = append(d.written, value)
	return nil
}

func (d *disk) has(t *testing.T, want string) {
	t.Helper()
	synctest.Wait()
	d.mu.Lock()
	defer d.mu.Unlock()
	if got := strings.Join(d.written, " "); got != want {
		t.Errorf("written: %q, want %q", got, want)
	}
}

func open(d *disk) (*outbox.Outbox, *outbox.Queue[string], *outbox.Latest[int, string]) {
	box := outbox.New(nil, slog.New(slog.DiscardHandler))
	return box, outbox.NewQueue(box, "run", d.write), outbox.NewLatest(box, func(ctx context.Context, values map[int]string) error {
		return d.write(ctx, strings.Join(slices.Sorted(maps.Values(values)), "+"))
	})
}

func TestQueuesGoFirstAndEverythingOutlastsAFailure(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		d := &disk{failing: true}
		box, runs, positions := open(d)
		box.Start(t.Context())
		err := errors.Join(positions.Put(outbox.Nobody, 1, "old", 0), positions.Put(outbox.Nobody, 1, "new", 0))
		ticket, _ := runs.Add(outbox.Nobody, "run", 0)
		<-ticket.Tried()
		if value, _ := positions.Get(1); err != nil || value != "new" || ticket.IsStored() || !box.Delayed() {
			t.Errorf("while failing: %q, %v", value, err)
		}
		d.fail(false)
		time.Sleep(time.Minute)
		d.has(t, "run new")
		if err := box.Close(t.Context(), ""); err != nil || !ticket.IsStored() || box.Delayed() || positions.Len() > 0 {
			t.Errorf("afterwards: %v", err)
		}
	})
}

func TestLargeWritesAreRefusedFirstAndNoneInSilence(t *testing.T) {
	_, runs, _ := open(&disk{})
	total := 0
	for _, bytes := range []int{100_000, 1000, 0} {
		before := runs.Len()
		for ; total < 1<<30; total += bytes + 1 {
			if _, err := runs.Add(outbox.Nobody, "", bytes); errors.Is(err, outbox.ErrFull) {
				break
			}
		}
		if runs.Len() == before || total > 16<<20 {
			t.Errorf("%d writes of %d bytes were taken, for %d in all", runs.Len()-before, bytes, total)
		}
	}
}

func TestWhatAStopCannotStoreIsStoredAtTheNextStart(t *testing.T) {
	d, folder := &disk{failing: true}, t.TempDir()
	box, runs, _ := open(d)
	_, _ = runs.Add(outbox.Nobody, "run", 0)
	if err := box.Close(t.Context(), folder); err != nil {
		t.Fatal(err)
	}
	for _, failing := range []bool{true, false, false} {
		d.fail(failing)
		box, _, _ = open(d)
		if err := box.Recover(t.Context(), folder); (err != nil) != failing {
			t.Errorf("failing %v: %v", failing, err)
		}
	}
	if !slices.Equal(d.written, []string{"run"}) {
		t.Errorf("written: %q", d.written)
	}
	_ = os.WriteFile(filepath.Join(folder, "waiting-x.json"), []byte("{"), 0o600)
	if err := box.Recover(t.Context(), folder); err == nil || !strings.Contains(err.Error(), "waiting-x.json: it is damaged") {
		t.Errorf("a damaged file: %v", err)
	}
}
