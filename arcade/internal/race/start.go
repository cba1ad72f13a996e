package race

import (
	"context"
	"slices"
	"time"
)

func (r *room) readyCount() (ready int) {
	for _, seat := range r.seats {
		if seat.ready {
			ready++
		}
	}
	return ready
}

// wantsStart reports whether only the level could hold up a round.
func (r *room) wantsStart(now time.Time) bool {
	ready := r.readyCount()
	overdue := !r.startBy.IsZero() && !now.Before(r.startBy)
	return r.ghost && ready > 0 || ready >= 2 && (ready == len(r.seats) || overdue)
}

// gather starts a round if enough players are ready and its level is made.
func (r *room) gather(now time.Time) (changed bool) {
	switch ready := r.readyCount(); {
	case ready < 2:
		changed, r.startBy = !r.startBy.IsZero(), time.Time{}
	case r.startBy.IsZero():
		changed, r.startBy = true, now.Add(ReadyWindow)
	}
	// No level is made before someone is ready, so that looking into a room costs no search.
	if !slices.ContainsFunc(r.seats, func(seat *Seat) bool { return seat.ready && seat.local() }) {
		return changed
	}
	if r.cancelNext == nil {
		r.makeLevel()
	}
	if !r.wantsStart(now) || r.next == nil {
		return changed
	}
	r.setRound(&round{id: newRoundID(), level: *r.next, start: now.Add(CountdownTime)})
	r.authority.replanned()
	for _, seat := range r.seats {
		if seat.ready {
			r.round.add(seat.newRacer())
		}
		seat.ready = false
	}
	if len(r.round.racers) == 1 {
		r.round.add(&racer{ghost: true})
	}
	r.match = r.match.entering(r.round.snapshot(), r.isSeated)
	r.discardLevel()
	r.stage, r.startBy, r.ghost = Countdown, time.Time{}, false
	r.rounds++
	return true
}

func (r *room) makeLevel() {
	ctx, cancel := context.WithCancel(r.rooms.life)
	r.cancelNext = cancel
	setup := r.setup
	r.rooms.work.Go(func() {
		level, err := r.rooms.config.NewLevel(ctx, setup)
		for ; err != nil; level, err = r.rooms.config.NewLevel(ctx, setup) {
			select {
			case <-ctx.Done():
				return
			case <-time.After(retryDelay):
			}
		}
		r.update(func(time.Time) bool {
			if ctx.Err() == nil {
				r.next = &level
			}
			return ctx.Err() == nil
		})
	})
}

func (r *room) discardLevel() {
	if r.cancelNext != nil {
		r.cancelNext()
	}
	r.next, r.cancelNext = nil, nil
}
