package live

import (
	"bytes"
	"cmp"
	"slices"
	"time"
)

// merge copies the other nodes' seats and runs into the room. Each has one
// author, and the room's row says which node that is for a run.
func (r *Room) merge(report *roomReport, now time.Time) {
	r.unmerged = false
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
func (r *Room) mergeSeats(report *roomReport, now time.Time) {
	all := slices.DeleteFunc(r.seats, func(seat *Seat) bool { return seat.node != r.hub.node })
	for node, part := range report.parts {
		r.quick = r.quick || part.Quick
		// Being ready for another game or an earlier round does not count.
		current := part.Game == r.game.Name && part.Round == r.roundID()
		for _, seat := range part.Seats {
			all = append(all, &Seat{Entrant: seat.Entrant, node: node, order: seat.Order, ready: seat.Ready && current})
			r.lastOrder = max(r.lastOrder, seat.Order)
		}
	}
	slices.SortFunc(all, func(a, b *Seat) int { return cmp.Or(cmp.Compare(a.order, b.order), cmp.Compare(a.node, b.node)) })
	r.seats = nil
	for i, seat := range all {
		switch {
		case slices.ContainsFunc(all[i+1:], func(newer *Seat) bool { return newer.ID == seat.ID }):
			r.release(seat, Running, now)
		case len(r.seats) < MaxRacers:
			r.seats = append(r.seats, seat)
		case r.racerOf(seat) != nil: // not in the middle of a run
			r.seats, r.unmerged = append(r.seats, seat), true
		default:
			seat.crowdedOut = true
		}
	}
}

func (r *Room) mergeRuns(open *round, report *roomReport, now time.Time) {
	for i, who := range open.racers {
		if who.ghost || r.owns(who) {
			continue
		}
		run := report.runs[runSource{who.node, runPlace{open.id, i}}]
		who.silent = run == nil
		if run != nil && run.ID == who.ID && !who.deleted {
			who.Entrant = run.Entrant
		}
		if run != nil && !who.final && open.result == nil {
			open.copyRun(who, run, now)
		}
		connected := (!who.silent || now.Before(open.start)) &&
			slices.ContainsFunc(r.seats, func(seat *Seat) bool { return seat.ID == who.ID && seat.node == who.node })
		if connected != who.elsewhere && who.outcome == Running {
			who.lastSeen = later(who.lastSeen, now)
		}
		who.elsewhere = connected
	}
}

// copyRun brings another node's racer up to date.
func (r *round) copyRun(who *racer, run *runRecord, now time.Time) {
	if who.moves == nil || !bytes.Equal(who.moves, run.moves) {
		if who.attempt.Load(readMoves(run.moves)) != nil {
			return
		}
		if len(who.moves) > 0 || len(run.moves) > 0 {
			who.lastSeen, who.lastMove = later(who.lastSeen, now), now
		}
		who.moves = append([]byte{}, run.moves...)
	}
	if run.Flooded {
		who.attempt.NoteFlood()
	}
	who.final = run.Outcome != Running
	switch {
	case who.final:
		who.outcome, who.lastSeen = run.Outcome, r.start.Add(who.attempt.Position().Score.Time)
	case r.ended:
		who.outcome = Unfinished // until its own node says otherwise
	default:
		who.outcome = Running
	}
}
