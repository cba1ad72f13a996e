package screen

import (
	"context"
	"sync/atomic"
	"testing"
	"testing/synctest"
)

// synctest also fails a test that leaves a relay's goroutine behind.
func TestARelayWakesThoseStillWaiting(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		table := relayTable{byChannel: map[<-chan struct{}]*relay{}}
		ready, never := make(chan struct{}), make(chan struct{})
		leaving, leave := context.WithCancel(t.Context())
		var woken atomic.Int32
		wake := func() { woken.Add(1) }
		for range 10 {
			table.await(t.Context(), ready, wake)
			table.await(leaving, ready, wake)
			table.await(leaving, never, wake)
		}
		leave()
		synctest.Wait()
		if woken.Load() != 0 || len(table.byChannel) != 1 {
			t.Fatalf("before the change, %d were woken and %d relays run", woken.Load(), len(table.byChannel))
		}
		close(ready)
		synctest.Wait()
		table.await(t.Context(), ready, wake) // a latecomer
		synctest.Wait()
		if woken.Load() != 11 || len(table.byChannel) != 0 {
			t.Errorf("%d were woken and %d relays run", woken.Load(), len(table.byChannel))
		}
	})
}
