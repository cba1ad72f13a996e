package measure

import (
	"slices"

	"ssh-arcade/games/grid"
)

// Greedy returns the steps of a player who always goes for the nearest cheese,
// and is lucky whenever two are equally near. The maze must have a tour.
func Greedy(tiles *grid.Grid) int {
	mouse, granary, cheese := tiles.Find(grid.Mouse)[0], tiles.Find(grid.Granary)[0], tiles.Find(grid.Cheese)
	shut := tiles.Clone()
	shut.Set(granary, grid.Wall)
	from := map[grid.Point]grid.Flood{mouse: shut.Flood(shut.Open, mouse), granary: tiles.Flood(tiles.Open, granary)}
	for _, piece := range cheese {
		from[piece] = shut.Flood(shut.Open, piece)
	}
	var rest func(at grid.Point, left []grid.Point) int
	rest = func(at grid.Point, left []grid.Point) int {
		if len(left) == 0 {
			return from[granary].To(at)
		}
		stepsTo := from[at].To
		nearest := stepsTo(slices.MinFunc(left, func(a, b grid.Point) int { return stepsTo(a) - stepsTo(b) }))
		var tours []int
		for i, piece := range left {
			if stepsTo(piece) == nearest {
				tours = append(tours, nearest+rest(piece, slices.Concat(left[:i], left[i+1:])))
			}
		}
		return slices.Min(tours)
	}
	return rest(mouse, cheese)
}
