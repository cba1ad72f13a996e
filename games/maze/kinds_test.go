package maze_test

import (
	"errors"
	"math/rand/v2"
	"strings"
	"testing"

	"ssh-arcade/games"
	"ssh-arcade/games/grid"
	"ssh-arcade/games/maze"
	"ssh-arcade/games/maze/routes"
)

var shown = grid.Alphabet{
	grid.Floor: '.', grid.Wall: '#', grid.Mouse: 'M', grid.Granary: 'G',
	grid.Cheese: 'o', grid.Cat: 'C', grid.ShutGranary: 'X', grid.Unseen: '?',
}

func picture(level *maze.Level, state games.State) string {
	tiles := level.Grid()
	for p := range tiles.All {
		tiles.Set(p, state.Tile(p))
	}
	return shown.Format(tiles)
}

func after(t *testing.T, text, route string) (*maze.Level, games.State) {
	t.Helper()
	level, err := maze.Parse(text)
	if err != nil {
		t.Fatal(err)
	}
	attempt, err := games.Follow(level, route)
	if err != nil {
		t.Fatal(err)
	}
	return level, attempt.State()
}

func TestWhatTheMouseSees(t *testing.T) {
	for _, c := range []struct{ name, text, route, want string }{
		{"the granary is shut", "oMG", "", "oMX\n"},
		{"and then open", "oMG", "l", "M.G\n"},
		{"the cat goes sideways first", "M...\n....\nG..C", "r", ".M..\n....\nG.C.\n"},
		{"or else up", "M...\n....\nG.#C", "r", ".M..\n...C\nG.#.\n"},
		{"and never away", "M.#C\nG...", "r", ".M#C\nG...\n"},
		{"nor into the granary", "M.GC", "r", ".MGC\n"},
		{"it catches the mouse", "GM.C", "r", "G.C.\n"},
		{"the dark", "Dark: 1\nM....G", "", "M.????\n"},
		{"is remembered", "Dark: 1\nM....G", "rrrlll", "M....?\n"},
		{"but the cat is not", "Dark: 2\nG...M#C", "ll", "G.M..#.\n"},
		{"its disc is round", "Dark: 2\nM..G\n....\n....", "", "M..?\n...?\n..??\n"},
	} {
		if got := picture(after(t, c.text, c.route)); got != c.want {
			t.Errorf("%s: got\n%s", c.name, got)
		}
	}
}

func TestWhereARunStops(t *testing.T) {
	for text, want := range map[string]string{
		"M..o..G":              "rrr",
		"oM..G":                "rr",
		"GM.......C":           "rrr",
		"GM.C":                 "r",
		"Dark: 2\nM......G":    "rrrrr",
		"Dark: 2\nM.....o.G":   "rrrr",
		"Dark: 4\nGM.......#C": "rrrrr",
	} {
		if _, state := after(t, text, ""); grid.Letters(state.Glide(grid.Right)) != want {
			t.Errorf("%q: ran %q, want %q", text, grid.Letters(state.Glide(grid.Right)), want)
		}
	}
}

func randomRoom(random *rand.Rand, width, height int) *maze.Level {
	for {
		tiles := grid.New(width, height, grid.Floor)
		squares := tiles.Find(grid.Floor)
		put := func(tile grid.Tile, count int) {
			for range count {
				tiles.Set(squares[random.IntN(len(squares))], tile)
			}
		}
		put(grid.Wall, len(squares)/4)
		put(grid.Cheese, random.IntN(4))
		put(grid.Cat, random.IntN(2))
		put(grid.Granary, 1)
		put(grid.Mouse, 1)
		if level, err := maze.New(tiles, 0); err == nil {
			return level
		}
	}
}

// playOut finds par, and how many routes have it, by playing every step from every position.
func playOut(level *maze.Level) (par int, count int64) {
	type key struct {
		picture string
		cheese  int
	}
	keyOf := func(s games.State) key {
		pieces, _ := maze.Collected(s)
		return key{picture(level, s), pieces}
	}
	states := map[key]games.State{keyOf(level.Start()): level.Start()}
	for wave := map[key]int64{keyOf(level.Start()): 1}; len(wave) > 0 && count == 0; par++ {
		next := map[key]int64{}
		for k, ways := range wave {
			for _, d := range grid.Dirs() {
				s, _ := states[k].Step(d)
				switch to := keyOf(s); {
				case s.Won():
					count += ways
				case !s.Lost() && (states[to] == nil || next[to] > 0):
					states[to], next[to] = s, next[to]+ways
				}
			}
		}
		wave = next
	}
	return par * int(min(count, 1)), count
}

func TestParAndItsTiesAgreeWithPlayingEverything(t *testing.T) {
	random := rand.New(rand.NewPCG(3, 4))
	for range 400 {
		level := randomRoom(random, 5, 4)
		par, count := playOut(level)
		if route, _ := level.Shortest(); len(route) != par {
			t.Fatalf("the shortest route is %q, want %d steps, in\n%s", route, par, level.Text())
		}
		if !routes.OnlyShortest(level) {
			continue
		}
		listed, lister := map[string]bool{}, routes.NewLister(level)
		for route, ok := lister.Next(); ok; route, ok = lister.Next() {
			if _, end := after(t, level.Text(), route); !end.Won() || len(route) != par || listed[route] {
				t.Fatalf("%q is listed for\n%s", route, level.Text())
			}
			listed[route] = true
		}
		total := routes.Count(t.Context(), level, routes.Options{})
		if total.Routes.Int64() != count || !total.Exact || int64(len(listed)) != count {
			t.Fatalf("counted %v and listed %d, want %d, in\n%s", total, len(listed), count, level.Text())
		}
	}
}

func TestALongWalkIsTakenBackStepByStep(t *testing.T) {
	random := rand.New(rand.NewPCG(5, 6))
	for range 20 {
		level, _ := randomRoom(random, 70, 20).InDark(2 + random.IntN(3))
		attempt := games.NewAttempt(level)
		pictures := []string{picture(level, attempt.State())}
		for range 200 {
			if attempt.Step(grid.Dir(random.IntN(4)), 0) != games.Blocked {
				pictures = append(pictures, picture(level, attempt.State()))
			}
		}
		for attempt.Undo() {
			if got := picture(level, attempt.State()); got != pictures[attempt.Score().Moves] {
				t.Fatalf("back at move %d:\n%s\nwant\n%s", attempt.Score().Moves, got, pictures[attempt.Score().Moves])
			}
		}
	}
}

func TestEveryKindIsGeneratedAndCanBeWon(t *testing.T) {
	for kind := range (maze.Dark | maze.Cheese | maze.Cat) + 1 {
		for _, size := range []grid.Point{{X: 19, Y: 9}, {X: 27, Y: 17}, {X: 40, Y: 20}} {
			for seed := range uint64(8) {
				level, err := maze.GenerateKind(size.X, size.Y, seed, kind)
				if err != nil || level.Kind() != kind {
					t.Fatalf("%v at %v, seed %d: %v", kind.Names(), size, seed, err)
				}
				route, _ := level.Shortest()
				if _, end := after(t, level.Text(), route); !end.Won() {
					t.Errorf("%q does not win\n%s", route, level.Text())
				}
				catless, _ := after(t, strings.Replace(level.Text(), "C", ".", 1), "")
				if direct, _ := catless.Shortest(); kind.Has(maze.Cat) && len(direct) >= len(route) {
					t.Errorf("the cat forces no detour in\n%s", level.Text())
				}
			}
		}
	}
}

func TestTheLargestBoardsAreProvedOrRefused(t *testing.T) {
	tiles := grid.New(grid.MaxSide, grid.MaxSide, grid.Floor)
	tiles.Set(grid.Point{}, grid.Mouse)
	tiles.Set(grid.Point{X: 254, Y: 254}, grid.Granary)
	for i := range maze.MaxCheese {
		tiles.Set(grid.Point{X: 20*i + 9, Y: 97 * i % 250}, grid.Cheese)
	}
	if level, err := maze.New(tiles, 0); err != nil || level.Work() > maze.MaxWork {
		t.Fatalf("the most cheese on the most floor: %v", err)
	}
	tiles.Set(grid.Point{X: 200, Y: 200}, grid.Cat)
	if _, err := maze.New(tiles, 0); !errors.Is(err, maze.ErrTooLarge) {
		t.Errorf("with a cat as well: %v", err)
	}
}

func TestAMazeSaysWhyItCannotBeWon(t *testing.T) {
	for text, want := range map[string]string{
		"oM#G": "to the granary", "MGo": "all of the cheese", "M..C.G": "the cat",
	} {
		if level, _ := after(t, text, ""); !strings.HasSuffix(level.NoRoute(), want) {
			t.Errorf("%q has %s", text, level.NoRoute())
		}
	}
}
