package live

import (
	"context"
	"slices"
	"sync"
	"time"

	"ssh-arcade/arcade/internal/play"
	"ssh-arcade/levels"
)

const (
	// MaxRacers is the size of a room.
	MaxRacers = 8
	// lastCall is how long two ready players wait for the others.
	lastCall = 15 * time.Second
	// sweepInterval moves on a round that nobody is connected to.
	sweepInterval = 5 * time.Second
	courseRetry   = time.Second
)

// Room is a group of players and their races.
type Room struct {
	hub  *Hub
	code string
	race Latest[Race]

	mu      sync.Mutex
	quick   bool
	game    *levels.Game
	stage   Stage
	seats   []*Seat
	calling time.Time // when the last call ends, or zero
	ghost   bool      // asked for, for the next round
	rounds  int
	round   *round
	next    *Course            // for the next round, once it is made
	making  context.CancelFunc // set from the order of next until it is used
	sweep   *time.Timer

	// The rest is for a cluster.
	lastOrder int64 // of any seat
	// unsettled is the earlier rounds that this node owes a result.
	unsettled []*round
	// version is that of the row which the room follows. Only the clerk uses it.
	version int64
	// unproposed is set while the clerk has a plan to take to the row, and unread while it may have one to bring.
	unproposed, unread bool
	// overruled is set while the row has another round than the one being raced here.
	overruled bool
	// hearsay is set while the room is known only from other nodes' seats and runs, and not yet from its row.
	hearsay bool
	// untold is set while the link has changes to publish, and unmerged while it has some to bring.
	untold, unmerged bool
}

// owns reports whether this node times a racer.
func (r *Room) owns(who *racer) bool { return !who.ghost && who.node == r.hub.node }

func (r *Room) roundID() string {
	if r.round == nil {
		return ""
	}
	return r.round.id
}

// update moves the room on to the present, applies a change, and publishes the result.
func (r *Room) update(change func(now time.Time) bool) {
	r.mu.Lock()
	now := r.hub.config.Now()
	changed := r.advance(now)
	if change(now) {
		changed = true
		r.advance(now)
	}
	if changed {
		r.publish()
	}
	empty := len(r.seats) == 0
	r.mu.Unlock()
	if empty {
		r.hub.tidy(r)
	}
}

// advance makes the changes that time alone brings, and reports whether there were any.
func (r *Room) advance(now time.Time) (changed bool) {
	if r.stage == Gathering {
		changed = r.gather(now)
	}
	if r.stage == Countdown && !now.Before(r.round.start) {
		r.stage, changed = Racing, true
	}
	if r.stage == Racing {
		if r.round.moveGhost(now) {
			changed = true
		}
		if r.round.over(now) {
			r.finish()
			r.gather(now) // everyone may be ready already
			changed = true
		}
	}
	return changed || r.hub.linked() && r.provisional() != r.race.Get().Provisional
}

func (r *Room) readyCount() (ready int) {
	for _, seat := range r.seats {
		if seat.ready {
			ready++
		}
	}
	return ready
}

// wantsStart reports whether only the level could hold up a round.
func (r *Room) wantsStart(now time.Time) bool {
	ready := r.readyCount()
	return r.ghost && ready > 0 || ready >= 2 && (ready == len(r.seats) || !r.calling.IsZero() && !now.Before(r.calling))
}

func (r *Room) gather(now time.Time) (changed bool) {
	switch ready := r.readyCount(); {
	case ready < 2:
		changed, r.calling = !r.calling.IsZero(), time.Time{}
	case r.calling.IsZero():
		changed, r.calling = true, now.Add(lastCall)
	}
	// No level is made before someone is ready, so that looking into a room costs no search.
	if !slices.ContainsFunc(r.seats, func(seat *Seat) bool { return seat.ready && seat.node == r.hub.node }) {
		return changed
	}
	if r.making == nil {
		r.orderCourse()
	}
	if !r.wantsStart(now) || r.next == nil {
		return changed
	}
	r.setRound(&round{id: newRoundID(), course: *r.next, start: now.Add(countdown)})
	r.unproposed = true
	for _, seat := range r.seats {
		if seat.ready {
			who := &racer{Entrant: seat.Entrant, node: seat.node, elsewhere: seat.node != r.hub.node}
			if !who.elsewhere {
				who.seat = seat
			}
			r.round.add(who)
		}
		seat.ready = false
	}
	if len(r.round.racers) == 1 {
		r.round.add(&racer{ghost: true})
	}
	r.dropCourse()
	r.stage, r.calling, r.ghost = Countdown, time.Time{}, false
	r.rounds++
	return true
}

func (r *Room) orderCourse() {
	ctx, cancel := context.WithCancel(r.hub.life)
	r.making = cancel
	game := r.game
	r.hub.work.Go(func() {
		course, err := r.hub.config.Course(ctx, game)
		for ; err != nil; course, err = r.hub.config.Course(ctx, game) {
			select {
			case <-ctx.Done():
				return
			case <-time.After(courseRetry):
			}
		}
		r.update(func(time.Time) bool {
			if ctx.Err() == nil {
				r.next = &course
			}
			return ctx.Err() == nil
		})
	})
}

func (r *Room) dropCourse() {
	if r.making != nil {
		r.making()
	}
	r.next, r.making = nil, nil
}

func (r *Room) publish() {
	race := Race{Code: r.code, Quick: r.quick, Game: r.game, Stage: r.stage, Round: r.rounds, Due: r.calling, Provisional: r.provisional()}
	race.Members = make([]Member, 0, len(r.seats))
	for _, seat := range r.seats {
		race.Members = append(race.Members, Member{seat.ID, seat.ready})
	}
	if r.round != nil {
		race.Racers, race.Start, race.Level = r.round.snapshot(), r.round.start, &r.round.course.Level
	}
	switch r.stage {
	case Gathering:
		race.Waiting = r.wantsStart(r.hub.config.Now())
	case Countdown:
		race.Due, race.Level = r.round.start, nil
		for i := range race.Racers {
			race.Racers[i].Position = play.Position{}
		}
	case Racing:
		race.Due = r.round.deadline()
	}
	r.race.Set(race)
	r.untold = true
}

// vacancy returns the place in a running round that an entrant can take up
// again. A guest is new on each connection, so its address stands in for it.
func (r *Room) vacancy(e Entrant) *racer {
	if r.stage == Gathering {
		return nil
	}
	i := slices.IndexFunc(r.round.racers, func(who *racer) bool { return !who.ghost && who.ID == e.ID })
	if i < 0 && e.Guest {
		i = slices.IndexFunc(r.round.racers, func(who *racer) bool {
			return who.Guest && who.away() && who.outcome == Running && who.Address == e.Address
		})
	}
	if i < 0 {
		return nil
	}
	return r.round.racers[i]
}

// taken counts the seats, and the places held for those whose line is down.
func (r *Room) taken() int {
	taken := len(r.seats)
	if r.stage != Gathering {
		for _, who := range r.round.racers {
			if who.away() && who.outcome == Running && !slices.ContainsFunc(r.seats, func(seat *Seat) bool { return seat.ID == who.ID }) {
				taken++
			}
		}
	}
	return taken
}
