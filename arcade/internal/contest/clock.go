package contest

import (
	"context"
	"fmt"
	"time"
)

// maxSleep is how late a start or an end is noticed if the clock jumps, and how soon a failure is tried again.
const maxSleep = 500 * time.Millisecond

// Run starts and ends contests on time, until ctx ends.
func (s *Service) Run(ctx context.Context) {
	for failing := false; ctx.Err() == nil; {
		changed := s.Changed()
		err := s.step(ctx)
		if err != nil && !failing && ctx.Err() == nil {
			s.config.Log.Warn("cannot start or end a contest; retrying until it works", "error", err)
		}
		failing = err != nil
		select {
		case <-ctx.Done():
		case <-changed:
		case <-s.alarm(failing):
		}
	}
}

// alarm rings at the next start or end. It is nil if there is none to come.
func (s *Service) alarm(failing bool) <-chan time.Time {
	sleep, needed := maxSleep, failing
	for _, c := range s.All() {
		needed = needed || c.State != Final
		for _, at := range []time.Time{c.Starts, c.Ends} {
			if wait := at.Sub(s.config.Now()); wait > 0 {
				sleep = min(sleep, wait)
			}
		}
	}
	if !needed {
		return nil
	}
	return time.After(sleep)
}

func (s *Service) step(ctx context.Context) error {
	s.changing.Lock()
	err := s.publish(ctx)
	s.changing.Unlock()
	if err != nil {
		return err
	}
	for _, c := range s.All() {
		if c.State != Running || c.Counts(s.config.Now()) || !s.config.Settle(ctx) {
			continue
		}
		first, err := s.config.Store.FinishContest(ctx, c.ID, c.Ends)
		if first {
			s.config.Finished(c)
		}
		if err == nil {
			err = s.Reload(ctx)
		}
		if err != nil {
			return fmt.Errorf("end the contest %s: %w", c.Name, err)
		}
	}
	return nil
}
