package quota

import (
	"context"
	"errors"
	"io"
	"time"

	"golang.org/x/time/rate"
)

// A load is a fraction of a core, and a burst is the time that can be used at once.
const (
	freeLoad, freeBurst       = 0.01, 250 * time.Millisecond
	addressLoad, addressBurst = 0.2, 5 * time.Second
	serverLoad, serverBurst   = 0.4, 10 * time.Second // the load is for each core

	// patience is how long a costly request waits for its turn.
	patience = 5 * time.Second
)

// ErrBusy refuses a costly request that would have to wait too long.
var ErrBusy = errors.New("the arcade is too busy for such a large request; try again in a moment")

// newWorkLimiter counts microseconds.
func newWorkLimiter(load float64, burst time.Duration) *rate.Limiter {
	return rate.NewLimiter(rate.Limit(load*float64(time.Second/time.Microsecond)), int(burst.Microseconds()))
}

// Rest counts time that the connection has used, and waits until that is paid
// for or ctx ends. It pays from its own time or from the shared, whichever is sooner.
func (s *Share) Rest(ctx context.Context, took time.Duration) {
	now := time.Now()
	if s.unlimited() || s.ownWork.AllowN(now, int(took.Microseconds())) {
		return
	}
	wait := time.Duration(float64(took-tokens(s.ownWork, now)) / freeLoad)
	if s.charge(now, 0) < wait {
		wait = min(wait, s.charge(now, took))
	} else {
		reserve(s.ownWork, now, took)
	}
	if wait > 0 {
		select {
		case <-time.After(wait):
		case <-ctx.Done():
		}
	}
}

func tokens(limiter *rate.Limiter, now time.Time) time.Duration {
	return time.Duration(limiter.TokensAt(now)) * time.Microsecond
}

// reserve takes time from a limiter, which may go into debt, and returns how long that lasts.
func reserve(limiter *rate.Limiter, now time.Time, took time.Duration) (wait time.Duration) {
	return limiter.ReserveN(now, min(int(took.Microseconds()), limiter.Burst())).DelayFrom(now)
}

// charge counts time against the address and the server, and returns how long either is in debt.
func (s *Share) charge(now time.Time, took time.Duration) (wait time.Duration) {
	return max(reserve(s.addressWork, now, took), reserve(s.machine.work, now, took))
}

// Costly runs work that may take many milliseconds, once the address and the
// server have paid off their earlier work, or returns ErrBusy.
func (s *Share) Costly(ctx context.Context, work func()) error {
	if s.unlimited() {
		work()
		return nil
	}
	ctx, cancel := context.WithTimeoutCause(ctx, patience, ErrBusy)
	defer cancel()
	for {
		select {
		case s.machine.costly <- struct{}{}:
		case <-ctx.Done():
			return context.Cause(ctx)
		}
		wait := s.runIfPaidUp(work)
		if wait == 0 {
			return nil
		}
		select {
		case <-time.After(wait):
		case <-ctx.Done():
			return context.Cause(ctx)
		}
	}
}

// runIfPaidUp runs work, or returns how long the earlier work still has to be paid for.
// Either way it lets the next costly request in.
func (s *Share) runIfPaidUp(work func()) (wait time.Duration) {
	defer func() { <-s.machine.costly }()
	began := time.Now()
	wait = s.charge(began, 0)
	if wait == 0 {
		work()
		s.charge(time.Now(), time.Since(began))
	}
	return wait
}

// Paced returns a writer for a long reply. The time between its writes counts as work.
func (s *Share) Paced(ctx context.Context, to io.Writer) io.Writer {
	return &pacedWriter{ctx, s, to, time.Now()}
}

type pacedWriter struct {
	ctx   context.Context
	share *Share
	to    io.Writer
	last  time.Time
}

func (w *pacedWriter) Write(p []byte) (int, error) {
	w.share.Rest(w.ctx, time.Since(w.last))
	n, err := w.to.Write(p)
	w.last = time.Now()
	return n, err
}
