package race

import (
	"cmp"
	"slices"
	"time"

	"ssh-arcade/arcade/internal/play"
	"ssh-arcade/arcade/internal/player"
	"ssh-arcade/games"
	"ssh-arcade/levels"
)

// Stage is how far a room has come. After a race it is Gathering again.
type Stage uint8

// The stages.
const (
	Gathering Stage = iota
	Countdown
	Racing
)

// Outcome is how a racer's round has gone.
type Outcome uint8

// The outcomes, in the order of the results.
const (
	Finished Outcome = iota
	Running
	Pasted
	Unfinished
	Left
	// Dropped is disconnected when the round ends.
	Dropped
	// Withdrawn is gone before the start, without having seen the level.
	Withdrawn
)

// GaveUp reports whether a racer has gone for good without ending the run.
func (o Outcome) GaveUp() bool { return o == Left || o == Withdrawn }

// Member is someone in a room.
type Member struct {
	ID    player.ID
	Ready bool
}

// Racer is someone in a round, or the ghost.
type Racer struct {
	ID player.ID
	// Name and Guest are a label, for where the directory does not know the player.
	Name         string
	Guest, Ghost bool
	// Away is set while the racer is disconnected.
	Away bool
	// Stepping is set while the racer has steps queued.
	Stepping bool
	// Private is set, and the Position has only its Score, if the viewer may not see the moves.
	Private bool
	play.Position
	// Done of Total is how much of the level is done. Both are zero if it has nothing to count.
	Done, Total int
	// Log is a winner's moves, once the round has ended.
	Log     games.Log
	Outcome Outcome
	// Place counts from 1 among those who Finished. Equal times share it.
	Place int
	// Due is when the round stops waiting for a Running racer who does not move.
	Due time.Time
}

// Lost reports whether the rules have ended the run, which leaves it Unfinished.
func (r Racer) Lost() bool { return r.State != nil && r.State.Lost() }

// Race is a snapshot of a room.
type Race struct {
	Code  string
	Quick bool
	levels.RaceSetup
	Stage Stage
	Round int
	// RoundID names the round on every node.
	RoundID string
	// Match counts the last round once that has ended.
	Match Match
	// Due is when the stage ends by itself, or zero if it does not.
	Due time.Time
	// Start is when the round's clock starts, or started.
	Start time.Time
	// Level is the one being raced or last raced. It is nil during a countdown:
	// no snapshot ever holds a level before its race has started.
	Level *levels.Level
	// Waiting is set when all are ready but the level is still being made.
	Waiting bool
	// Provisional is set while the places could change, because a node or the database is out of reach.
	Provisional bool
	// CutShort is set if a server went away with one of the last round's racers, so that it is not rated.
	CutShort bool
	// Full is set while every seat is taken, or held for a racer who has dropped.
	Full bool
	// Members are in the order that they came. The first chooses the setup.
	Members []Member
	// Racers are those of this round, or the last, in the order that they joined.
	Racers []Racer
}

// Racer returns a player's part in the round, if it has one.
func (r Race) Racer(id player.ID) (Racer, bool) {
	i := slices.IndexFunc(r.Racers, func(racer Racer) bool { return racer.ID == id && !racer.Ghost })
	if i >= 0 {
		return r.Racers[i], true
	}
	return Racer{}, false
}

// Standings returns the indices of Racers, best first.
func (r Race) Standings() []int {
	order := make([]int, len(r.Racers))
	for i := range order {
		order[i] = i
	}
	slices.SortStableFunc(order, func(a, b int) int {
		x, y := &r.Racers[a], &r.Racers[b]
		return cmp.Or(cmp.Compare(x.Outcome, y.Outcome), cmp.Compare(x.Place, y.Place))
	})
	return order
}

// HasGhost reports whether something in the round moves without anyone's key.
func (r Race) HasGhost() bool {
	return slices.ContainsFunc(r.Racers, func(racer Racer) bool { return racer.Ghost && racer.Outcome == Running })
}
