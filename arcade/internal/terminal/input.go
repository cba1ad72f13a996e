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

	// lateArrowTimeout is how long after that the rest of an arrow key is still taken as one.
	lateArrowTimeout = time.Second

	// A flood is read slowly and never dropped.
	bytesPerSecond = 4000
	byteBurst      = 8000
	// readSize bounds the keys of a flood that are handled between two of anyone else's.
	readSize = 32
)

// FloodMsg says that input is being read more slowly than it came, so that the
// times of the next keys say nothing of how fast they were sent.
type FloodMsg struct{}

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
	// unlessReadSince does something after a delay, if no more input has come.
	unlessReadSince := func(read int, delay time.Duration, do func()) {
		time.AfterFunc(delay, func() {
			mu.Lock()
			defer mu.Unlock()
			if read == reads {
				do()
			}
		})
	}
	for ctx.Err() == nil {
		n, err := in.Read(buffer[:])
		if wait := limiter.ReserveN(time.Now(), n).Delay(); wait > 0 {
			mu.Lock()
			reads++
			emit(FloodMsg{})
			mu.Unlock()
			time.Sleep(wait)
		}
		if read, escape := feed(buffer[:n], err != nil); escape {
			unlessReadSince(read, escapeTimeout, func() { keys.timeout(emit) })
			unlessReadSince(read, escapeTimeout+lateArrowTimeout, func() { keys = decoder{} })
		}
		if err != nil {
			return
		}
	}
}
