package race

import (
	"slices"

	"ssh-arcade/arcade/internal/player"
	"ssh-arcade/games"
)

// Result is how a round has ended.
type Result struct {
	// People counts those who made a move, without the ghost.
	People int
	Runs   []RunResult
	// CutShort is set if a racer's node was gone before it gave the outcome.
	CutShort bool `json:",omitempty"`
}

// RunResult is one racer's part of a Result.
type RunResult struct {
	ID      player.ID
	Node    Node
	Outcome Outcome
	Score   games.Score
}

func (r *round) summary() *Result {
	result := &Result{}
	for _, who := range r.racers {
		result.Runs = append(result.Runs, RunResult{who.ID, who.node, who.outcome, who.attempt.Position().Score})
		if !who.lastMove.IsZero() {
			result.People++
		}
	}
	return result
}

func (r *room) finish() {
	r.stage, r.round.ended = Gathering, true
	for _, who := range r.round.racers {
		switch {
		case who.outcome != Running:
			continue
		case !who.local() || !who.away():
			who.outcome = Unfinished
		default:
			who.outcome = Dropped
		}
		who.attempt.Stop()
	}
	r.authority.roundEnded()
}

// conclude gives a round its result, once, and reports the places and the wins if they are this server's to credit.
func (r *room) conclude(over *round, result *Result, credits func(RunResult) bool) {
	if over.result != nil || result == nil || len(result.Runs) != len(over.racers) {
		return
	}
	over.result, over.ended = result, true
	if over == r.round {
		r.stage = Gathering
	}
	r.unsettled = slices.DeleteFunc(r.unsettled, func(old *round) bool { return old == over })
	for i, run := range result.Runs {
		over.racers[i].ID, over.racers[i].outcome = run.ID, run.Outcome
	}
	racers := over.snapshot()
	places := placings(racers)
	if len(places) >= 2 && !result.CutShort && !Unplayed(racers) && slices.ContainsFunc(result.Runs, credits) {
		r.rooms.config.Rate(over.id, places)
	}
	for i, placed := range racers {
		who := over.racers[i]
		if placed.Place == 1 && result.People >= 2 && !who.deleted && credits(result.Runs[i]) {
			r.rooms.config.Won(Win{who.Entrant, over.level.Game, placed.Score, result.People})
		}
	}
}

// Unplayed reports whether a round's people all tied without a move, which says nothing of them.
func Unplayed(racers []Racer) bool {
	places := placings(racers)
	return !slices.ContainsFunc(racers, func(racer Racer) bool { return !racer.Ghost && racer.Score.Moves > 0 }) &&
		!slices.ContainsFunc(places, func(p Placing) bool { return p.Place != places[0].Place })
}

// Placing is where a racer came, for the ratings. Equal places are a tie.
type Placing struct {
	ID    player.ID
	Place int
}

// placings returns the people who started, best first: those who finished, those who stayed, and those who did not.
func placings(racers []Racer) (places []Placing) {
	finishers := 0
	for _, racer := range racers {
		if racer.Outcome == Finished {
			finishers++
		}
	}
	for _, i := range (Race{Racers: racers}).Standings() {
		switch racer := racers[i]; {
		case racer.Ghost || racer.Outcome == Withdrawn:
		case racer.Outcome == Finished:
			places = append(places, Placing{racer.ID, racer.Place})
		case racer.Outcome == Left || racer.Outcome == Dropped:
			places = append(places, Placing{racer.ID, len(racers)})
		default:
			places = append(places, Placing{racer.ID, finishers + 1})
		}
	}
	return places
}

// setRound replaces the round. It adds the old one to the score, and keeps it until it has its result.
func (r *room) setRound(next *round) {
	if r.authority.awaitsResult(r.round) {
		r.unsettled = append(r.unsettled, r.round)
	}
	r.match, r.round = r.score(), next
}
