package race

import (
	"slices"
	"time"

	"ssh-arcade/arcade/internal/play"
	"ssh-arcade/levels"
)

// Seat is one connection's place in a room.
type Seat struct {
	Entrant
	room   *room
	joined time.Time
	// Guarded by the room's lock.
	ready, crowdedOut bool
	seatSync
}

// Race returns the room's snapshots.
func (s *Seat) Race() *Snapshots { return &s.room.race }

// Poll lets the room notice the time. Each seat calls it a few times a second
// while Race.Due is set, so a room needs no goroutine.
func (s *Seat) Poll() { s.room.poll() }

// Held reports whether the seat is still this connection's, and not a newer one's.
func (s *Seat) Held() bool {
	s.room.mu.Lock()
	defer s.room.mu.Unlock()
	return slices.Contains(s.room.seats, s)
}

// CrowdedOut reports whether the room was full, or other nodes filled it at the same moment. Such a seat only looks on.
func (s *Seat) CrowdedOut() bool {
	s.room.mu.Lock()
	defer s.room.mu.Unlock()
	return s.crowdedOut
}

func (s *Seat) update(change func(r *room, now time.Time) bool) {
	s.room.update(func(now time.Time) bool { return slices.Contains(s.room.seats, s) && change(s.room, now) })
}

// racerOf returns a seat's racer, if it has one that is still running.
func (r *room) racerOf(s *Seat) *racer {
	if r.stage != Gathering {
		for _, who := range r.round.racers {
			if who.seat == s && who.outcome == Running {
				return who
			}
		}
	}
	return nil
}

// ToggleReady says whether the player wants to be in the next round.
func (s *Seat) ToggleReady() {
	s.update(func(r *room, _ time.Time) bool {
		if r.racerOf(s) == nil {
			s.ready, r.ghost = !s.ready, false
		}
		return true
	})
}

// CallGhost starts a round without waiting for a second person.
func (s *Seat) CallGhost() {
	s.update(func(r *room, _ time.Time) bool {
		if r.stage == Gathering {
			s.ready, r.ghost = true, true
		}
		return true
	})
}

// ChooseSetup changes what the room races, if the seat is its first. The score stays, and all have to be ready again.
func (s *Seat) ChooseSetup(setup levels.RaceSetup) {
	s.update(func(r *room, _ time.Time) bool {
		if r.stage != Gathering || r.seats[0] != s {
			return false
		}
		r.setRound(nil)
		r.changeSetup(setup)
		r.authority.replanned()
		return true
	})
}

func (r *room) changeSetup(setup levels.RaceSetup) {
	r.setup, r.ghost = setup, false
	r.discardLevel()
	for _, seat := range r.seats {
		seat.ready = false
	}
}

// Play applies a key to the racer's attempt, at the room's time since the start.
// It reports whether the racer has moved, or is about to.
func (s *Seat) Play(action play.Action) (moves bool) {
	s.update(func(r *room, now time.Time) bool {
		who := r.racerOf(s)
		if who == nil || r.stage != Racing {
			return false
		}
		moved := who.attempt.Do(action, now)
		if moved {
			who.moved(now)
		}
		moves = moved || who.hasSteps()
		return moves
	})
	return moves
}

// NoteFlood keeps the racer from placing: its keys are being read more slowly than they came.
func (s *Seat) NoteFlood() {
	s.update(func(r *room, _ time.Time) bool {
		if who := r.racerOf(s); who != nil {
			who.attempt.NoteFlood()
			r.authority.changed()
		}
		return false
	})
}

// Leave gives up the seat, and any race.
func (s *Seat) Leave() { s.vacate(Left) }

// Drop gives up the seat, but keeps a place in a race for a while.
func (s *Seat) Drop() { s.vacate(Running) }

func (s *Seat) vacate(outcome Outcome) {
	s.update(func(r *room, now time.Time) bool {
		switch who := r.racerOf(s); {
		case who == nil || r.rooms.stopping.Load():
		case r.stage == Countdown && outcome == Left:
			outcome = Withdrawn
		case r.stage == Racing && r.round.deserted(who): // the last to go has outlasted the others
			outcome = Unfinished
		}
		r.release(s, outcome, now)
		r.seats = slices.DeleteFunc(r.seats, func(other *Seat) bool { return other == s })
		r.rejoin(now)
		return true
	})
}

// release parts a seat from its racer.
func (r *room) release(s *Seat, outcome Outcome, now time.Time) {
	if who := r.racerOf(s); who != nil {
		who.seat, who.outcome, who.lastSeen = nil, outcome, now
		if outcome != Running {
			who.attempt.Stop()
		}
	}
	r.ghost = r.ghost && !s.ready
}
