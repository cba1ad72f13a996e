package live

import "slices"

// roomRecord is one node's seats in a room.
type roomRecord struct {
	Quick bool `json:",omitempty"`
	// The seats that are ready are so for Game, and for the round after Round.
	Game  string
	Round string `json:",omitempty"`
	Seats []seatRecord
}

type seatRecord struct {
	Entrant
	Order int64
	Ready bool `json:",omitempty"`
}

// runRecord is a racer's run. On the wire the moves follow the rest, so that a
// new move costs a few bytes.
type runRecord struct {
	runHead
	head, moves []byte // encoded
}

type runHead struct {
	Entrant
	runPlace
	Outcome Outcome
	Flooded bool `json:",omitempty"`
}

// runPlace is a round, and an index in its roster.
type runPlace struct {
	Round string
	Index int
}

// involved reports whether any of this node's players has a part in the room.
func (r *Room) involved() bool {
	return slices.ContainsFunc(r.seats, func(seat *Seat) bool { return seat.node == r.hub.node }) ||
		len(r.unsettled) > 0 || r.round != nil && slices.ContainsFunc(r.round.racers, r.owns)
}

// record returns this node's part in the room, if that may have changed since
// the last call. The part is nil if none of its players is involved.
func (r *Room) record() (part *roomRecord, runs []runRecord, changed bool) {
	r.mu.Lock()
	defer r.mu.Unlock()
	changed, r.untold = r.untold, false
	if !changed || !r.involved() {
		return nil, nil, changed
	}
	part = &roomRecord{Quick: r.quick, Game: r.game.Name, Round: r.roundID()}
	for _, seat := range r.seats {
		if seat.node == r.hub.node {
			part.Seats = append(part.Seats, seatRecord{seat.Entrant, seat.order, seat.ready})
		}
	}
	for open := range r.openRounds {
		for i, who := range open.racers {
			if r.owns(who) {
				head := runHead{who.Entrant, runPlace{open.id, i}, who.outcome, who.attempt.Flooded()}
				runs = append(runs, runRecord{runHead: head, moves: appendMoves(nil, who.attempt.Log())})
			}
		}
	}
	return part, runs, true
}
