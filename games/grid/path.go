package grid

import "slices"

// Open reports whether p is on the board and no wall.
func (g *Grid) Open(p Point) bool {
	t := g.Tile(p)
	return t != Wall && t != Void
}

// Exits returns the directions in which p has an Open neighbour.
func (g *Grid) Exits(p Point) []Dir {
	return slices.DeleteFunc([]Dir{Up, Right, Down, Left}, func(d Dir) bool { return !g.Open(p.Step(d)) })
}

// Flood is the squares that can be walked to from some sources.
type Flood struct {
	// Reached lists them, nearest first.
	Reached []Point
	grid    *Grid
	steps   []int32 // one more than the distance; zero is out of reach
}

// Flood walks breadth first from squares of the grid, over those that open accepts.
func (g *Grid) Flood(open func(Point) bool, sources ...Point) Flood {
	f := Flood{append(make([]Point, 0, len(g.tiles)/2), sources...), g, make([]int32, len(g.tiles))}
	for _, p := range sources {
		f.steps[g.Index(p)] = 1
	}
	for i := 0; i < len(f.Reached); i++ {
		at := f.Reached[i]
		for _, d := range Dirs() {
			if next := at.Step(d); g.Contains(next) && f.steps[g.Index(next)] == 0 && open(next) {
				f.steps[g.Index(next)] = f.steps[g.Index(at)] + 1
				f.Reached = append(f.Reached, next)
			}
		}
	}
	return f
}

// To returns the steps from the nearest source to p, or -1 if it is out of reach.
func (f Flood) To(p Point) int {
	if !f.grid.Contains(p) {
		return -1
	}
	return int(f.steps[f.grid.Index(p)]) - 1
}

// Has reports whether p is in reach.
func (f Flood) Has(p Point) bool { return f.To(p) >= 0 }

// Path returns a shortest walk between two squares, over those that open accepts. It reports false if there is none.
func (g *Grid) Path(from, to Point, open func(Point) bool) ([]Dir, bool) {
	if !g.Contains(from) || !g.Contains(to) {
		return nil, false
	}
	type visit struct {
		seen bool
		by   Dir
	}
	visits := make([]visit, len(g.tiles))
	visits[g.Index(from)].seen = true
	for queue := []Point{from}; len(queue) > 0 && queue[0] != to; queue = queue[1:] {
		for _, d := range Dirs() {
			if next := queue[0].Step(d); g.Contains(next) && !visits[g.Index(next)].seen && open(next) {
				visits[g.Index(next)] = visit{true, d}
				queue = append(queue, next)
			}
		}
	}
	if !visits[g.Index(to)].seen {
		return nil, false
	}
	var path []Dir
	for p := to; p != from; {
		d := visits[g.Index(p)].by
		path = append(path, d)
		p = p.Step(d.Opposite())
	}
	slices.Reverse(path)
	return path, true
}

// Letters spells a walk in lower-case LURD notation.
func Letters(path []Dir) string {
	letters := make([]byte, len(path))
	for i, d := range path {
		letters[i] = d.Letter()
	}
	return string(letters)
}
