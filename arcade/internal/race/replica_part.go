package race

import (
	"slices"

	"ssh-arcade/games"
	"ssh-arcade/levels"
)

// Part is one node's seats in a room. Nodes exchange it, and RunState, as JSON.
type Part struct {
	Quick bool `json:",omitempty"`
	// The seats that are ready are so for this setup, and for the round after Round.
	levels.RaceSetupID
	Round string `json:",omitempty"`
	Seats []seatState
}

type seatState struct {
	Entrant
	Order int64
	Ready bool `json:",omitempty"`
}

// Run is a racer's run.
type Run struct {
	RunState
	Moves games.Log
}

// RunState is a Run without its moves.
type RunState struct {
	Entrant
	RunID
	Outcome Outcome
	Flooded bool `json:",omitempty"`
}

// RunID is a round, and an index in its roster.
type RunID struct {
	Round string
	Index int
}

// involved reports whether any of this node's players has a part in the room.
func (r *replica) involved() bool {
	return slices.ContainsFunc(r.seats, (*Seat).local) || len(r.unsettled) > 0 ||
		r.round != nil && slices.ContainsFunc(r.round.racers, (*racer).local)
}

func (r *replica) Part() (part *Part, runs []Run, changed bool) {
	r.mu.Lock()
	defer r.mu.Unlock()
	changed, r.partChanged = r.partChanged, false
	if !changed || !r.involved() {
		return nil, nil, changed
	}
	part = &Part{Quick: r.quick, RaceSetupID: r.setup.ID(), Round: r.roundID()}
	for _, seat := range r.seats {
		if seat.local() {
			part.Seats = append(part.Seats, seatState{seat.Entrant, seat.order, seat.ready})
		}
	}
	for open := range r.openRounds {
		for i, who := range open.racers {
			if who.local() {
				state := RunState{who.Entrant, RunID{open.id, i}, who.outcome, who.attempt.Flooded()}
				runs = append(runs, Run{state, slices.Clone(who.attempt.Log())})
			}
		}
	}
	return part, runs, true
}
