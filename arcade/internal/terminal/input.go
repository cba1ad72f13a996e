package terminal

import (
	"context"
	"io"
	"sync"
	"time"

	"ssh-arcade/arcade/internal/quota"

	tea "charm.land/bubbletea/v2"
	"github.com/charmbracelet/x/ansi"
	"golang.org/x/time/rate"
)

const (
	// escapeTimeout outlasts the gap that a bad link can put inside an arrow key.
	escapeTimeout = 150 * time.Millisecond

	// lateTimeout is how long after that the rest of a sequence is still awaited.
	lateTimeout = time.Second

	// pasteTimeout is the pause after which a paste counts as stalled.
	pasteTimeout = time.Second

	// A flood is read slowly and never dropped.
	bytesPerSecond = 4000
	byteBurst      = 8000
	// readSize bounds the keys of a flood that are handled between two of anyone else's.
	readSize = 32
)

// FloodMsg says that input is being read more slowly than it came, so that the
// times of the next keys say nothing of how fast they were sent.
type FloodMsg struct{}

// reader adds to a decoder what only time can tell.
type reader struct {
	mu     sync.Mutex // between the reading goroutine and the timer
	keys   decoder
	emit   func(tea.Msg)
	stop   context.CancelCauseFunc // for a panic in emit
	reads  int
	memory *quota.Hold // for a paste
	timer  *time.Timer
	// unpaid is the last read, if it was counted as paste but may have held keys too.
	unpaid int
}

// readInput decodes in and calls emit for each key or paste, in order, until in or ctx ends.
func readInput(ctx context.Context, in io.Reader, memory *quota.Hold, emit func(tea.Msg), stop context.CancelCauseFunc) {
	var (
		r       = reader{emit: emit, stop: stop, memory: memory}
		limiter = rate.NewLimiter(bytesPerSecond, byteBurst)
		buffer  [readSize]byte
	)
	for ctx.Err() == nil {
		n, err := in.Read(buffer[:])
		if wait := limiter.ReserveN(time.Now(), r.arrived(n)).Delay(); wait > 0 {
			emit(FloodMsg{})
			time.Sleep(wait)
		}
		r.feed(buffer[:n], err != nil)
		if err != nil {
			return
		}
	}
}

// arrived ends the wait for silence, and returns what n bytes count against the
// rate. Those of a paste count little, since they are only collected.
func (r *reader) arrived(n int) (cost int) {
	r.mu.Lock()
	defer r.mu.Unlock()
	r.reads++
	if r.timer != nil {
		r.timer.Stop()
	}
	cost, r.unpaid = r.unpaid, 0
	if r.keys.paste != nil {
		return cost + 1
	}
	return cost + n
}

func (r *reader) feed(data []byte, last bool) {
	r.mu.Lock()
	defer r.mu.Unlock()
	keys, before := &r.keys, r.keys.paste
	pasting := before != nil
	if keys.paste != nil && keys.paste.interruptedBy(data) {
		keys.paste = nil
	}
	for _, b := range data {
		keys.feed(b, r.emit)
	}
	if pasting && keys.paste != before {
		r.unpaid = len(data)
	}
	if pasting || keys.paste != nil {
		r.holdPaste()
	}
	switch {
	case last:
		keys.wait(shortPause, r.emit)
	case keys.paste != nil && keys.paste.stalled && string(data) == "\x1b":
		r.afterSilence(escapeTimeout, func() {
			*keys = decoder{pending: []byte{ansi.ESC}, pause: shortPause} // it only drops the paste
			r.holdPaste()
			r.emit(pasteDropped)
			r.notePause()
		})
	case keys.paste != nil:
		r.afterSilence(pasteTimeout, func() {
			keys.paste.stalled = true
			r.emit(pasteStalled)
		})
	case keys.unsettled():
		r.afterSilence(escapeTimeout, r.notePause)
	}
}

// holdPaste counts the memory of the paste, if there is one, and drops one that is refused it.
func (r *reader) holdPaste() {
	p := r.keys.paste
	if p == nil {
		r.memory.Release()
	} else if err := r.memory.Set(cap(p.text)); err != nil {
		p.drop(NoticeMsg("That paste was dropped: " + err.Error() + "."))
	}
}

func (r *reader) notePause() {
	r.keys.wait(shortPause, r.emit)
	r.afterSilence(lateTimeout, func() { r.keys.wait(longPause, r.emit) })
}

// afterSilence does something after a delay, unless more input comes first.
func (r *reader) afterSilence(delay time.Duration, do func()) {
	read := r.reads
	r.timer = time.AfterFunc(delay, func() {
		defer stopOnPanic(r.stop)
		r.mu.Lock()
		defer r.mu.Unlock()
		if read == r.reads {
			do()
		}
	})
}
