package routes_test

import (
	"math/rand/v2"
	"testing"

	"ssh-arcade/games"
	"ssh-arcade/games/grid"
	"ssh-arcade/games/maze"
)

func parse(tb testing.TB, text string) *maze.Level {
	tb.Helper()
	level, err := maze.Parse(text)
	if err != nil {
		tb.Fatal(err)
	}
	return level
}

// cornerToCorner puts the mouse and the granary in opposite corners of the tiles.
func cornerToCorner(tb testing.TB, tiles *grid.Grid) *maze.Level {
	tb.Helper()
	width, height := tiles.Size()
	return between(tb, tiles, grid.Point{}, grid.Point{X: width - 1, Y: height - 1})
}

func between(tb testing.TB, tiles *grid.Grid, mouse, granary grid.Point) *maze.Level {
	tb.Helper()
	tiles.Set(mouse, grid.Mouse)
	tiles.Set(granary, grid.Granary)
	level, err := maze.New(tiles, 0)
	if err != nil {
		tb.Fatal(err)
	}
	return level
}

func openGrid(tb testing.TB, side int) *maze.Level {
	tb.Helper()
	return cornerToCorner(tb, grid.New(side, side, grid.Floor))
}

// randomMaze scatters walls, more on a larger grid so that brute force stays quick.
func randomMaze(tb testing.TB, random *rand.Rand) *maze.Level {
	tb.Helper()
	width, height := 2+random.IntN(7), 1+random.IntN(7)
	tiles := grid.New(width, height, grid.Floor)
	squares := random.Perm(width * height)
	at := func(i int) grid.Point { return grid.Point{X: squares[i] % width, Y: squares[i] / width} }
	for i := range max(0, len(squares)-22)/2 + random.IntN(len(squares)/4+1) {
		tiles.Set(at(i+1), grid.Wall)
	}
	return between(tb, tiles, at(0), at(len(squares)-1))
}

// bruteForce finds every route by trying every walk.
func bruteForce(level *maze.Level) []string {
	var found []string
	visited := map[grid.Point]bool{}
	var try func(at grid.Point, walk []byte)
	try = func(at grid.Point, walk []byte) {
		switch {
		case at == level.Granary():
			found = append(found, string(walk))
		case level.Open(at) && !visited[at]:
			visited[at] = true
			for _, d := range grid.Dirs() {
				try(at.Step(d), append(walk, d.Letter()))
			}
			visited[at] = false
		}
	}
	try(level.Mouse(), nil)
	return found
}

// squaresOf returns the squares of a walk, and fails if it repeats one.
func squaresOf(tb testing.TB, level *maze.Level, walk string) map[grid.Point]bool {
	tb.Helper()
	at := level.Mouse()
	squares := map[grid.Point]bool{at: true}
	for _, letter := range walk {
		d, _ := grid.DirOf(letter)
		at = at.Step(d)
		if squares[at] {
			tb.Fatalf("%s visits %v twice", walk, at)
		}
		squares[at] = true
	}
	return squares
}

func checkRoute(tb testing.TB, level *maze.Level, route string) {
	tb.Helper()
	squaresOf(tb, level, route)
	if attempt, err := games.Follow(level, route); err != nil || !attempt.State().Won() {
		tb.Fatalf("%s does not win: %v", route, err)
	}
}
