package generate_test

import (
	"context"
	"errors"
	"strings"
	"testing"

	"ssh-arcade/games"
	"ssh-arcade/games/grid"
	"ssh-arcade/games/sokoban"
	"ssh-arcade/games/sokoban/generate"
)

var small = generate.Options{Width: 9, Height: 6, Boxes: 3, Stints: 6, Nodes: 60_000}

// A visit is a position and the box that was pushed last.
type visit struct {
	player, held grid.Point
	boxes        [5]grid.Point
}

// fewestStints searches forwards by the rules alone. It is zero if there is no win.
func fewestStints(level *sokoban.Level) int {
	type entry struct {
		visit
		state *sokoban.State
	}
	start := entry{state: level.Start().(*sokoban.State)}
	start.player = start.state.Player()
	copy(start.boxes[:], start.state.Boxes())
	seen := map[visit]bool{}
	for stints, layer := 0, []entry{start}; len(layer) > 0; stints++ {
		var later []entry
		for ; len(layer) > 0; layer = layer[1:] {
			e := layer[0]
			if e.state.Won() {
				return stints
			}
			if seen[e.visit] || cornered(level, e.held) {
				continue
			}
			seen[e.visit] = true
			for _, d := range grid.Dirs() {
				state, outcome := e.state.Step(d)
				next := entry{visit{state.Player(), e.held, e.boxes}, state.(*sokoban.State)}
				if outcome == games.Pushed {
					next.held = next.player.Step(d)
					copy(next.boxes[:], next.state.Boxes())
				}
				if outcome == games.Pushed && next.player != e.held {
					later = append(later, next)
				} else if outcome != games.Blocked {
					layer = append(layer, next)
				}
			}
		}
		layer = later
	}
	return 0
}

func cornered(level *sokoban.Level, box grid.Point) bool {
	free := func(d grid.Dir) bool { return level.Inside(box.Step(d)) && level.Inside(box.Step(d.Opposite())) }
	return level.Inside(box) && !level.IsGoal(box) && !free(grid.Up) && !free(grid.Left)
}

func checkTidy(t *testing.T, level *sokoban.Level) {
	t.Helper()
	for p, tile := range level.Grid().All {
		exits, touchesFloor := 0, false
		for _, d := range grid.Dirs() {
			if level.Inside(p.Step(d)) {
				exits++
			}
			touchesFloor = touchesFloor || level.Inside(p.Step(d)) || level.Inside(p.Step(d).Step((d+1)%4))
		}
		if tile == grid.Wall && !touchesFloor {
			t.Errorf("the wall at %v is not needed in\n%s", p, level.Text())
		}
		if level.Inside(p) && exits < 2 && !level.IsGoal(p) {
			t.Errorf("%v is a dead end in\n%s", p, level.Text())
		}
	}
}

func TestLevelsAreAsAsked(t *testing.T) {
	seen := map[string]bool{}
	for _, options := range []generate.Options{
		small,
		{Width: 6, Height: 6, Boxes: 2, Stints: 3, Nodes: 40_000},
		{Width: 17, Height: 6, Boxes: 2, Stints: 5, Nodes: 60_000},  // every bit of a word is in use
		{Width: 25, Height: 10, Boxes: 2, Stints: 5, Nodes: 40_000}, // and of a whole set
		{Width: 6, Height: 14, Boxes: 3, Stints: 5, Nodes: 60_000},
	} {
		for seed := range uint64(4) {
			level, err := generate.Level(t.Context(), seed, options)
			if err != nil {
				t.Fatalf("seed %d, %+v: %v", seed, options, err)
			}
			width, height := level.Size()
			boxes, stints := len(level.Start().(*sokoban.State).Boxes()), fewestStints(level)
			if width > options.Width || height > options.Height || boxes != options.Boxes ||
				stints <= boxes || stints > options.Stints || seen[level.Text()] {
				t.Errorf("seed %d, %+v: got a repeat, or a misfit of %d stints:\n%s", seed, options, stints, level.Text())
			}
			seen[level.Text()] = true
			checkTidy(t, level)
		}
	}
}

// The packs are recorded as seeds, so a seed must keep its level.
func TestSeedKeepsItsLevel(t *testing.T) {
	const want = `
    ####
#####  #
#  $   #
# # $ @#
#...$  #
########
`
	level, err := generate.Level(t.Context(), 1, small)
	if err != nil {
		t.Fatal(err)
	}
	if got := "\n" + level.Text(); got != want {
		t.Errorf("got%swant%s", got, want)
	}
}

func TestBadOptions(t *testing.T) {
	for _, c := range []struct {
		cause string
		spoil func(*generate.Options)
	}{
		{"cannot be 5x6", func(o *generate.Options) { o.Width = 5 }},
		{"cannot be 9x-1", func(o *generate.Options) { o.Height = -1 }},
		{"cannot be 21x12", func(o *generate.Options) { o.Width, o.Height = 21, 12 }},
		{"boxes, not 1", func(o *generate.Options) { o.Boxes = 1 }},
		{"boxes, not 9", func(o *generate.Options) { o.Boxes = 9 }},
		{"more than 3 stints", func(o *generate.Options) { o.Stints = 3 }},
		{"at least one node", func(o *generate.Options) { o.Nodes = 0 }},
	} {
		options := small
		c.spoil(&options)
		if _, err := generate.Level(t.Context(), 1, options); err == nil || !strings.Contains(err.Error(), c.cause) {
			t.Errorf("%+v gives error %v, want one with %q", options, err, c.cause)
		}
	}
}

func TestHopelessOptionsEnd(t *testing.T) {
	crowded := generate.Options{Width: 6, Height: 6, Boxes: 8, Stints: 20, Nodes: 2_000}
	if _, err := generate.Level(t.Context(), 1, crowded); !errors.Is(err, generate.ErrNotFound) {
		t.Errorf("got error %v", err)
	}
}

func TestCancelling(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	if _, err := generate.Level(ctx, 1, small); !errors.Is(err, context.Canceled) {
		t.Errorf("Level gives error %v", err)
	}
	if _, _, err := generate.Daily(ctx, [32]byte{}); !errors.Is(err, context.Canceled) {
		t.Errorf("Daily gives error %v", err)
	}
}
