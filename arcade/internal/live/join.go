package live

import (
	"crypto/rand"
	"errors"
	"fmt"
	"maps"
	"net/netip"
	"regexp"
	"slices"
	"strings"
	"time"

	"ssh-arcade/arcade/internal/player"
	"ssh-arcade/levels"
)

// Entrant is who asks for a seat.
type Entrant struct {
	ID player.ID
	// Name is a label, for where the directory does not know the player.
	Name    string
	Guest   bool
	Address netip.Addr
}

// Wish says which room an entrant wants.
type Wish struct {
	// Code names a room, which is made if it is new. Empty is a quick match.
	Code string
	// Game is that of a new room, and the one that a quick match has to have if
	// Insist is set.
	Game   *levels.Game
	Insist bool
}

// maxQueueing is the longest that a quick match has someone wait for a round to end.
const maxQueueing = 45 * time.Second

var codeForm = regexp.MustCompile(`^[A-Z0-9][A-Z0-9-]{0,15}$`)

// ParseCode checks a room code, which may be in either case.
func ParseCode(code string) (string, error) {
	code = strings.ToUpper(code)
	if !codeForm.MatchString(code) {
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
		room = &Room{hub: h, code: wish.Code, quick: wish.Code == "", game: wish.Game, unproposed: true, unmerged: true}
		for try := 1; room.code == "" || h.rooms[room.code] != nil; try++ {
			room.code = h.quickCode(wish.Game, try)
		}
		h.rooms[room.code] = room
	}
	return room.seat(e)
}

// quickCode names a quick match. The nodes of a cluster try the same names in the
// same order, so that two which open one at the same moment open the same one.
func (h *Hub) quickCode(game *levels.Game, try int) string {
	if h.linked() {
		return fmt.Sprintf("%s-%d", strings.ToUpper(game.Name), try)
	}
	return NewCode()
}

// match prefers the entrant's own race, then a room that is waiting, then one
// whose round ends soon, and of those the fullest.
func (h *Hub) match(e Entrant, wish Wish) (best *Room) {
	bestScore, now := 0, h.config.Now()
	for _, room := range h.rooms {
		room.mu.Lock()
		score := 0
		switch who := room.vacancy(e); {
		// An address alone does not open a private room: a whole class may share one.
		case who != nil && who.outcome == Running && (room.quick || who.ID == e.ID):
			score = 3 * MaxRacers
		case !room.quick || room.taken() >= MaxRacers || wish.Insist && room.game != wish.Game:
		case room.stage == Gathering:
			score = MaxRacers + len(room.seats)
		case room.round.deadline().Sub(now) <= maxQueueing:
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
	r.lastOrder = max(r.lastOrder+1, now.UnixMilli())
	seat := &Seat{Entrant: e, room: r, node: r.hub.node, taken: now, order: r.lastOrder}
	r.seats = append(r.seats, seat)
	if who != nil && (who.outcome == Running || r.owns(who)) {
		r.resume(who, seat, now)
	}
	return seat, nil
}

// resume gives a seat its racer back. From here on this node times the run.
func (r *Room) resume(who *racer, seat *Seat, now time.Time) {
	r.unproposed = r.unproposed || !r.owns(who) || who.ID != seat.ID
	who.node, who.elsewhere = r.hub.node, false
	who.Entrant, who.seat = seat.Entrant, seat
	if who.outcome == Running {
		who.lastSeen = now
	}
}

// rejoin gives runs to seats that were taken before the old line was known to be down.
func (r *Room) rejoin(now time.Time) {
	for _, seat := range r.seats {
		who := r.vacancy(seat.Entrant)
		if seat.node != r.hub.node || who == nil || who.outcome != Running || !who.away() {
			continue
		}
		// A guest who was here while the racer still moved is somebody else.
		if who.ID == seat.ID || seat.taken.After(later(who.lastMove, r.round.start.Add(-countdown))) {
			r.resume(who, seat, now)
		}
	}
}

// tidy removes a room that nobody is in, once no round in it waits for a dropped line or a result.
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
	case r.stage == Gathering && !r.hearsay && len(r.unsettled) == 0 && !r.owesResult(r.round) || h.life.Err() != nil:
		r.dropCourse()
		delete(h.rooms, r.code)
	default:
		r.sweep = time.AfterFunc(sweepInterval, r.poll)
	}
}

func (r *Room) poll() { r.update(func(time.Time) bool { return false }) }

func (h *Hub) room(code string) *Room {
	h.roomsMu.Lock()
	defer h.roomsMu.Unlock()
	return h.rooms[code]
}

func (h *Hub) allRooms() map[string]*Room {
	h.roomsMu.Lock()
	defer h.roomsMu.Unlock()
	return maps.Clone(h.rooms)
}

// Rooms returns the number of rooms.
func (h *Hub) Rooms() int {
	h.roomsMu.Lock()
	defer h.roomsMu.Unlock()
	return len(h.rooms)
}
