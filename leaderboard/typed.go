package leaderboard

import (
	"time"

	"ssh-arcade/games"
)

const (
	// keyGap is the fastest pace that a run may keep up; a held key repeats at about this rate.
	keyGap = 30 * time.Millisecond
	// A network bunches keys, so a run may be ahead of that pace by a third of
	// its keys, within these bounds.
	minBunch, maxBunch = 4, 16
	// meanKeyGap applies from the first key to the last. It catches a pasted
	// route that is too short to use up the bunch.
	meanKeyGap = keyGap / 2
	// stalledKeyGap is the fastest pace at which keys are taken to have been typed during a silence.
	stalledKeyGap = time.Second / 12
)

// Typed reports whether the keys of a run came no faster than a person types.
// Verify asks that only of a run against the clock.
func Typed(log games.Log) bool {
	var keys []time.Duration
	for _, m := range log {
		if !m.Glide {
			keys = append(keys, m.At())
		}
	}
	if len(keys) == 0 {
		return true
	}
	// No stall can make a run end sooner than it was typed, so the whole gets no allowance.
	first, last, count := keys[0], keys[len(keys)-1], len(keys)
	if last < time.Duration(count)*keyGap || last-first < time.Duration(count-1)*meanKeyGap {
		return false
	}
	backdateStalls(keys)
	return lead(keys) <= time.Duration(min(max(len(keys)/3, minBunch), maxBunch))*keyGap
}

// backdateStalls spreads each burst of keys over the silence before it, if they
// could have been typed in that. What a burst leaves of a silence goes to the
// next, since a link that recovers may deliver in parts.
func backdateStalls(keys []time.Duration) {
	var typed time.Duration // when the key before the burst was
	for rest := keys; len(rest) > 0; {
		size := 1
		for size < len(rest) && rest[size]-rest[size-1] < keyGap {
			size++
		}
		fits := typed+time.Duration(size-1)*stalledKeyGap <= rest[0]
		if fits && size > 1 && size < len(keys) { // a whole route is a paste, however long the wait
			for i := range size {
				rest[i] = min(rest[i], typed+time.Duration(i+1)*stalledKeyGap)
			}
		}
		typed, rest = rest[size-1], rest[size:]
	}
}

// lead returns the most that any key was ahead of the fastest pace.
func lead(keys []time.Duration) (most time.Duration) {
	var due time.Duration
	for _, at := range keys {
		due = max(due+keyGap, at)
		most = max(most, due-at)
	}
	return most
}
