package race

import (
	"context"
	"slices"
	"sync"
	"time"

	"ssh-arcade/arcade/internal/play"
	"ssh-arcade/arcade/internal/player"
	"ssh-arcade/levels"
)

const (
	// MaxRacers is the size of a room.
	MaxRacers = 8
	// ReadyWindow is how long two ready players wait for the others.
	ReadyWindow = 15 * time.Second
	// sweepInterval moves on a round that nobody is connected to.
	sweepInterval = 5 * time.Second
	retryDelay    = time.Second
)

// room is a group of players and their races.
type room struct {
	rooms     *Rooms
	code      string
	race      Snapshots
	authority authority

	mu         sync.Mutex
	quick      bool
	setup      levels.RaceSetup
	stage      Stage
	seats      []*Seat
	startBy    time.Time // when the ready players stop waiting for the others, or zero
	ghost      bool      // asked for, for the next round
	match      Match     // as it stood before round
	rounds     int
	round      *round
	next       *Level             // for the next round, once it is made
	cancelNext context.CancelFunc // set while next is being made or waits to be used
	sweep      *time.Timer
	stepping   bool // a poll for queued steps is on its way
	// unsettled is earlier rounds whose results the authority has yet to give.
	unsettled []*round
	// published is the last snapshot, whose memory the next takes over.
	published Race
}

func (r *room) roundID() string {
	if r.round == nil {
		return ""
	}
	return r.round.id
}

func (r *room) poll() { r.update(func(time.Time) bool { return false }) }

// update moves the room on to the present, applies a change, and publishes the result.
func (r *room) update(change func(now time.Time) bool) {
	r.mu.Lock()
	now := r.rooms.config.Now()
	changed := r.advance(now)
	applied := change(now)
	if applied {
		changed = true
		r.advance(now)
	}
	if changed {
		r.publish()
	}
	empty := len(r.seats) == 0
	r.mu.Unlock()
	if empty {
		r.rooms.removeIfIdle(r)
	}
}

// advance makes the changes that time alone brings, and reports whether there were any.
func (r *room) advance(now time.Time) (changed bool) {
	if r.stage == Gathering {
		changed = r.gather(now)
	}
	if r.stage == Countdown && !now.Before(r.round.start) {
		r.stage, changed = Racing, true
		r.withdrawAbsent()
	}
	if r.stage == Racing {
		changed = r.round.moveGhost(now) || changed
		changed = r.round.takeSteps(now) || changed
		r.keepStepping()
		if r.round.over(now) && !r.interrupted() {
			r.finish()
			r.gather(now) // everyone may be ready already
			changed = true
		}
	}
	return changed || r.authority.provisional() != r.published.Provisional
}

// withdrawAbsent takes out those who have dropped in the countdown and are not back for the start. If
// they kept a place, they could look on and take it up only when it suited them.
func (r *room) withdrawAbsent() {
	for _, who := range r.round.racers {
		if who.local() && !r.isSeated(who.ID) && who.outcome == Running && !r.rooms.stopping.Load() {
			who.outcome = Withdrawn
		}
	}
}

// interrupted reports whether the server is stopping with a racer still running. Such a round never ends here.
func (r *room) interrupted() bool { return r.rooms.stopping.Load() && r.runningLocally() }

func (r *room) runningLocally() bool {
	running := func(who *racer) bool { return who.local() && who.outcome == Running }
	return r.stage == Racing && slices.ContainsFunc(r.round.racers, running)
}

func (r *room) isSeated(id player.ID) bool {
	return slices.ContainsFunc(r.seats, func(seat *Seat) bool { return seat.ID == id })
}

func (r *room) publish() {
	race := Race{Code: r.code, Quick: r.quick, RaceSetup: r.setup, Stage: r.stage, Round: r.rounds, Due: r.startBy}
	race.RoundID, race.Match, race.Provisional = r.roundID(), r.score(), r.authority.provisional()
	race.Full, race.Members = r.taken() >= MaxRacers, r.published.Members[:0]
	for _, seat := range r.seats {
		race.Members = append(race.Members, Member{seat.ID, seat.ready})
	}
	if r.round != nil {
		race.Racers, race.Start, race.Level = r.round.snapshotOver(r.published.Racers), r.round.start, &r.round.level.Level
		race.CutShort = r.round.result != nil && r.round.result.CutShort
	}
	switch r.stage {
	case Gathering:
		race.Waiting = r.wantsStart(r.rooms.config.Now())
	case Countdown:
		race.Due, race.Level = r.round.start, nil
		for i := range race.Racers {
			race.Racers[i].Position, race.Racers[i].Done, race.Racers[i].Total = play.Position{}, 0, 0
		}
	case Racing:
		race.Due = r.round.deadline()
	}
	r.published = race
	r.race.Set(race)
	r.authority.changed()
}

// openRounds yields the rounds that are still to be settled, and the current one.
func (r *room) openRounds(yield func(*round) bool) {
	for _, old := range r.unsettled {
		if !yield(old) {
			return
		}
	}
	if r.round != nil {
		yield(r.round)
	}
}
