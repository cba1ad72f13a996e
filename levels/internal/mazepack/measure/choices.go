// Package measure puts figures on the decisions that a maze asks for.
package measure

import (
	"slices"

	"ssh-arcade/games/grid"
)

// Choices describes the way from the mouse to the granary, with no regard to
// cheese or cat.
type Choices struct {
	Steps  int // of the shortest route
	Away   int // steps of that route that lead away from the granary
	Forks  int // squares of that route with a costly wrong turn
	Lures  int // forks where the wrong turn heads for the granary
	Rivals int // other routes that are a little longer, and mostly elsewhere
	Ties   int // such routes that are just as short
}

// ChoicesOf measures a maze that has a route.
func ChoicesOf(tiles *grid.Grid) Choices {
	mouse, granary := tiles.Find(grid.Mouse)[0], tiles.Find(grid.Granary)[0]
	fromMouse, fromGranary := tiles.Flood(tiles.Open, mouse), tiles.Flood(tiles.Open, granary)
	route := back(fromGranary, mouse)
	c := Choices{Steps: len(route) - 1}
	c.Away = (c.Steps - mouse.Beeline(granary)) / 2
	for i, at := range route[:c.Steps] {
		fork, lure := false, false
		for _, d := range tiles.Exits(at) {
			turn := at.Step(d)
			if !slices.Contains(route, turn) && costly(tiles, route[i:], turn) {
				fork, lure = true, lure || turn.Beeline(granary) < at.Beeline(granary)
			}
		}
		if fork {
			c.Forks++
		}
		if lure {
			c.Lures++
		}
	}
	c.Rivals, c.Ties = rivals(tiles, fromMouse, fromGranary, route)
	return c
}

// back lists the squares of a shortest way from p to a source, both included.
func back(f grid.Flood, p grid.Point) []grid.Point {
	way, dirs := []grid.Point{p}, grid.Dirs()
	for f.To(p) > 0 {
		p = p.Step(dirs[slices.IndexFunc(dirs[:], func(d grid.Dir) bool { return f.To(p.Step(d)) == f.To(p)-1 })])
		way = append(way, p)
	}
	return way
}

// costly reports whether turning off at the head of a route loses six steps or
// more, by a longer way round or in a dead end too deep to dismiss at a glance.
func costly(tiles *grid.Grid, route []grid.Point, turn grid.Point) bool {
	const loss, deep = 6, 4
	closed := tiles.Clone()
	closed.Set(route[0], grid.Wall)
	onward, granary := closed.Flood(closed.Open, turn), route[len(route)-1]
	if !onward.Has(granary) {
		return onward.To(onward.Reached[len(onward.Reached)-1]) >= deep
	}
	return 1+onward.To(granary) >= len(route)-1+loss
}

// rivals counts routes at most a quarter longer than the best. Each has a third
// of its length more than two steps from the best and from the others, so
// two lines across one room are one route.
func rivals(tiles *grid.Grid, fromMouse, fromGranary grid.Flood, best []grid.Point) (longer, tied int) {
	const near = 2
	par, known := len(best)-1, slices.Clone(best)
	through := func(p grid.Point) int { return fromMouse.To(p) + fromGranary.To(p) }
	vias := slices.DeleteFunc(slices.Clone(fromMouse.Reached), func(p grid.Point) bool { return 4*through(p) > 5*par })
	slices.SortStableFunc(vias, func(a, b grid.Point) int { return through(a) - through(b) })
	fromKnown := tiles.Flood(tiles.Open, known...)
	for _, via := range vias {
		if fromKnown.To(via) <= near {
			continue
		}
		first, second := back(fromMouse, via), back(fromGranary, via)
		if first[1] == second[1] {
			continue // It doubles back.
		}
		route := slices.Concat(first, second[1:])
		away := slices.DeleteFunc(route, func(p grid.Point) bool { return fromKnown.To(p) <= near })
		if 3*len(away) < through(via) {
			continue
		}
		known = slices.Concat(known, first, second)
		fromKnown = tiles.Flood(tiles.Open, known...)
		if through(via) == par {
			tied++
		} else {
			longer++
		}
	}
	return longer, tied
}

// Loops counts the islands of wall, each of which can be passed on either side.
// A lone post does not count.
func Loops(tiles *grid.Grid) int {
	left, islands := tiles.Clone(), 0
	for p := range left.All {
		size, ashore := clearWall(left, p)
		if size > 1 && !ashore {
			islands++
		}
	}
	return islands
}

// clearWall removes the wall at p and all that touches it, even by a corner.
func clearWall(tiles *grid.Grid, p grid.Point) (size int, onEdge bool) {
	if tiles.Tile(p) != grid.Wall {
		return 0, false
	}
	tiles.Set(p, grid.Floor)
	size, onEdge = 1, tiles.OnEdge(p)
	for i := range 9 {
		more, edge := clearWall(tiles, grid.Point{X: p.X + i%3 - 1, Y: p.Y + i/3 - 1})
		size, onEdge = size+more, onEdge || edge
	}
	return size, onEdge
}
