package race

import (
	"crypto/rand"
	"errors"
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
// its place back, by that room's code or by asking for a quick match. In a full room the seat is CrowdedOut.
func (rs *Rooms) Join(e Entrant, wish Wish) *Seat {
	rs.mu.Lock()
	defer rs.mu.Unlock()
	r := rs.byCode[wish.Code]
	if wish.Code == "" {
		r = rs.match(e, wish)
	}
	if r == nil {
		code, setup := wish.Code, wish.over(levels.RaceSetup{Game: rs.config.Usual})
		for try := 1; code == "" || rs.byCode[code] != nil; try++ {
			code = rs.quickCode(setup, try)
		}
		r = rs.open(code, setup)
		r.quick = wish.Code == ""
	}
	return r.seat(e)
}

// match prefers the entrant's own race, then a room that is waiting, then one
// whose round ends soon, and of those the fullest.
func (rs *Rooms) match(e Entrant, wish Wish) (best *room) {
	bestScore, now := 0, rs.config.Now()
	for _, room := range rs.byCode {
		room.mu.Lock()
		score := 0
		who := room.resumable(e)
		switch {
		// An address alone does not open a private room: a whole class may share one.
		case who != nil && who.outcome == Running && (room.quick || who.ID == e.ID):
			score = 3 * MaxRacers
		case !room.quick || room.taken() >= MaxRacers || !wish.Fits(room.setup):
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

func (r *room) seat(e Entrant) *Seat {
	r.mu.Lock()
	defer r.mu.Unlock()
	now := r.rooms.config.Now()
	r.advance(now)
	defer r.publish()
	// A player's newest connection takes over, since the old one may be dead.
	r.seats = slices.DeleteFunc(r.seats, func(old *Seat) bool { return old.ID == e.ID })
	who := r.resumable(e)
	seat := &Seat{Entrant: e, room: r, joined: now}
	if len(r.seats) >= MaxRacers || r.taken() >= MaxRacers && (who == nil || who.outcome != Running) {
		seat.crowdedOut = true
		return seat
	}
	r.authority.seated(seat)
	r.seats = append(r.seats, seat)
	if who != nil && (who.outcome == Running || who.local()) {
		r.resume(who, seat, now)
	}
	return seat
}

// resume gives a seat its racer back.
func (r *room) resume(who *racer, seat *Seat, now time.Time) {
	if !who.local() || who.ID != seat.ID {
		r.match = r.match.renamed(who.ID, seat.ID)
		r.authority.replanned()
	}
	who.Entrant, who.seat, who.node, who.connected = seat.Entrant, seat, "", false
	if who.outcome == Running {
		who.lastSeen = now
	}
}

// rejoin resumes the runs of players who came back before their old connection was known to be dead.
func (r *room) rejoin(now time.Time) {
	for _, seat := range r.seats {
		who := r.resumable(seat.Entrant)
		if !seat.local() || who == nil || who.outcome != Running || !who.away() {
			continue
		}
		// A guest who was here while the racer still moved is somebody else.
		if who.ID == seat.ID || seat.joined.After(later(who.lastMove, r.round.start.Add(-CountdownTime))) {
			r.resume(who, seat, now)
		}
	}
}

// resumable returns the place in a running round that an entrant can take up
// again. A guest is new on each connection, so its address stands in for it.
func (r *room) resumable(e Entrant) *racer {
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

// taken counts the seats, and the places held for those who are disconnected.
func (r *room) taken() int {
	taken := len(r.seats)
	if r.stage != Gathering {
		for _, who := range r.round.racers {
			if who.away() && who.outcome == Running && !r.isSeated(who.ID) {
				taken++
			}
		}
	}
	return taken
}
