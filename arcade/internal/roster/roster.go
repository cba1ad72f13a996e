// Package roster lists this node's sessions, so that they can be told something or ended.
package roster

import (
	"maps"
	"net/netip"
	"slices"
	"sync"
	"sync/atomic"
	"time"

	"ssh-arcade/arcade/internal/player"
)

// announcementTime is how long a line stays on the screens.
const announcementTime = 20 * time.Second

// DismissalError is the cause with which the roster ends a session. It is for the player to read.
type DismissalError struct{ error }

// Session is a player's shell or command.
type Session struct {
	Visit   *player.Visit
	Key     player.Fingerprint
	Address netip.Addr
	Since   time.Time
	// Inside is set once the session does what only a player who is let in may do.
	Inside atomic.Bool
	// End cancels the session's context.
	End func(cause error)
	// Redraw is nil for a session without a terminal.
	Redraw func()
}

// Roster is safe for concurrent use. The zero value is empty.
type Roster struct {
	announcement atomic.Pointer[string]

	mu       sync.Mutex
	sessions map[*Session]struct{}
}

// Add lists a session until remove is called.
func (r *Roster) Add(s *Session) (remove func()) {
	r.mu.Lock()
	defer r.mu.Unlock()
	if r.sessions == nil {
		r.sessions = map[*Session]struct{}{}
	}
	r.sessions[s] = struct{}{}
	return func() {
		r.mu.Lock()
		defer r.mu.Unlock()
		delete(r.sessions, s)
	}
}

// All returns the sessions, in no order.
func (r *Roster) All() []*Session {
	r.mu.Lock()
	defer r.mu.Unlock()
	return slices.Collect(maps.Keys(r.sessions))
}

// End ends each session for which verdict returns a cause, and counts them.
func (r *Roster) End(verdict func(*Session) error) (ended int) {
	for _, s := range r.All() {
		if cause := verdict(s); cause != nil {
			s.End(DismissalError{cause})
			ended++
		}
	}
	return ended
}

// EndPlayer ends the sessions of one player, and counts them.
func (r *Roster) EndPlayer(id player.ID, cause error) int {
	return r.End(func(s *Session) error {
		if s.Visit.Player().ID == id {
			return cause
		}
		return nil
	})
}

// Announce puts a line on every screen for a while.
func (r *Roster) Announce(line string) {
	r.announcement.Store(&line)
	r.redraw()
	time.AfterFunc(announcementTime, func() {
		cleared := r.announcement.CompareAndSwap(&line, nil)
		if cleared {
			r.redraw()
		}
	})
}

// Announcement returns the line that every screen shows, if there is one.
func (r *Roster) Announcement() string {
	if line := r.announcement.Load(); line != nil {
		return *line
	}
	return ""
}

func (r *Roster) redraw() {
	for _, s := range r.All() {
		if s.Redraw != nil {
			s.Redraw()
		}
	}
}
