// Package measure puts figures on the decisions that a maze asks for.
package measure

import (
	"slices"

	"ssh-arcade/games/grid"
)

// Field holds the steps from the nearest of some sources to every square.
type Field struct {
	tiles *grid.Grid
	steps []int32 // one more than the distance; 0 is out of reach
	// Reached lists the squares in reach, nearest first.
	Reached []grid.Point
}

// Distances walks from the sources over everything but walls.
func Distances(tiles *grid.Grid, sources ...grid.Point) Field {
	width, height := tiles.Size()
	f := Field{tiles, make([]int32, width*height), append(make([]grid.Point, 0, width*height/2), sources...)}
	for _, p := range sources {
		f.steps[tiles.Index(p)] = 1
	}
	for i := 0; i < len(f.Reached); i++ {
		at := f.Reached[i]
		for _, d := range grid.Dirs() {
			next := at.Step(d)
			if open(tiles, next) && f.steps[tiles.Index(next)] == 0 {
				f.steps[tiles.Index(next)] = f.steps[tiles.Index(at)] + 1
				f.Reached = append(f.Reached, next)
			}
		}
	}
	return f
}

// To returns the distance to p, or -1 if it is out of reach.
func (f Field) To(p grid.Point) int {
	if !f.tiles.Contains(p) {
		return -1
	}
	return int(f.steps[f.tiles.Index(p)]) - 1
}

// Has reports whether p is in reach.
func (f Field) Has(p grid.Point) bool { return f.To(p) >= 0 }

// Farthest returns the greatest distance.
func (f Field) Farthest() int { return f.To(f.Reached[len(f.Reached)-1]) }

// back lists the squares of a shortest way from p to a source, both included.
func (f Field) back(p grid.Point) []grid.Point {
	way, dirs := []grid.Point{p}, grid.Dirs()
	for f.To(p) > 0 {
		p = p.Step(dirs[slices.IndexFunc(dirs[:], func(d grid.Dir) bool { return f.To(p.Step(d)) == f.To(p)-1 })])
		way = append(way, p)
	}
	return way
}

func open(tiles *grid.Grid, p grid.Point) bool {
	t := tiles.Tile(p)
	return t != grid.Wall && t != grid.Void
}

// Beeline is the distance between two squares if there were no walls.
func Beeline(a, b grid.Point) int { return max(a.X-b.X, b.X-a.X) + max(a.Y-b.Y, b.Y-a.Y) }
