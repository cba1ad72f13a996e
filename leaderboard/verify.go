package leaderboard

import (
	"errors"

	"ssh-arcade/games"
	"ssh-arcade/levels"
)

// Why a legal run is not ranked.
var (
	ErrNotWon  = errors.New("the moves do not win the level")
	ErrTooLate = errors.New("the run ended after the time limit")
	ErrTooFast = errors.New("the keys arrived faster than a person types")
)

// Verify returns why an attempt cannot be ranked, or nil. An attempt holds only
// moves that the rules have allowed, so none has to be replayed.
func Verify(attempt *games.Attempt) error {
	switch limit := attempt.Level().Limit(); {
	case !attempt.State().Won():
		return ErrNotWon
	case limit > 0 && scoreOf(attempt).Time > limit:
		return ErrTooLate
	case limit > 0 && !Typed(attempt.Log()):
		return ErrTooFast
	}
	return nil
}

// scoreOf times an attempt by its last step, which at a top speed may come after its last key.
func scoreOf(attempt *games.Attempt) games.Score {
	score := attempt.Score()
	if stepTime := levels.GameOf(attempt.Level()).StepTime; stepTime > 0 {
		score.Time = attempt.Log().Arrival(stepTime)
	}
	return score
}
