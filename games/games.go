// Package games is what every game shares: the shape of its rules, an attempt
// with undo and redo, and the replay of a log of moves.
//
// Nothing here or below knows a terminal, a clock, a file or a network. Times
// are handed in by the caller.
package games

import (
	"time"

	"ssh-arcade/games/grid"
)

// Rules describes one game.
type Rules struct {
	// Name is the game's name in commands, JSON and storage.
	Name string
	// Version goes up when a change of rules makes old scores incomparable.
	Version int
	// Metrics are the ways in which runs are ranked, the usual one first.
	Metrics []Metric
	// Parse reads what Level.Text writes.
	Parse func(text string) (Level, error)
}

// Level is a legal, immutable board of some game.
type Level interface {
	Rules() *Rules
	Size() (width, height int)
	// Text is the canonical form: equal levels have equal text.
	Text() string
	Start() State
	// Limit is the time allowed for a run, or zero if there is no clock.
	Limit() time.Duration
}

// State is an immutable position.
type State interface {
	Player() grid.Point
	Tile(p grid.Point) grid.Tile
	Won() bool
	// Lost reports whether the rules have ended the run without a win.
	Lost() bool
	// Step moves one square. When that is Blocked, it returns the same position.
	Step(d grid.Dir) (State, Outcome)
	// Unstep takes back the step that led to this position.
	Unstep(d grid.Dir, outcome Outcome) State
	// Glide returns the steps of a run that sets off in direction d.
	Glide(d grid.Dir) []grid.Dir
}

// Outcome is what came of a step.
type Outcome uint8

// The outcomes of a step.
const (
	Blocked Outcome = iota
	Walked
	Pushed
)

// Metric is a way to rank runs. Less is better.
type Metric string

// The metrics.
const (
	ByMoves  Metric = "moves"
	ByPushes Metric = "pushes"
	ByTime   Metric = "time"
)

// Score is what a run took.
type Score struct {
	Moves  int
	Pushes int
	Time   time.Duration
}

// Value returns the part of the score that a metric ranks; time is in
// milliseconds.
func (s Score) Value(by Metric) int {
	switch by {
	case ByPushes:
		return s.Pushes
	case ByTime:
		return int(s.Time.Milliseconds())
	default:
		return s.Moves
	}
}
