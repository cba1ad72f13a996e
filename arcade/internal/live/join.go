package live

import (
	"crypto/rand"
	"errors"
	"fmt"
	"net/netip"
	"regexp"
	"slices"
	"strings"
	"time"

	"ssh-arcade/arcade/internal/player"
	"ssh-arcade/games"
)

// Entrant is who asks for a seat.
type Entrant struct {
	ID      player.ID
	Guest   bool
	Address netip.Addr
}

// Wish says which room an entrant wants.
type Wish struct {
	// Code names a room, which is made if it is new. Empty is a quick match.
	Code string
	// Game is that of a new room, and the one that a quick match has to have if
	// Insist is set.
	Game   *games.Rules
	Insist bool
}

var codeForm = regexp.MustCompile(`^[A-Z0-9][A-Z0-9-]{0,15}$`)

// ParseCode checks a room code, which may be in either case.
func ParseCode(code string) (string, error) {
	if code = strings.ToUpper(code); !codeForm.MatchString(code) {
		return "", errors.New("a room code has 1 to 16 letters, digits and -")
	}
	return code, nil
}

// NewCode returns a code that is hard to hit upon by chance.
func NewCode() string { return rand.Text()[:6] }

// Join seats an entrant. One who has dropped from a race that is still on gets
// its place back, by that room's code or by asking for a quick match.
func (h *Hub) Join(e Entrant, wish Wish) (*Seat, error) {
	h.roomsMu.Lock()
	defer h.roomsMu.Unlock()
	room := h.rooms[wish.Code]
	if wish.Code == "" {
		room = h.match(e, wish)
	}
	if room == nil {
		room = &Room{hub: h, code: wish.Code, quick: wish.Code == "", game: wish.Game}
		for room.code == "" || h.rooms[room.code] != nil {
			room.code = NewCode()
		}
		h.rooms[room.code] = room
	}
	return room.seat(e)
}

// match prefers the entrant's own race, then a room that is waiting, then the fullest.
func (h *Hub) match(e Entrant, wish Wish) (best *Room) {
	bestScore := 0
	for _, room := range h.rooms {
		room.mu.Lock()
		score := 0
		switch who := room.vacancy(e); {
		case who != nil && who.outcome == Running:
			score = 3 * MaxRacers
		case !room.quick || room.taken() >= MaxRacers || wish.Insist && room.game != wish.Game:
		case room.stage == Gathering:
			score = MaxRacers + len(room.seats)
		default:
			score = len(room.seats)
		}
		room.mu.Unlock()
		if score > bestScore {
			best, bestScore = room, score
		}
	}
	return best
}

func (r *Room) seat(e Entrant) (*Seat, error) {
	r.mu.Lock()
	defer r.mu.Unlock()
	now := r.hub.config.Now()
	r.advance(now)
	defer r.publish()
	// A player's newest connection takes over, since the old one may be a dead line.
	r.seats = slices.DeleteFunc(r.seats, func(old *Seat) bool { return old.ID == e.ID })
	who := r.vacancy(e)
	if len(r.seats) >= MaxRacers || r.taken() >= MaxRacers && (who == nil || who.outcome != Running) {
		return nil, fmt.Errorf("room %s is full, with %d players", r.code, MaxRacers)
	}
	seat := &Seat{Entrant: e, room: r}
	r.seats = append(r.seats, seat)
	if who != nil {
		if who.Entrant, who.seat = e, seat; who.outcome == Running {
			who.lastSeen = now
		}
	}
	return seat, nil
}

// tidy removes a room that nobody is in, once no round in it waits for a dropped line.
func (h *Hub) tidy(r *Room) {
	h.roomsMu.Lock()
	defer h.roomsMu.Unlock()
	r.mu.Lock()
	defer r.mu.Unlock()
	if r.sweep != nil {
		r.sweep.Stop()
	}
	switch {
	case len(r.seats) > 0 || h.rooms[r.code] != r:
	case r.stage == Gathering || h.life.Err() != nil:
		r.dropCourse()
		delete(h.rooms, r.code)
	default:
		r.sweep = time.AfterFunc(sweepInterval, r.poll)
	}
}

func (r *Room) poll() { r.update(func(time.Time) bool { return false }) }

// Rooms returns the number of rooms.
func (h *Hub) Rooms() int {
	h.roomsMu.Lock()
	defer h.roomsMu.Unlock()
	return len(h.rooms)
}
