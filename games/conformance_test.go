package games_test

import (
	"math/rand/v2"
	"slices"
	"testing"
	"time"

	"ssh-arcade/games"
	"ssh-arcade/games/grid"
	"ssh-arcade/games/maze"
	"ssh-arcade/games/sokoban"
)

// A specimen is a level on which a game proves that it keeps the shared
// contract. At its start, Up is blocked and a glide to the Right takes at least
// three steps without winning.
type specimen struct {
	rules *games.Rules
	text  string
	win   string
}

var specimens = []specimen{
	{sokoban.Rules(), "########\n#@   # #\n# $$   #\n# .. * #\n#      #\n########\n", "rDurD"},
	{maze.Rules(), "Time: 30\n########\n#M.....#\n#.###.##\n#.#...##\n#.###.##\n#....G##\n########\n", "ddddrrrr"},
	{maze.Rules(), "Dark: 4\n########\n#M.....#\n#.######\n#o#C...#\n#.######\n#..G####\n########\n", "ddddrr"},
}

// forEachGame runs a test on each game's specimen. A new game adds one above.
func forEachGame(t *testing.T, test func(t *testing.T, level games.Level, s specimen)) {
	t.Helper()
	for _, s := range specimens {
		t.Run(s.rules.Name, func(t *testing.T) {
			level, err := s.rules.Parse(s.text)
			if err != nil {
				t.Fatal(err)
			}
			test(t, level, s)
		})
	}
}

// forRandomPlay presses random keys, and checks the attempt after each one.
func forRandomPlay(t *testing.T, check func(t *testing.T, attempt *games.Attempt)) {
	t.Helper()
	forEachGame(t, func(t *testing.T, level games.Level, _ specimen) {
		for seed := range uint64(30) {
			random, attempt := rand.New(rand.NewPCG(seed, 0)), games.NewAttempt(level)
			for key := range 80 {
				d, at := grid.Dir(random.IntN(4)), time.Duration(key)*70*time.Millisecond
				switch roll := random.IntN(40); {
				case roll < 24:
					attempt.Step(d, at)
				case roll < 29:
					attempt.Glide(d, at)
				case roll < 35:
					attempt.Undo()
				case roll < 39:
					attempt.Redo(at)
				default:
					attempt.Restart()
				}
				check(t, attempt)
			}
		}
	})
}

// A view is all that a position shows, in a form that == compares.
type view struct {
	tiles  string
	player grid.Point
	won    bool
}

func viewOf(level games.Level, state games.State) view {
	var tiles []byte
	width, height := level.Size()
	for p := range grid.New(width, height, grid.Void).All {
		tiles = append(tiles, '0'+byte(state.Tile(p)))
	}
	return view{string(tiles), state.Player(), state.Won()}
}

func checkSame(t *testing.T, got, want *games.Attempt) {
	t.Helper()
	level := want.Level()
	same := slices.EqualFunc(got.Log(), want.Log(), func(a, b games.Move) bool { a.Marks = b.Marks; return a == b })
	if viewOf(level, got.State()) != viewOf(level, want.State()) || got.Score() != want.Score() || !same {
		t.Fatalf("got %q with %+v, want %q with %+v", got.Log().Route(), got.Score(), want.Log().Route(), want.Score())
	}
}

func follow(t *testing.T, level games.Level, route string) *games.Attempt {
	t.Helper()
	attempt, err := games.Follow(level, route)
	if err != nil {
		t.Fatal(err)
	}
	return attempt
}

func TestTextRoundTrips(t *testing.T) {
	forEachGame(t, func(t *testing.T, level games.Level, s specimen) {
		if level.Text() != s.text || level.Rules() != s.rules || len(s.rules.Metrics) == 0 {
			t.Errorf("the level is\n%s\nwith rules %+v", level.Text(), level.Rules())
		}
		if level, err := s.rules.Parse("not a level"); err == nil || level != nil {
			t.Errorf("Parse of prose = %v, %v", level, err)
		}
	})
}

func TestStepsLeavePositionsAloneAndUnstepInvertsThem(t *testing.T) {
	forRandomPlay(t, func(t *testing.T, attempt *games.Attempt) {
		level, state := attempt.Level(), attempt.State()
		before, start := viewOf(level, state), viewOf(level, level.Start())
		for _, d := range grid.Dirs() {
			next, outcome := state.Step(d)
			after := viewOf(level, next)
			back := next
			if outcome != games.Blocked {
				back = next.Unstep(d, outcome)
				if next.Player() != state.Player().Step(d) {
					t.Fatalf("%c led from %v to %v", d.Letter(), state.Player(), next.Player())
				}
			}
			if viewOf(level, back) != before {
				t.Fatalf("%c after %q was not taken back", d.Letter(), attempt.Log().Route())
			}
			if viewOf(level, state) != before || viewOf(level, next) != after || viewOf(level, level.Start()) != start {
				t.Fatalf("%c after %q changed an existing position", d.Letter(), attempt.Log().Route())
			}
		}
	})
}

func TestNothingLiesOffTheBoard(t *testing.T) {
	forEachGame(t, func(t *testing.T, level games.Level, _ specimen) {
		width, height := level.Size()
		for _, p := range []grid.Point{{X: -1}, {Y: -1}, {X: width}, {Y: height}} {
			if tile := level.Start().Tile(p); tile != grid.Void {
				t.Errorf("Tile(%v) = %d", p, tile)
			}
		}
	})
}

func TestReplayEqualsPlay(t *testing.T) {
	forRandomPlay(t, func(t *testing.T, attempt *games.Attempt) {
		replayed, err := games.Replay(attempt.Level(), attempt.Log())
		if err != nil {
			t.Fatal(err)
		}
		checkSame(t, replayed, attempt)
	})
}

func TestGlideWalksWithoutPushing(t *testing.T) {
	forRandomPlay(t, func(t *testing.T, attempt *games.Attempt) {
		for _, d := range grid.Dirs() {
			state := attempt.State()
			steps := state.Glide(d)
			if _, first := state.Step(d); (first == games.Walked) != (len(steps) > 0 && steps[0] == d) {
				t.Fatalf("a step %c has outcome %d, but a glide is %q", d.Letter(), first, grid.Letters(steps))
			}
			for _, step := range steps {
				var outcome games.Outcome
				state, outcome = state.Step(step)
				if outcome != games.Walked {
					t.Fatalf("the glide %q has outcome %d", grid.Letters(steps), outcome)
				}
			}
		}
	})
}
