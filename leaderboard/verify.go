package leaderboard

import (
	"errors"
	"time"

	"ssh-arcade/games"
)

// Why a legal run is not ranked.
var (
	ErrNotWon  = errors.New("the moves do not win the level")
	ErrTooLate = errors.New("the run ended after the time limit")
	ErrTooFast = errors.New("the keys arrived faster than a person types")
)

const (
	// keyGap is the fastest pace that a run may keep up; a held key repeats at about this rate.
	keyGap = 30 * time.Millisecond
	// A network that stalls delivers what it held all at once, so a run may be
	// ahead of that pace by a third of its keys, within these bounds.
	minBunch, maxBunch = 4, 16
	// meanKeyGap applies from the first key to the last. It catches a pasted
	// route that is too short to use up the bunch.
	meanKeyGap = keyGap / 2
)

// Verify returns why an attempt cannot be ranked, or nil. An attempt holds only
// moves that the rules have allowed, so none has to be replayed.
func Verify(attempt *games.Attempt) error {
	switch limit := attempt.Level().Limit(); {
	case !attempt.State().Won():
		return ErrNotWon
	case limit > 0 && attempt.Score().Time > limit:
		return ErrTooLate
	case limit > 0 && !Typed(attempt.Log()):
		return ErrTooFast
	}
	return nil
}

// Typed reports whether the keys of a run came no faster than a person types.
// Verify asks that only of a run against the clock.
func Typed(log games.Log) bool {
	var (
		keys        int
		first, last time.Duration
		due         time.Duration // when the latest key would have come at the fastest pace
		lead        time.Duration // the most that any key was ahead of that
	)
	for _, m := range log {
		if m.Glide {
			continue
		}
		last = m.At()
		if keys == 0 {
			first = last
		}
		keys++
		due = max(due+keyGap, last)
		lead = max(lead, due-last)
	}
	if lead > time.Duration(min(max(keys/3, minBunch), maxBunch))*keyGap {
		return false
	}
	// No stall can make a run end sooner than it was typed, so the whole gets no allowance.
	return last >= time.Duration(keys)*keyGap && last-first >= time.Duration(keys-1)*meanKeyGap
}
