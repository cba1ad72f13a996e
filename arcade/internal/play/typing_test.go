package play_test

import (
	"strings"
	"testing"
	"time"

	"ssh-arcade/arcade/internal/play"
	"ssh-arcade/arcade/internal/player"
	"ssh-arcade/games/grid"
)

// every makes moves with a time before each.
func (g game) every(gap time.Duration, route string) game {
	for _, letter := range route {
		g.node.advance(gap)
		d, _ := grid.DirOf(letter)
		must(g.Do(play.Step(d)))
	}
	return g
}

// burst makes moves all at once, after a silence.
func (g game) burst(silence time.Duration, route string) game {
	g.node.advance(silence)
	return g.every(0, route)
}

func (g game) paste(route string) game {
	must(g.Follow(g.t.Context(), route))
	return g
}

// reopened is the game as its player finds it on coming back.
func (g game) reopened() game {
	g.Close()
	return g.open(g.Level())
}

func TestWhatCountsAsPasted(t *testing.T) {
	const r, second, ms = hardRoute, time.Second, time.Millisecond
	times := strings.Repeat
	n := newNode(t)
	for name, c := range map[string]struct {
		win    func(game) game
		pasted bool
	}{
		"typed":             {func(g game) game { return g.keys(r) }, false},
		"typed very fast":   {func(g game) game { return g.every(35*ms, r) }, false},
		"two keys rolled":   {func(g game) game { return g.burst(0, r[:2]).keys(r[2:]) }, false},
		"a stalled line":    {func(g game) game { return g.keys(r[:5]).burst(3*second, r[5:]) }, false},
		"a stall at first":  {func(g game) game { return g.burst(3*second, r[:30]).keys(r[30:]) }, false},
		"a stall, in parts": {func(g game) game { return g.keys(r[:5]).burst(3*second, r[5:20]).burst(60*ms, r[20:]) }, false},
		"keys that are held": {func(g game) game {
			return g.keys(r[:9]).every(5*ms, "rrrr").keys(r[13:19]).every(5*ms, "LLL").keys(r[22:])
		}, false},
		"a long game, and then a stall": {func(g game) game {
			return g.keys(times("rl", 300), r[:5]).burst(3*second, r[5:])
		}, false},
		"typed after the wheel has spun": {func(g game) game { g.NoteFlood(); return g.keys(r) }, false},
		"redone at once":                 {func(g game) game { return g.keys(r[:40], "!", times(">", 40), r[40:]) }, false},
		"clicked at once": {func(g game) game {
			for _, letter := range r {
				d, _ := grid.DirOf(letter)
				must(g.Do(play.Walk([]grid.Dir{d})))
			}
			return g
		}, false},
		"a paste, made afresh": {func(g game) game { return g.keys(r[:9]).paste(r[9:30]).keys("<", r[9:]) }, false},
		"a burst, made afresh": {func(g game) game {
			return g.keys(r[:9]).burst(100*ms, r[9:]).keys(times("<", 32), r[9:])
		}, false},

		"a paste":                 {func(g game) game { return g.paste(r) }, true},
		"one pasted move":         {func(g game) game { return g.keys(r[:9]).paste(r[9:10]).keys(r[10:]) }, true},
		"one burst":               {func(g game) game { return g.burst(time.Hour, r) }, true},
		"one burst, after a try":  {func(g game) game { return g.keys("rl!").burst(time.Hour, r) }, true},
		"a script":                {func(g game) game { return g.every(10*ms, r) }, true},
		"typed, and then a burst": {func(g game) game { return g.keys(r[:9]).burst(100*ms, r[9:]) }, true},
		"too long for any stall":  {func(g game) game { return g.burst(time.Hour, times("rl", 200)).keys(r) }, true},
		"a flood":                 {func(g game) game { g.NoteFlood(); return g.burst(0, r[:32]).burst(8*ms, r[32:]) }, true},
		"a paste, redone":         {func(g game) game { return g.paste(r[:40]).keys("<", times(">", 40), r[40:]) }, true},
		"a paste, restarted":      {func(g game) game { return g.paste(r[:40]).keys("!rl<<<", r[40:]) }, true},
		"a paste, resumed":        {func(g game) game { return g.paste(r[:40]).reopened().keys(r[40:]) }, true},
		"a burst, resumed":        {func(g game) game { return g.burst(0, r[:40]).reopened().keys(r[40:]) }, true},
		"a pasted win, redone":    {func(g game) game { return g.burst(0, r).reopened().keys(times(">", 41)) }, true},
		"a new last key":          {func(g game) game { return g.burst(time.Hour, r).keys("<", r[40:]) }, true},
	} {
		g := c.win(n.connect(player.Fingerprint(name)).open(n.hard))
		if got := g.stored().Board.Assisted; got != c.pasted || g.Terms().Marked() {
			t.Errorf("%s: assisted is %v, and marked %v", name, got, g.Terms().Marked())
		}
		g.Close()
	}
}
