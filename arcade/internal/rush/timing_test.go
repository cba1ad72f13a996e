package rush

import (
	"math"
	"math/rand/v2"
	"strings"
	"testing"
	"time"

	"ssh-arcade/levels"
)

const ms = time.Millisecond

// A typist wins every level at par, which is the most suspect that a route can be.
type typist struct {
	look, key time.Duration
	// wobble is the standard deviation of the logarithm of each of those.
	wobble float64
	// holds is set if a straight line is one key, held down.
	holds bool
	// tick is how often the line delivers keys, and stalls is the chance that one is a second late.
	tick   time.Duration
	stalls float64
}

func (ty typist) play(t *testing.T, game *levels.Game, seed int) string {
	tb, dice := newTable(t, seed), rand.New(rand.NewPCG(uint64(seed), 0))
	about := func(d time.Duration) time.Duration {
		return time.Duration(float64(d) * math.Exp(ty.wobble*dice.NormFloat64()))
	}
	r := tb.start(game)
	for shown(r).Ending == NotOver && len(r.Poll().Laps) < 16 {
		typed, arrived, steps := about(ty.look), time.Duration(0), dirs(r.level.route)
		for i, d := range steps {
			switch {
			case i == 0:
			case ty.holds && d == steps[i-1]:
				typed += 33 * ms
			default:
				typed += about(ty.key)
			}
			due := (typed + ty.tick).Truncate(ty.tick)
			if dice.Float64() < ty.stalls {
				due += time.Second
			}
			tb.advance(max(due-arrived, 0))
			arrived = max(due, arrived)
			r.Step(d)
		}
		tb.advance(time.Duration(len(steps)) * game.StepTime)
	}
	r.Leave()
	return tb.recorded[0].Inhuman
}

func TestPlausiblePlayIsNotFlagged(t *testing.T) {
	for name, person := range map[string]typist{
		"a beginner":                    {look: 4000 * ms, key: 400 * ms, wobble: 0.5},
		"a champion":                    {look: 800 * ms, key: 120 * ms, wobble: 0.25},
		"one who thinks while moving":   {look: 350 * ms, key: 200 * ms, wobble: 0.4},
		"one who keeps a steady beat":   {look: 2000 * ms, key: 140 * ms, wobble: 0.12},
		"the same, through OpenSSH":     {look: 2000 * ms, key: 140 * ms, wobble: 0.12, tick: 20 * ms},
		"one who holds keys down":       {look: 1500 * ms, key: 180 * ms, wobble: 0.25, holds: true},
		"one on a line that batches":    {look: 1500 * ms, key: 200 * ms, wobble: 0.25, tick: 100 * ms},
		"one on a line that stalls too": {look: 1500 * ms, key: 150 * ms, wobble: 0.25, tick: 20 * ms, stalls: 0.03},
	} {
		for _, game := range bothGames {
			for seed := range 3 {
				if reason := person.play(t, game, seed); reason != "" {
					t.Errorf("%s at %s, seed %d: %s", name, game.Name, seed, reason)
				}
			}
		}
	}
}

func TestScriptsAreFlagged(t *testing.T) {
	for _, c := range []struct {
		script typist
		reason string
	}{
		{typist{look: 2000 * ms}, "levels pasted"},
		{typist{look: 200 * ms, key: 200 * ms, wobble: 0.08}, "without a look"},
		{typist{look: 400 * ms, key: 45 * ms, wobble: 0.2}, "faster than by heart"},
		{typist{look: 3000 * ms, key: 150 * ms}, "evenly timed"},
		{typist{look: 3000 * ms, key: 130 * ms, wobble: 0.01, tick: 20 * ms}, "evenly timed"},
	} {
		for _, game := range bothGames {
			if reason := c.script.play(t, game, 1); !strings.Contains(reason, c.reason) {
				t.Errorf("%+v at %s: %q, want %q", c.script, game.Name, reason, c.reason)
			}
		}
	}
}
