package race

import (
	"slices"
	"time"

	"ssh-arcade/arcade/internal/player"
	"ssh-arcade/levels"
)

// Plan is what the nodes have to agree on: the setup, the score, the round, and which node times each run.
//
// A room changes it at once, as on a single server, and then proposes it. If another node was first, the
// room follows that one's. A round that loses is replaced in its countdown, before its level is shown.
type Plan struct {
	levels.RaceSetupID
	Rounds int
	// Match is as it stood before the round.
	Match Match `json:",omitempty"`
	// The rest is empty if there is no round. The cluster stores what JSON leaves out in its own way.
	Roster   []Entry       `json:",omitempty"`
	Round    string        `json:"-"`
	StartsIn time.Duration `json:"-"`
	Level    *Level        `json:"-"`
}

// Entry is a racer, and the node that times its run. The ghost has neither.
type Entry struct {
	ID    player.ID `json:",omitempty"`
	Node  Node      `json:",omitempty"`
	Ghost bool      `json:",omitempty"`
}

func (r *replica) Proposal() (plan *Plan, read bool) {
	r.mu.Lock()
	defer r.mu.Unlock()
	if !r.planChanged {
		return nil, r.diverged && !r.runningLocally()
	}
	r.planChanged = false
	plan = &Plan{RaceSetupID: r.setup.ID(), Rounds: r.rounds, Match: r.match}
	if r.round != nil {
		plan.Round, plan.StartsIn, plan.Level = r.round.id, r.round.start.Sub(r.rooms.config.Now()), &r.round.level
		for _, who := range r.round.racers {
			plan.Roster = append(plan.Roster, Entry{who.ID, r.nodeOf(who), who.ghost})
		}
	}
	return plan, true
}

func (r *replica) Retry() {
	r.mu.Lock()
	defer r.mu.Unlock()
	r.planChanged = true
}

func (r *replica) Follow(plan *Plan, known bool, result *Result) (followed bool) {
	r.update(func(now time.Time) bool {
		r.planUnread, r.diverged, r.needsMerge = false, false, true
		switch {
		case plan == nil: // deleted by a node that took the room for empty
			r.planChanged = r.involved()
		case known:
		case plan.Round != "" && plan.Round == r.roundID():
			r.planChanged, r.match = false, plan.Match
			r.reassign(plan.Roster, now)
		case r.runningLocally(): // a round that began while the database was away is raced to its end
			r.planChanged, r.diverged = false, true
		default:
			r.planChanged = false
			r.adopt(plan, result != nil, now)
		}
		if plan != nil && r.round != nil && plan.Round == r.round.id {
			r.round.stored = true
			r.settle(r.round, result)
		}
		followed = !r.diverged
		return true
	})
	return followed
}

// reassign follows the runs that have gone to another node, with a racer who connected there.
func (r *replica) reassign(roster []Entry, now time.Time) {
	for i, who := range r.round.racers {
		if i < len(roster) && (r.nodeOf(who) != roster[i].Node || who.ID != roster[i].ID) {
			r.round.handedOver = r.round.handedOver || who.local() && who.outcome == Finished
			who.final = who.final || who.local() && who.outcome != Running
			who.ID, who.node, who.seat, who.moves = roster[i].ID, r.inside(roster[i].Node), nil, nil
			who.connected = !who.local()
			if who.outcome == Running {
				who.lastSeen = later(who.lastSeen, now)
			}
		}
	}
}

// adopt replaces the room's setup and round with those that another node has proposed.
func (r *replica) adopt(p *Plan, hasResult bool, now time.Time) {
	setup, known := p.RaceSetup()
	if !known { // from a later release
		return
	}
	switch r.stage {
	case Countdown:
		r.cancelCountdown()
	case Racing:
		r.finish()
	}
	if setup != r.setup {
		r.changeSetup(setup)
	}
	r.setRound(nil)
	r.rounds, r.match = p.Rounds, p.Match
	if i := slices.IndexFunc(r.unsettled, func(old *round) bool { return old.id == p.Round }); i >= 0 {
		r.round = r.unsettled[i]
		r.unsettled = slices.Delete(r.unsettled, i, i+1)
	} else if p.Level != nil {
		next := &round{id: p.Round, level: *p.Level, start: now.Add(p.StartsIn)}
		next.credited = hasResult
		r.begin(next, p.Roster, now)
	}
}

// cancelCountdown ends a countdown, and leaves this node's racers as ready as they were.
func (r *replica) cancelCountdown() {
	for _, who := range r.round.racers {
		r.ghost = r.ghost || who.ghost
		if who.seat != nil {
			who.seat.ready = true
		}
	}
	r.stage, r.round = Gathering, nil
}

// begin starts another node's round, and seats this node's racers in it.
func (r *replica) begin(next *round, roster []Entry, now time.Time) {
	r.round, r.stage, r.startBy, r.ghost = next, Countdown, time.Time{}, false
	for _, e := range roster {
		who := &racer{Entrant: Entrant{ID: e.ID}, ghost: e.Ghost, racerSync: racerSync{node: r.inside(e.Node)}}
		next.add(who)
		i := slices.IndexFunc(r.seats, func(seat *Seat) bool {
			return !e.Ghost && seat.ID == e.ID && seat.node == who.node
		})
		switch {
		case i >= 0:
			who.Entrant, who.connected, r.seats[i].ready = r.seats[i].Entrant, !who.local(), false
			if who.local() {
				who.seat = r.seats[i]
			}
		case who.local() && !now.Before(next.start):
			who.outcome = Withdrawn
		}
	}
}
