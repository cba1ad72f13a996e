package rush

import (
	"time"

	"ssh-arcade/games"
	"ssh-arcade/leaderboard/ladder"
	"ssh-arcade/levels"
)

// The rules.
const (
	Length   = 3 * time.Minute
	SkipCost = 10 * time.Second

	firstWorth, worthPerStage = 100, 10
	// maxLevels is more than anyone can win, and bounds the work that a script can cause.
	maxLevels = 100
)

// stageOf returns the stage of a level, given the number before it. The last stage repeats.
func stageOf(game *levels.Game, number int) int { return min(number, game.Rush.Stages-1) }

// worth is what a level scores at par. It grows slowly, so that no one level decides a rush.
func worth(stage int) int { return firstWorth + worthPerStage*stage }

// points is a win's share of its level's worth: par over moves, and at least half.
func points(stage, par, moves int) int { return max(worth(stage)*par/moves, worth(stage)/2) }

// Outcome is what came of a level.
type Outcome uint8

// The outcomes.
const (
	// Unfinished is the level that was in play at the end.
	Unfinished Outcome = iota
	Won
	Skipped
	// TooFast is a win whose keys came faster than a person types. It scores nothing.
	TooFast
)

// Lap is one level of a rush, once it is behind the player.
type Lap struct {
	Outcome            Outcome
	Par, Moves, Points int
	Took               time.Duration
	// Level has no board, and there is no Log or Route, if the memory for them was refused.
	Level levels.Level
	// Log has the times of the steps, and Route is a shortest one.
	Log   games.Packed
	Route string
}

func (l Lap) bytes() int { return l.Level.Bytes() + len(l.Log) + len(l.Route) }

// total adds up the laps that have scored.
func total(laps []Lap) (sum ladder.Rush) {
	for _, lap := range laps {
		if lap.Outcome == Won {
			sum.Score, sum.Levels, sum.Moves = sum.Score+lap.Points, sum.Levels+1, sum.Moves+lap.Moves
		}
	}
	return sum
}
