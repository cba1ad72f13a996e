package search

import (
	"context"
	"errors"
	"testing"
	"testing/synctest"
	"time"
)

// account is a Payer that notes what it pays for.
type account struct {
	refusal  error
	searches int
	took     time.Duration
}

func (a *account) MaySearch(bool) error { return a.refusal }

func (a *account) Searched(_ bool, took time.Duration) {
	a.searches, a.took = a.searches+1, a.took+took
}

func TestAFullLaneRefusesAndLeavesTheOtherFree(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		pool, release, started := NewPool(), make(chan struct{}), make(chan struct{}, 2*maxWaiting)
		for range maxWaiting + 1 {
			go pool.Slowly(t.Context(), func() { started <- struct{}{}; <-release }) //nolint:errcheck // see started
		}
		synctest.Wait()
		slow, quick := pool.Slowly(t.Context(), func() {}), pool.Quickly(t.Context(), func() {})
		if !errors.Is(slow, ErrBusy) || quick != nil || len(started) != 1 {
			t.Errorf("got %v and %v, with %d running", slow, quick, len(started))
		}
		close(release)
		synctest.Wait()
		if len(started) != maxWaiting+1 || !pool.long.idle() {
			t.Errorf("%d have run", len(started))
		}
	})
}

func TestAPayerPaysForItsWorkAndNotForItsWait(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		pool, payer := NewPool(), &account{}
		go pool.Slowly(t.Context(), func() { time.Sleep(time.Minute) }) //nolint:errcheck // it is only in the way
		synctest.Wait()
		ctx := WithPayer(t.Context(), payer)
		hasty, cancel := context.WithTimeout(ctx, time.Second)
		defer cancel()
		gaveUp := pool.Slowly(hasty, func() { t.Error("a search ran after its player had gone") })
		err := pool.Slowly(ctx, func() { time.Sleep(3 * time.Second) })
		if !errors.Is(gaveUp, context.DeadlineExceeded) || err != nil || payer.took != 3*time.Second {
			t.Errorf("got %v and %v, for %v", gaveUp, err, payer.took)
		}
	})
}

func TestAPayerThatCannotPayGetsOnlyUnpaidSearches(t *testing.T) {
	pool, payer, runs := NewPool(), &account{refusal: errors.New("too many")}, 0
	ctx := WithPayer(t.Context(), payer)
	paid, unpaid := pool.Slowly(ctx, func() { runs++ }), pool.Slowly(Unpaid(ctx), func() { runs++ })
	if !errors.Is(paid, payer.refusal) || unpaid != nil || runs != 1 || payer.searches != 0 {
		t.Errorf("got %v and %v; %d ran, and %d were paid for", paid, unpaid, runs, payer.searches)
	}
}
