package grid_test

import (
	"slices"
	"strings"
	"testing"

	"ssh-arcade/games/grid"
)

var alphabet = grid.Alphabet{grid.Floor: '.', grid.Wall: '#', grid.Box: 'B'}

func parse(t *testing.T, text string) *grid.Grid {
	t.Helper()
	g, err := alphabet.Parse(text)
	if err != nil {
		t.Fatal(err)
	}
	return g
}

func TestDirections(t *testing.T) {
	origin := grid.Point{}
	for value, want := range []struct {
		letters string
		to      grid.Point
	}{{"uU", grid.Point{Y: -1}}, {"rR", grid.Point{X: 1}}, {"dD", grid.Point{Y: 1}}, {"lL", grid.Point{X: -1}}} {
		d := grid.Dirs()[value]
		if int(d) != value || d.Letter() != want.letters[0] || origin.Step(d) != want.to || want.to.Step(d.Opposite()) != origin {
			t.Errorf("direction %d is %c and leads to %v", d, d.Letter(), origin.Step(d))
		}
		for _, letter := range want.letters {
			if got, ok := grid.DirOf(letter); !ok || got != d {
				t.Errorf("DirOf(%c) = %d, %v", letter, got, ok)
			}
		}
	}
	// The last one is 'u' plus 256.
	for _, letter := range "x 3ŵ" {
		if _, ok := grid.DirOf(letter); ok {
			t.Errorf("%q is a direction", letter)
		}
	}
}

func TestOffTheGridIsVoidAndStaysSo(t *testing.T) {
	g := grid.New(3, 2, grid.Floor)
	for _, p := range []grid.Point{{X: -1, Y: 1}, {X: 3}, {Y: -1}, {Y: 2}} {
		g.Set(p, grid.Wall)
		if g.Contains(p) || g.Tile(p) != grid.Void {
			t.Errorf("%v is on the grid", p)
		}
	}
	if walls := g.Find(grid.Wall); len(walls) > 0 {
		t.Errorf("a write off the grid landed on %v", walls)
	}
}

func TestSquaresComeRowByRow(t *testing.T) {
	g := parse(t, ".B#\n#..\n")
	if got, want := g.Find(grid.Wall, grid.Box), []grid.Point{{X: 1}, {X: 2}, {Y: 1}}; !slices.Equal(got, want) {
		t.Errorf("Find = %v, want %v", got, want)
	}
	next := 0
	for p := range g.All {
		if g.Index(p) != next {
			t.Errorf("Index(%v) = %d, want %d", p, g.Index(p), next)
		}
		next++
		if next == 5 {
			break
		}
	}
}

func TestCropAndCloneAreCopies(t *testing.T) {
	g := parse(t, "###\n#B.\n")
	part, clone := g.Crop(grid.Point{X: -1, Y: 1}, 3, 2), g.Clone()
	g.Set(grid.Point{X: 1, Y: 1}, grid.Floor)
	if got := alphabet.Format(part) + alphabet.Format(clone); got != " #B\n\n###\n#B.\n" {
		t.Errorf("the crop and the clone are %q", got)
	}
}

func TestRaggedTextRoundTrips(t *testing.T) {
	const text = "####\n#\n\n#B.\n"
	g := parse(t, text)
	if width, height := g.Size(); width != 4 || height != 4 || g.Tile(grid.Point{X: 1, Y: 1}) != grid.Void || alphabet.Format(g) != text {
		t.Errorf("read %dx%d: %q", width, height, alphabet.Format(g))
	}
}

func TestParseRefusals(t *testing.T) {
	for text, cause := range map[string]string{
		"\n\n":                     "empty",
		"##\n#é":                   "row 2, column 2: 'é'",
		strings.Repeat("#", 256):   "256x1; the limit is 255x255",
		strings.Repeat("#\n", 256): "1x256; the limit is 255x255",
	} {
		if _, err := alphabet.Parse(text); err == nil || !strings.Contains(err.Error(), cause) {
			t.Errorf("got %v, want an error with %q", err, cause)
		}
	}
}

func TestPath(t *testing.T) {
	g := parse(t, "....#.\n.##.#.\n..#.#.\n")
	open := func(p grid.Point) bool { return g.Tile(p) != grid.Wall }
	for _, c := range []struct {
		from, to grid.Point
		want     string
		found    bool
	}{
		{grid.Point{X: 1, Y: 2}, grid.Point{X: 3, Y: 2}, "luurrrdd", true},
		{grid.Point{}, grid.Point{}, "", true},
		{grid.Point{}, grid.Point{X: 5}, "", false},
		{grid.Point{}, grid.Point{X: 4}, "", false},
		{grid.Point{}, grid.Point{X: -1}, "", false},
		{grid.Point{Y: 3}, grid.Point{}, "", false},
	} {
		if path, found := g.Path(c.from, c.to, open); grid.Letters(path) != c.want || found != c.found {
			t.Errorf("Path(%v, %v) = %q, %v", c.from, c.to, grid.Letters(path), found)
		}
	}
}

func TestFlood(t *testing.T) {
	g := parse(t, "....#.\n.##.#.\n..#.#.\n")
	flood := g.Flood(g.Open, grid.Point{}, grid.Point{X: 3, Y: 2})
	for p, want := range map[grid.Point]int{
		{}: 0, {X: 2}: 2, {X: 3}: 2, {X: 1, Y: 2}: 3, {X: 4}: -1, {X: 5}: -1, {X: -1}: -1, {Y: 3}: -1,
	} {
		if got := flood.To(p); got != want || flood.Has(p) != (want >= 0) {
			t.Errorf("%v is %d steps away, want %d", p, got, want)
		}
	}
	nearer := func(a, b grid.Point) int { return flood.To(a) - flood.To(b) }
	if len(flood.Reached) != 9 || !slices.IsSortedFunc(flood.Reached, nearer) {
		t.Errorf("it reaches %v", flood.Reached)
	}
}
