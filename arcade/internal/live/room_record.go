package live

import (
	"slices"
	"time"

	"ssh-arcade/arcade/internal/live/replica"
	"ssh-arcade/arcade/internal/player"
)

// roomRecord is one node's part in a room: the plan that it follows, and its own seats.
type roomRecord struct {
	Quick  bool `json:",omitempty"`
	Plan   claim
	Game   string
	Rounds int
	Round  *roundRecord `json:",omitempty"`
	Seats  []seatRecord
}

type roundRecord struct {
	Level levelRecord
	Route string
	// Start is a stamp.
	Start  time.Duration
	Roster []rosterRecord
	Over   bool `json:",omitempty"`
}

// rosterRecord is a racer, and the node that has its run. The ghost has neither.
type rosterRecord struct {
	Entrant
	Player player.Player `json:",omitzero"`
	Claim  claim
	Ghost  bool `json:",omitempty"`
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
	Claim   claim
	Plan    claim
	Index   int
	Outcome Outcome
	Flooded bool `json:",omitempty"`
}

// record returns this node's part in the room, if that may have changed since
// the last call. The part is nil if none of its players is involved.
func (r *Room) record(records *replica.Set) (part *roomRecord, runs []runRecord, changed bool) {
	r.mu.Lock()
	defer r.mu.Unlock()
	if !r.untold {
		return nil, nil, false
	}
	r.untold = false
	part = &roomRecord{Quick: r.quick, Plan: r.plan, Game: r.game.Name, Rounds: r.rounds}
	for _, seat := range r.seats {
		if seat.node == r.hub.node {
			part.Seats = append(part.Seats, seatRecord{seat.Entrant, seat.order, seat.ready})
		}
	}
	if len(part.Seats) == 0 && (r.round == nil || !slices.ContainsFunc(r.round.racers, r.owns)) {
		return nil, nil, true
	}
	if r.round == nil {
		return part, nil, true
	}
	if r.round.level == nil {
		r.round.level = new(recordLevel(r.round.course.Level))
	}
	part.Round = &roundRecord{Level: *r.round.level, Route: r.round.course.Route, Start: records.Stamp(r.round.start), Over: r.stage == Gathering}
	for i, who := range r.round.racers {
		part.Round.Roster = append(part.Round.Roster, rosterRecord{Entrant: who.Entrant, Claim: who.claim, Ghost: who.ghost})
		// The run of a dead node is passed on, for a node that has started since.
		if r.owns(who) || who.orphan && who.moves != nil {
			runs = append(runs, r.recordRun(i))
		}
	}
	return part, runs, true
}

func (r *Room) recordRun(index int) runRecord {
	who := r.round.racers[index]
	run := runRecord{runHead: runHead{who.Entrant, who.claim, r.plan, index, who.outcome, who.flooded}, moves: who.moves}
	if r.owns(who) {
		run.moves = appendMoves(nil, who.attempt.Log())
	} else if !who.final {
		run.Outcome = Running
	}
	return run
}
