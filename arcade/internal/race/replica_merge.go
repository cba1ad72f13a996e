package race

import (
	"cmp"
	"slices"
	"time"

	"ssh-arcade/games"
	"ssh-arcade/levels"
)

// Report is what the other nodes have published of a room.
type Report struct {
	Parts map[Node]*Part
	Runs  map[RunSource]*Run
}

// RunSource tells apart the copies of a run that has moved from node to node.
type RunSource struct {
	Node Node
	RunID
}

// setup returns what is played by a node that has a seat or a racer who is still running.
func (r Report) setup() (setup levels.RaceSetup, occupied bool) {
	for _, part := range r.Parts {
		if len(part.Seats) > 0 {
			return part.RaceSetup()
		}
	}
	for source, run := range r.Runs {
		if part := r.Parts[source.Node]; part != nil && run.Outcome == Running {
			return part.RaceSetup()
		}
	}
	return setup, false
}

// Merge copies the other nodes' seats and runs into a room, which it opens if anyone is in it.
func (s *Replicas) Merge(code string, report Report) {
	rs := s.rooms
	rs.mu.Lock()
	r := rs.byCode[code]
	if r == nil {
		setup, occupied := report.setup()
		if !occupied {
			rs.mu.Unlock()
			return
		}
		r = rs.open(code, setup)
		r.authority = &replica{room: r, set: s, planUnread: true}
	}
	r.authority.(*replica).merge(report)
	rs.mu.Unlock()
	r.poll() // which removes it if it is empty
}

func (r *replica) merge(report Report) {
	r.mu.Lock()
	defer r.mu.Unlock()
	now := r.rooms.config.Now()
	r.needsMerge = false
	r.mergeSeats(report, now)
	for open := range r.openRounds {
		r.mergeRuns(open, report, now)
	}
	r.rejoin(now)
	r.advance(now)
	r.publish()
}

// mergeSeats puts the seats of all nodes in one order, and gives up those of
// this node that a newer connection has replaced, or that there is no room for.
func (r *replica) mergeSeats(report Report, now time.Time) {
	all := slices.DeleteFunc(r.seats, func(seat *Seat) bool { return !seat.local() })
	for node, part := range report.Parts {
		r.quick = r.quick || part.Quick
		// Being ready for another setup or an earlier round does not count.
		current := part.RaceSetupID == r.setup.ID() && part.Round == r.roundID()
		for _, seat := range part.Seats {
			all = append(all, &Seat{
				Entrant: seat.Entrant, ready: seat.Ready && current, seatSync: seatSync{node: node, order: seat.Order},
			})
			r.lastOrder = max(r.lastOrder, seat.Order)
		}
	}
	slices.SortFunc(all, func(a, b *Seat) int {
		byNode := cmp.Compare(cmp.Or(a.node, r.set.self), cmp.Or(b.node, r.set.self))
		return cmp.Or(cmp.Compare(a.order, b.order), byNode)
	})
	r.seats = nil
	for i, seat := range all {
		switch {
		case slices.ContainsFunc(all[i+1:], func(newer *Seat) bool { return newer.ID == seat.ID }):
			r.release(seat, Running, now)
		case len(r.seats) < MaxRacers:
			r.seats = append(r.seats, seat)
		case r.racerOf(seat) != nil: // not in the middle of a run
			r.seats, r.needsMerge = append(r.seats, seat), true
		default:
			seat.crowdedOut = true
		}
	}
}

func (r *replica) mergeRuns(open *round, report Report, now time.Time) {
	for i, who := range open.racers {
		if who.ghost || who.local() {
			continue
		}
		run := report.Runs[RunSource{who.node, RunID{open.id, i}}]
		who.silent = run == nil
		if run != nil && run.ID == who.ID && !who.deleted {
			who.Entrant = run.Entrant
		}
		if run != nil && !who.final && open.result == nil {
			open.copyRun(who, run, now)
		}
		connected := (!who.silent || now.Before(open.start)) &&
			slices.ContainsFunc(r.seats, func(seat *Seat) bool { return seat.ID == who.ID && seat.node == who.node })
		if connected != who.connected && who.outcome == Running {
			who.lastSeen = later(who.lastSeen, now)
		}
		who.connected = connected
	}
}

// copyRun brings another node's racer up to date.
func (r *round) copyRun(who *racer, run *Run, now time.Time) {
	if who.moves == nil || !slices.Equal(who.moves, run.Moves) {
		err := who.attempt.Load(run.Moves)
		if err != nil {
			return
		}
		if len(who.moves) > 0 || len(run.Moves) > 0 {
			who.lastSeen, who.lastMove = later(who.lastSeen, now), now
		}
		who.moves = append(games.Log{}, run.Moves...)
	}
	if run.Flooded {
		who.attempt.NoteFlood()
	}
	who.final = run.Outcome != Running
	if who.final {
		who.attempt.Finish()
	} else if last := len(run.Moves) - 1; last >= 0 {
		who.attempt.Advance(later(now, r.start.Add(run.Moves[last].At()))) // this node's clock may be a little behind
	}
	switch {
	case who.final:
		who.outcome, who.lastSeen = run.Outcome, r.start.Add(who.attempt.Position().Score.Time)
	case r.ended:
		who.outcome = Unfinished // until its own node says otherwise
	default:
		who.outcome = Running
	}
}
