package rush

import (
	"fmt"
	"slices"
	"time"

	"ssh-arcade/games"
)

// Each sign needs many levels or keys, since luck, a held key or a stalled line can explain a few.
const (
	// hardFrom is the first stage whose shortest route cannot be seen at a glance.
	hardFrom = 6
	// leastHard is how many hard levels it takes to judge by them.
	leastHard = 5
	// reflex is about the time that it takes to see anything and press a key.
	reflex = 250 * time.Millisecond

	leastTooFast = 3

	// evenBand is wider than the 20 ms to which OpenSSH rounds the times of keys.
	evenBand             = 25 * time.Millisecond
	leastTurns, maxTurns = 60, 500
)

// timing gathers what tells a script from a person.
type timing struct {
	// turns are the latest gaps between keys of different directions. A held key repeats evenly for anyone.
	turns []time.Duration

	finished, tooFast int
	// Of the hard levels won, unseen were at par with a first move sooner than a
	// reflex, and byHeart at par in less time than one takes who knows the route.
	hard, unseen, byHeart int
}

func (t *timing) noteTurn(gap time.Duration) {
	if len(t.turns) == maxTurns {
		t.turns = slices.Delete(t.turns, 0, 1)
	}
	t.turns = append(t.turns, gap)
}

func (t *timing) noteLap(stage int, lap Lap, log games.Log, swiftest time.Duration) {
	switch lap.Outcome {
	case TooFast:
		t.finished++
		t.tooFast++
	case Won:
		t.finished++
	default:
	}
	if lap.Outcome != Won || stage < hardFrom {
		return
	}
	t.hard++
	if lap.Moves == lap.Par && log[0].At() < reflex {
		t.unseen++
	}
	if lap.Moves == lap.Par && lap.Took < swiftest {
		t.byHeart++
	}
}

// inhuman returns why no person could have played so, or nothing.
func (t *timing) inhuman() string {
	mostHard := func(count int) bool { return count >= leastHard && 4*count >= 3*t.hard }
	switch even := t.evenTurns(); {
	case t.tooFast >= leastTooFast && 2*t.tooFast >= t.finished:
		return fmt.Sprintf("%d of %d levels pasted", t.tooFast, t.finished)
	case mostHard(t.unseen):
		return fmt.Sprintf("%d of %d hard levels at par without a look", t.unseen, t.hard)
	case mostHard(t.byHeart):
		return fmt.Sprintf("%d of %d hard levels at par faster than by heart", t.byHeart, t.hard)
	case len(t.turns) >= leastTurns && 10*even >= 9*len(t.turns):
		return fmt.Sprintf("%d of %d keys evenly timed", even, len(t.turns))
	default:
		return ""
	}
}

// evenTurns returns the most turns that lie within evenBand of each other.
func (t *timing) evenTurns() (most int) {
	gaps, first := slices.Sorted(slices.Values(t.turns)), 0
	for i, gap := range gaps {
		for gap-gaps[first] > evenBand {
			first++
		}
		most = max(most, i-first+1)
	}
	return most
}
