package race

import (
	"slices"
	"time"
)

// ResultPatience is how long after a round's start a node stops trying to give it a result.
const ResultPatience = time.Hour

// roundEnded leaves the round for Results to find.
func (*replica) roundEnded() {}

func (r *replica) pending() bool {
	return r.planUnread || len(r.unsettled) > 0 || r.awaitsResult(r.round)
}

func (r *replica) awaitsResult(over *round) bool {
	return over != nil && over.result == nil && (over.handedOver || slices.ContainsFunc(over.racers, (*racer).local)) &&
		r.rooms.config.Now().Sub(over.start) < ResultPatience
}

// undecided reports whether a racer of another node could still turn out to have won.
func (who *racer) undecided() bool { return !who.ghost && !who.local() && !who.final }

// Results waits for the other nodes' outcomes, which decide a photo finish, but not for a node that is down.
func (r *replica) Results() map[string]*Result {
	r.mu.Lock()
	defer r.mu.Unlock()
	r.unsettled = slices.DeleteFunc(r.unsettled, func(old *round) bool { return !r.awaitsResult(old) })
	awaited := func(who *racer) bool { return who.undecided() && (!who.silent || !r.set.InTouch.Load()) }
	results := map[string]*Result{}
	for open := range r.openRounds {
		if open.ended && r.awaitsResult(open) && !slices.ContainsFunc(open.racers, awaited) {
			results[open.id] = open.summary()
			results[open.id].CutShort = slices.ContainsFunc(open.racers, (*racer).undecided)
			for i, who := range open.racers {
				results[open.id].Runs[i].Node = r.nodeOf(who)
			}
		}
	}
	return results
}

func (r *replica) Conclude(id string, result *Result) {
	r.update(func(time.Time) bool {
		for open := range r.openRounds {
			if open.id == id {
				r.settle(open, result)
				break
			}
		}
		return true
	})
}

func (r *replica) settle(over *round, result *Result) {
	r.conclude(over, result, func(run RunResult) bool { return run.Node == r.set.self && !over.credited })
}

func (r *replica) provisional() bool {
	isGhost := func(who *racer) bool { return who.ghost }
	if r.round == nil || r.round.result != nil || slices.ContainsFunc(r.round.racers, isGhost) {
		return false
	}
	overdue := func(who *racer) bool { return who.undecided() && (who.silent || r.round.ended) }
	return !r.round.stored || !r.set.InTouch.Load() || slices.ContainsFunc(r.round.racers, overdue)
}
