package quality

import (
	"slices"

	"ssh-arcade/games/grid"
	"ssh-arcade/games/sokoban"
)

// minChamber is the least floor that makes a chamber.
const minChamber = 6

// Doors returns the single squares, with a wall on either hand, that lead from one chamber into another, and the
// number of chambers that they join. A chamber is a piece of floor that is everywhere at least two squares wide.
func Doors(level *sokoban.Level) (doors []grid.Point, chambers int) {
	chamberOf := chambersOf(level)
	joined := map[int]bool{}
	for _, p := range squaresOf(level.Plan()) {
		for _, d := range []grid.Dir{grid.Up, grid.Left} {
			a, b := chamberOf[p.Step(d)], chamberOf[p.Step(d.Opposite())]
			if chamberOf[p] == 0 && a != 0 && b != 0 && a != b {
				doors, joined[a], joined[b] = append(doors, p), true, true
			}
		}
	}
	return slices.Compact(doors), len(joined)
}

// chambersOf numbers the chambers from 1, and gives each of their squares its number.
func chambersOf(level *sokoban.Level) map[grid.Point]int {
	wide := func(p grid.Point) bool {
		for _, d := range grid.Dirs() {
			side := (d + 1) % 4
			if level.Inside(p.Step(d)) && level.Inside(p.Step(side)) && level.Inside(p.Step(d).Step(side)) {
				return level.Inside(p)
			}
		}
		return false
	}
	plan, numbers := level.Plan(), map[grid.Point]int{}
	for i, first := range squaresOf(plan) {
		if !wide(first) || numbers[first] != 0 {
			continue
		}
		if chamber := plan.Flood(wide, first).Reached; len(chamber) >= minChamber {
			for _, p := range chamber {
				numbers[p] = i + 1
			}
		}
	}
	return numbers
}
