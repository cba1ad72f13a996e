package live

import (
	"bytes"
	"cmp"
	"slices"
	"time"

	"ssh-arcade/arcade/internal/live/replica"
	"ssh-arcade/games"
	"ssh-arcade/levels"
)

// A room has no host. Every node keeps a copy, in which it answers for its own
// seats and for the runs of its own racers, and copies the rest. Two things can
// be changed by any node: the plan, which is the game and the round, and who has
// a run. Each carries a claim, and the latest claim stands.

// claim orders the changes to something that any node may change.
type claim struct {
	Turn int `json:",omitempty"`
	Node replica.Node
}

func (c claim) compare(other claim) int {
	return cmp.Or(cmp.Compare(c.Turn, other.Turn), cmp.Compare(c.Node, other.Node))
}

func (c claim) next(node replica.Node) claim { return claim{c.Turn + 1, node} }

// merge takes in what the other nodes say of the room.
func (r *Room) merge(report *roomReport, records *replica.Set, now time.Time) {
	r.unmerged = false
	r.mergePlan(report, records, now)
	r.mergeSeats(report, now)
	if r.round != nil {
		r.mergeRuns(report, now)
	}
	if r.game != nil {
		r.advance(now)
		r.publish()
	}
}

func (r *Room) mergePlan(report *roomReport, records *replica.Set, now time.Time) {
	var latest *roomRecord
	var source replica.Node
	for node, part := range report.parts {
		r.quick = r.quick || part.Quick
		if part.Plan.compare(r.plan) > 0 && (latest == nil || part.Plan.compare(latest.Plan) > 0) {
			latest, source = part, node
		}
	}
	if latest == nil {
		return
	}
	if r.stage == Racing {
		// After an outage two nodes can be in different rounds. Each sees its own out.
		if r.unmerged = slices.ContainsFunc(r.round.racers, func(who *racer) bool { return r.owns(who) && who.outcome == Running }); r.unmerged {
			return
		}
		r.finish()
	}
	game, _ := levels.Game(latest.Game)
	if game != r.game {
		r.changeGame(game)
	}
	r.setRound(nil)
	r.plan, r.rounds, r.stage = latest.Plan, latest.Rounds, Gathering
	if latest.Round != nil {
		r.adopt(latest.Round, records.Time(source, latest.Round.Start), now)
	}
}

// adopt follows a round that another node has started.
func (r *Room) adopt(record *roundRecord, start, now time.Time) {
	level := record.Level.level()
	if level == nil {
		return
	}
	r.setRound(&round{course: Course{*level, record.Route}, start: start, settled: record.Over})
	for _, entry := range record.Roster {
		who := &racer{Entrant: entry.Entrant, ghost: entry.Ghost, claim: entry.Claim}
		r.round.add(who)
		i := slices.IndexFunc(r.seats, func(seat *Seat) bool { return seat.ID == who.ID && seat.node == r.hub.node })
		switch {
		case record.Over:
			who.outcome = Unfinished
		case r.owns(who) && i >= 0:
			who.seat, r.seats[i].ready = r.seats[i], false
		case r.owns(who) && !now.Before(start):
			who.outcome = Left
		}
	}
	if !record.Over {
		r.stage, r.calling, r.ghost = Countdown, time.Time{}, false
	}
}

// mergeSeats puts the seats of all nodes in one order, and gives up those of
// this node that a newer connection has replaced, or that there is no room for.
func (r *Room) mergeSeats(report *roomReport, now time.Time) {
	all := slices.DeleteFunc(r.seats, func(seat *Seat) bool { return seat.node != r.hub.node })
	for node, part := range report.parts {
		for _, seat := range part.Seats {
			// Being ready for an earlier plan does not count.
			all = append(all, &Seat{Entrant: seat.Entrant, node: node, order: seat.Order, ready: seat.Ready && part.Plan == r.plan})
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

func (r *Room) mergeRuns(report *roomReport, now time.Time) {
	for source, run := range report.runs {
		if run.Plan != r.plan || run.Index < 0 || run.Index >= len(r.round.racers) {
			continue
		}
		who := r.round.racers[run.Index]
		switch order := run.Claim.compare(who.claim); {
		case who.ghost || run.Claim.Node == r.hub.node:
		case order > 0:
			who.Entrant, who.claim, who.seat, who.final, who.lastSeen = run.Entrant, run.Claim, nil, false, now
			who.moves = nil
			r.copyRun(who, run, now)
		case order == 0 && !who.final && (source.node == run.Claim.Node || who.moves == nil):
			r.copyRun(who, run, now)
		}
	}
	for _, who := range r.round.racers {
		if who.ghost || r.owns(who) {
			continue
		}
		part := report.parts[who.claim.Node]
		who.orphan = part == nil || part.Plan.compare(r.plan) > 0
		connected := !who.orphan && slices.ContainsFunc(r.seats, func(seat *Seat) bool { return seat.ID == who.ID && seat.node == who.claim.Node })
		if connected != who.elsewhere && who.outcome == Running {
			who.lastSeen = later(who.lastSeen, now)
		}
		who.elsewhere = connected
	}
	r.rejoin(now)
}

// copyRun brings another node's racer up to date.
func (r *Room) copyRun(who *racer, run *runRecord, now time.Time) {
	if who.moves == nil || !bytes.Equal(who.moves, run.moves) {
		attempt, err := games.Replay(r.round.course.Level.Board, readMoves(run.moves))
		if err != nil {
			return
		}
		if len(who.moves) > 0 || len(run.moves) > 0 {
			who.lastSeen, who.lastMove = later(who.lastSeen, now), now
		}
		who.attempt, who.moves = attempt, append([]byte{}, run.moves...)
	}
	switch who.flooded, who.final = run.Flooded, run.Outcome != Running; {
	case who.final:
		who.outcome, who.lastSeen = run.Outcome, r.round.start.Add(who.attempt.Score().Time)
	case r.stage == Gathering:
		who.outcome = Unfinished // until its own node says otherwise
	default:
		who.outcome = Running
	}
}
