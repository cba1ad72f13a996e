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
	// An address that presses with less than the light load works at once. Any other takes turns.
	lightLoad, lightBurst = 0.01, 100 * time.Millisecond
	// Past the address's load, its connections are slowed to their own.
	addressLoad, addressBurst = 0.3, 2 * time.Second
	ownLoad, ownBurst         = 0.005, 20 * time.Millisecond

	// Ordinary play is keys and frames that take less than plainKey, at a person's rate: a crowd at one
	// address does not press. For that rate each counts as leastKey or more, since its way here is not timed.
	leastKey, plainKey = 250 * time.Microsecond, time.Millisecond
	// maxUntimed is the most that work outside a turn counts for, since its time may be that of others.
	maxUntimed = 50 * time.Millisecond
	// longestDebt is about how long after its last work an address is as good as new.
	longestDebt = 20 * time.Second
	// patience is how long a costly request waits for its turn.
	patience = 5 * time.Second
)

// ErrBusy refuses a costly request that would have to wait too long.
var ErrBusy = errors.New("the arcade is too busy for such a large request; try again in a moment")

// budget is processor time that comes back at a steady load, and may go into debt.
type budget struct{ microseconds *rate.Limiter }

func newBudget(load float64, burst time.Duration) budget {
	return budget{rate.NewLimiter(rate.Limit(load*1e6), int(burst.Microseconds()))}
}

func (b budget) spend(now time.Time, took time.Duration) {
	for left := int(took.Microseconds()); left > 0 && b.debt(now) < longestDebt; left -= b.microseconds.Burst() {
		b.microseconds.ReserveN(now, min(left, b.microseconds.Burst()))
	}
}

// debt returns how long it is until the budget is out of debt.
func (b budget) debt(now time.Time) time.Duration {
	return time.Duration(max(-b.microseconds.TokensAt(now), 0) / float64(b.microseconds.Limit()) * float64(time.Second))
}

// Work runs a key, a frame or anything else that computes and does not wait. When
// the address has been busy it waits for a turn, and is not run if ctx ends first.
func (s *Share) Work(ctx context.Context, work func()) error {
	began := time.Now()
	switch {
	case s.unlimited() || s.machine.addressScale == lifted || s.inTurn.Load():
		work()
	case s.address.light.debt(began) == 0 && s.address.working.CompareAndSwap(false, true):
		defer s.address.working.Store(false)
		work()
		s.spend(min(time.Since(began), maxUntimed))
	default:
		return s.inTurnAfter(ctx, min(s.own.debt(began), s.address.all.debt(began)), work)
	}
	return nil
}

// Costly is Work for what may take many milliseconds. It always takes a turn, and may return ErrBusy.
func (s *Share) Costly(ctx context.Context, work func()) error {
	if s.unlimited() || s.inTurn.Load() {
		work()
		return nil
	}
	ctx, cancel := context.WithTimeoutCause(ctx, patience, ErrBusy)
	defer cancel()
	return s.inTurnAfter(ctx, s.address.all.debt(time.Now()), work)
}

func (s *Share) inTurnAfter(ctx context.Context, rest time.Duration, work func()) error {
	if rest > 0 {
		select {
		case <-time.After(rest):
		case <-ctx.Done():
			return context.Cause(ctx)
		}
	}
	return s.machine.turns.take(ctx, s, func() (pressed time.Duration) {
		s.inTurn.Store(true)
		defer s.inTurn.Store(false)
		began := time.Now()
		work()
		return s.spend(time.Since(began))
	})
}

// spend returns how much of the time was more than ordinary play.
func (s *Share) spend(took time.Duration) (pressed time.Duration) {
	now, pressed := time.Now(), max(took, leastKey)
	s.own.spend(now, pressed)
	if s.own.debt(now) == 0 {
		pressed = max(took-plainKey, 0)
	}
	s.address.all.spend(now, took)
	s.address.light.spend(now, pressed)
	return pressed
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
	w.share.spend(min(time.Since(w.last), maxUntimed))
	if err := w.share.Work(w.ctx, func() {}); err != nil {
		return 0, err
	}
	n, err := w.to.Write(p)
	w.last = time.Now()
	return n, err
}
