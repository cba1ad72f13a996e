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
		if who.outcome == Running {
			who.outcome = Unfinished
			who.attempt.Stop()
		}
	}
	r.authority.roundEnded()
}

// conclude gives a round its result, once, and reports the wins that are this server's to credit.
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
	for i, placed := range over.snapshot() {
		who := over.racers[i]
		if placed.Place == 1 && result.People >= 2 && !who.deleted && credits(result.Runs[i]) {
			r.rooms.config.Won(Win{who.Entrant, over.level.Game, placed.Score, result.People})
		}
	}
}

// setRound replaces the round, and keeps the old one until it has its result.
func (r *room) setRound(next *round) {
	if r.authority.awaitsResult(r.round) {
		r.unsettled = append(r.unsettled, r.round)
	}
	r.round = next
}
