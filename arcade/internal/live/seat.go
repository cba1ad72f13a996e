package live

import (
	"slices"
	"time"

	"ssh-arcade/games"
)

// Seat is one connection's place in a room.
type Seat struct {
	Entrant
	room  *Room
	ready bool // guarded by the room's lock
}

// Race returns the room's snapshots.
func (s *Seat) Race() *Latest[Race] { return &s.room.race }

// Poll lets the room notice the time. Each seat calls it a few times a second
// while Race.Due is set, so a room needs no goroutine.
func (s *Seat) Poll() { s.room.poll() }

// Held reports whether the seat is still this connection's, and not a newer one's.
func (s *Seat) Held() bool {
	s.room.mu.Lock()
	defer s.room.mu.Unlock()
	return slices.Contains(s.room.seats, s)
}

func (s *Seat) update(change func(r *Room, now time.Time) bool) {
	s.room.update(func(now time.Time) bool { return slices.Contains(s.room.seats, s) && change(s.room, now) })
}

// racer returns the seat's racer, if it has one that is still running.
func (s *Seat) racer() *racer {
	if s.room.stage != Gathering {
		for _, who := range s.room.round.racers {
			if who.seat == s && who.outcome == Running {
				return who
			}
		}
	}
	return nil
}

// ToggleReady says whether the player wants to be in the next round.
func (s *Seat) ToggleReady() {
	s.update(func(r *Room, _ time.Time) bool {
		if s.racer() == nil {
			s.ready, r.ghost = !s.ready, false
		}
		return true
	})
}

// CallGhost starts a round without waiting for a second person.
func (s *Seat) CallGhost() {
	s.update(func(r *Room, _ time.Time) bool {
		if r.stage == Gathering {
			s.ready, r.ghost = true, true
		}
		return true
	})
}

// SetGame changes what the room races. Everyone has to be ready again.
func (s *Seat) SetGame(game *games.Rules) {
	s.update(func(r *Room, _ time.Time) bool {
		if r.stage != Gathering {
			return false
		}
		r.game, r.ghost, r.round = game, false, nil
		r.dropCourse()
		for _, seat := range r.seats {
			seat.ready = false
		}
		return true
	})
}

// Play applies a key to the racer's attempt, at the room's time since the start.
func (s *Seat) Play(move func(attempt *games.Attempt, at time.Duration) bool) {
	s.update(func(r *Room, now time.Time) bool {
		who := s.racer()
		if who == nil || r.stage != Racing || !move(who.attempt, now.Sub(r.round.start)) {
			return false
		}
		r.round.judge(who, now)
		return true
	})
}

// NoteFlood keeps the racer from placing: its keys are being read more slowly than they came.
func (s *Seat) NoteFlood() {
	s.update(func(*Room, time.Time) bool {
		if who := s.racer(); who != nil {
			who.flooded = true
		}
		return false
	})
}

// Leave gives up the seat, and any race.
func (s *Seat) Leave() { s.vacate(Left) }

// Drop gives up the seat, but keeps a place in a race for a while.
func (s *Seat) Drop() { s.vacate(Running) }

func (s *Seat) vacate(outcome Outcome) {
	s.update(func(r *Room, now time.Time) bool {
		if who := s.racer(); who != nil {
			who.seat, who.outcome, who.lastSeen = nil, outcome, now
		}
		r.seats = slices.DeleteFunc(r.seats, func(other *Seat) bool { return other == s })
		r.ghost = r.ghost && !s.ready
		return true
	})
}
