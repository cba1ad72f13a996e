package terminal

import (
	"context"
	"io"
	"sync"
	"time"

	tea "charm.land/bubbletea/v2"
	"golang.org/x/time/rate"
)

const (
	// escapeTimeout outlasts the gap that a bad link can put inside an arrow key.
	escapeTimeout = 150 * time.Millisecond

	// A flood is read slowly and never dropped. The pace stays far above typing,
	// so that a paste still looks like one to the leaderboard.
	bytesPerSecond = 4000
	byteBurst      = 8000
	readSize       = 128
)

// readInput decodes in and calls emit for each key, in order, until in or ctx ends.
func readInput(ctx context.Context, in io.Reader, emit func(tea.Msg)) {
	var (
		mu      sync.Mutex // between this goroutine and the Esc timer
		keys    decoder
		reads   int
		limiter = rate.NewLimiter(bytesPerSecond, byteBurst)
		buffer  [readSize]byte
	)
	// feed returns the number of this read if it ended in a lone ESC.
	feed := func(data []byte, last bool) (read int, escape bool) {
		mu.Lock()
		defer mu.Unlock()
		reads++
		for _, b := range data {
			keys.feed(b, emit)
		}
		if last {
			keys.timeout(emit)
		}
		return reads, keys.awaitsEscape()
	}
	for {
		n, err := in.Read(buffer[:])
		if read, escape := feed(buffer[:n], err != nil); escape {
			time.AfterFunc(escapeTimeout, func() {
				mu.Lock()
				defer mu.Unlock()
				if read == reads {
					keys.timeout(emit)
				}
			})
		}
		if err != nil || limiter.WaitN(ctx, n) != nil {
			return
		}
	}
}
