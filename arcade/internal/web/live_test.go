package web

import (
	"context"
	"testing"
	"testing/synctest"
	"time"
)

func TestALivePageIsRenderedOnceForAllItsViewers(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		all, renders := feeds{byPath: map[string]*feed{}}, 0
		var leaves []func()
		for range 50 {
			// Nobody reads these channels, which stands for viewers who have stalled.
			_, leave := all.join("/", make(chan struct{}), func(context.Context) []byte {
				renders++
				return []byte{byte(renders)}
			})
			leaves = append(leaves, leave)
		}
		time.Sleep(4*refresh + refresh/2)
		for _, leave := range leaves {
			leave()
		}
		all.running.Wait()
		if renders != 5 || len(all.byPath) != 0 {
			t.Errorf("%d renders, and %d feeds left", renders, len(all.byPath))
		}
	})
}
