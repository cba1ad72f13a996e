package games_test

import (
	"bytes"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"ssh-arcade/games"
	"ssh-arcade/games/grid"
	"ssh-arcade/games/maze"
)

// press takes l, r, ^ and v for steps, u and y for undo and redo, z for one
// move's undo, ! for a restart, w for a long walk, and a route in brackets for a paste.
func press(h *games.History, keys string) {
	for keys != "" {
		key := keys[0]
		keys = keys[1:]
		switch key {
		case 'u':
			h.Undo()
		case 'z':
			h.UndoMove()
		case 'y':
			h.Redo(0)
		case 'w':
			h.Walk(slices.Repeat([]grid.Dir{grid.Down, grid.Up}, 10), 0)
		case '!':
			h.Restart()
		case '[':
			route, rest, _ := strings.Cut(keys, "]")
			keys = rest
			_, _ = h.Follow(route, 0)
		default:
			h.Step(grid.Dir(strings.IndexByte("^rvl", key)), 0)
		}
	}
}

func field(t *testing.T) games.Level {
	t.Helper()
	level, err := maze.Parse(".......\n.M.....\n.......\n......G\n")
	if err != nil {
		t.Fatal(err)
	}
	return level
}

func resumed(t *testing.T, h *games.History) *games.History {
	t.Helper()
	again, err := games.Resume(h.Attempt().Level(), h.Save())
	if err != nil {
		t.Fatal(err)
	}
	return again
}

func TestNoSlipLosesMoves(t *testing.T) {
	long, other := strings.Repeat("rl", 75), strings.Repeat("lr", 20)
	times := strings.Repeat
	for name, c := range map[string]struct{ before, after, want string }{
		"a restart":                     {long + "!", "u", long},
		"a restart and a step":          {long + "!v", "uu", long},
		"the same, redone move by move": {long + "!v", "u" + times("y", 150), long},
		"a restart, twice":              {long + "!v!", "uuu", long},
		"a restart and a long try":      {long + "!" + other, times("u", 41), long},
		"one undo too many":             {long + "!" + other + times("u", 41), times("y", 41), other},
		"a step off the redo line":      {"rrrrluuuuv", "uyyyy", "rrrrl"},
		"two steps off it":              {"rrrrluuuuvv", "uuyyyy", "rrrrl"},
		"the move that redo would make": {"rrrrluuuur", "yyy", "rrrrl"},
		"a new line that is no slip":    {long + times("u", 150) + other + times("u", 40), times("y", 150), other},
		"a move that replaces one move": {"rruv", "uy", "rd"},
		"a long walk off it":            {long + times("u", 100) + "w", times("u", 20) + times("y", 100), long},
		"a paste":                       {"r[rrdd]", "u", "r"},
		"a paste over the redo line":    {"rrrruuu[ddl]", "uyyy", "rrrr"},
		"a paste, to its first bump":    {"[luuul]", "", "lu"},
		"a paste, undone by moves":      {"r[rrdd]z", "z", "rrr"},
		"the rest of that paste":        {"r[rrdd]z", "u", "r"},
		"a restart after a win":         {"[rrrrrdd]!", "u", "rrrrrd"},
		"no restart undone by moves":    {"rr!", "z", ""},
	} {
		h := games.NewHistory(games.NewAttempt(field(t)))
		press(h, c.before)
		for _, h := range []*games.History{resumed(t, h), h} {
			press(h, c.after)
			if got := h.Attempt().Log().Route(); got != c.want {
				t.Errorf("%s: got %q, want %q", name, got, c.want)
			}
		}
	}
}

func TestUndoInvertsAnyActionAndAHistoryStaysBounded(t *testing.T) {
	const limit = 40
	actions := []string{"l", "r", "^", "v", "l", "r", "!", "[rlrlrl]", "[dudu]", "u", "u", "y", "z"}
	for seed := range uint64(100) {
		random, h := rand.New(rand.NewPCG(seed, 0)), games.NewHistory(games.NewAttempt(field(t)).Limit(limit))
		for range 300 {
			action, before := actions[random.IntN(len(actions))], h.Attempt().Log().Route()
			press(h, action)
			checkSame(t, h.Attempt(), follow(t, h.Attempt().Level(), h.Attempt().Log().Route()))
			if h.Size() > 3*limit {
				t.Fatalf("seed %d: %d moves are held", seed, h.Size())
			}
			if slices.Contains([]string{"u", "y", "z"}, action) || h.Attempt().Log().Route() == before || len(before) > 0 && action == "!" && won(t, before) {
				continue
			}
			again := resumed(t, h)
			again.Undo()
			if got := again.Attempt().Log().Route(); got != before {
				t.Fatalf("seed %d: undoing %s gave %q, want %q", seed, action, got, before)
			}
		}
	}
}

func won(t *testing.T, route string) bool { return follow(t, field(t), route).State().Won() }

func TestResumeRefusesWhatIsDamaged(t *testing.T) {
	up := games.Log{{Dir: grid.Up}, {Dir: grid.Up}}.Pack()
	for _, saved := range []games.Saved{
		{Done: -1}, {Done: 1}, {Moves: up, Done: 2}, {Moves: games.Packed{0x80}},
		{Checkpoints: games.Packed{2}}, {Checkpoints: games.Packed{2, 0, 0, 0}}, {Checkpoints: games.Packed{0, 2, 2, 4, 0}},
	} {
		if _, err := games.Resume(field(t), saved); err == nil {
			t.Errorf("%+v was resumed", saved)
		}
	}
}

func TestLogsSurvivePacking(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 1))
	log := make(games.Log, 1000)
	for i := range log {
		log[i] = games.Move{Dir: grid.Dir(random.IntN(4)), Push: random.IntN(2) == 0, Glide: random.IntN(2) == 0}
		log[i].Millis = random.Uint32() >> random.IntN(32)
	}
	first, rest := log.Pack().Cut(300)
	got, err := slices.Concat(first, rest).Unpack()
	if route, _ := first.Route(); err != nil || !slices.Equal(got, log) || route != log[:300].Route() {
		t.Errorf("the log came back changed: %v", err)
	}
	// Stored logs depend on these bytes.
	pinned := games.Log{{Dir: grid.Down, Millis: 1}, {Dir: grid.Right, Push: true, Glide: true, Millis: 101}}
	if got := pinned.Pack(); !bytes.Equal(got, []byte{0x24, 0x9a, 0x19}) {
		t.Errorf("packed as %x", got)
	}
}

func TestPlaybackSeeksToWhatPlayReached(t *testing.T) {
	forEachGame(t, func(t *testing.T, level games.Level, s specimen) {
		playback := games.NewPlayback(level, follow(t, level, s.win).Log())
		for _, moves := range []int{2, 99, 1, 3, -5} {
			playback.Seek(moves)
			want := follow(t, level, s.win[:max(min(moves, len(s.win)), 0)])
			if viewOf(level, playback.State()) != viewOf(level, want.State()) || playback.Score() != want.Score() {
				t.Errorf("at move %d: %+v", moves, playback.Score())
			}
		}
	})
}
