package live

import (
	"slices"
	"time"

	"ssh-arcade/arcade/internal/live/replica"
	"ssh-arcade/arcade/internal/player"
	"ssh-arcade/games"
)

// ResultPatience is how long after a round's start a node stops trying to give it a result.
const ResultPatience = time.Hour

// result is how a round has ended. In a cluster each node with a racer in it
// proposes one, and the first that reaches the arbiter stands.
type result struct {
	// People counts those who made a move: not the ghost, nor a rival in name only.
	People int
	Runs   []runResult
}

type runResult struct {
	ID      player.ID
	Node    replica.Node
	Outcome Outcome
	Score   games.Score
}

func (r *round) summary() *result {
	summary := &result{}
	for _, who := range r.racers {
		summary.Runs = append(summary.Runs, runResult{who.ID, who.node, who.outcome, who.attempt.Position().Score})
		if !who.lastMove.IsZero() {
			summary.People++
		}
	}
	return summary
}

func (r *Room) finish() {
	r.stage, r.round.ended = Gathering, true
	for _, who := range r.round.racers {
		if who.outcome == Running {
			who.outcome = Unfinished
		}
	}
	if !r.hub.linked() {
		r.conclude(r.round, r.round.summary())
	}
}

// conclude gives a round its result, once, and credits this node's winners.
func (r *Room) conclude(over *round, standing *result) {
	if over.result != nil || standing == nil || len(standing.Runs) != len(over.racers) {
		return
	}
	over.result, over.ended = standing, true
	if over == r.round {
		r.stage = Gathering
	}
	r.unsettled = slices.DeleteFunc(r.unsettled, func(old *round) bool { return old == over })
	for i, run := range standing.Runs {
		over.racers[i].ID, over.racers[i].outcome = run.ID, run.Outcome
	}
	for i, placed := range over.snapshot() {
		who, ours := over.racers[i], standing.Runs[i].Node == r.hub.node
		if placed.Place == 1 && standing.People >= 2 && ours && !over.readBack && !who.deleted {
			r.hub.config.Won(who.Entrant)
			r.hub.Post(Event{
				Kind: RaceWon, Who: who.ID, Name: who.Name,
				Game: over.course.Level.Game.Name, Score: placed.Score, Racers: standing.People,
			})
		}
	}
}

// setRound replaces the round, and keeps the old one for as long as it owes it a result.
func (r *Room) setRound(next *round) {
	if r.owesResult(r.round) {
		r.unsettled = append(r.unsettled, r.round)
	}
	r.round = next
}

func (r *Room) owesResult(to *round) bool {
	return to != nil && to.result == nil && (to.handedOver || slices.ContainsFunc(to.racers, r.owns)) &&
		r.hub.config.Now().Sub(to.start) < ResultPatience
}

// unheard reports whether a racer of another node could still turn out to have won.
func (r *Room) unheard(who *racer) bool { return !who.ghost && !r.owns(who) && !who.final }

// proposeResults waits for the other nodes' last word, which decides a photo
// finish, but not for that of a node which is down.
func (r *Room) proposeResults() (proposals map[*round]*result) {
	r.mu.Lock()
	defer r.mu.Unlock()
	r.unsettled = slices.DeleteFunc(r.unsettled, func(old *round) bool { return !r.owesResult(old) })
	awaited := func(who *racer) bool { return r.unheard(who) && (!who.silent || !r.hub.inTouch.Load()) }
	for open := range r.openRounds {
		if open.ended && r.owesResult(open) && !slices.ContainsFunc(open.racers, awaited) {
			if proposals == nil {
				proposals = map[*round]*result{}
			}
			proposals[open] = open.summary()
		}
	}
	return proposals
}

// openRounds yields the rounds that are still to be settled, and the current one.
func (r *Room) openRounds(yield func(*round) bool) {
	for _, old := range r.unsettled {
		if !yield(old) {
			return
		}
	}
	if r.round != nil {
		yield(r.round)
	}
}

// provisional reports whether the result could differ from the places that this node sees.
func (r *Room) provisional() bool {
	if !r.hub.linked() || r.round == nil || r.round.result != nil || slices.ContainsFunc(r.round.racers, func(who *racer) bool { return who.ghost }) {
		return false
	}
	overdue := func(who *racer) bool { return r.unheard(who) && (who.silent || r.round.ended) }
	return !r.round.confirmed || !r.hub.inTouch.Load() || slices.ContainsFunc(r.round.racers, overdue)
}
