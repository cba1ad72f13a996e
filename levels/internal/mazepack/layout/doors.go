package layout

import (
	"slices"

	"ssh-arcade/games/grid"
)

// door is a wall that has floor on two opposite sides and wall on the others.
type door struct{ at, front, back grid.Point }

// doors lists the doors in random order.
func (s site) doors() []door {
	var doors []door
	for p := range s.tiles.All {
		for _, d := range []grid.Dir{grid.Up, grid.Right} {
			found := door{p, p.Step(d), p.Step(d.Opposite())}
			if s.isDoor(found) {
				doors = slices.Insert(doors, s.dice.Below(len(doors)+1), found)
			}
		}
	}
	return doors
}

func (s site) isDoor(d door) bool {
	return !s.open(d.at) && s.open(d.front) && s.open(d.back) && len(s.tiles.Exits(d.at)) == 2
}

// join opens doors between separate parts, and fills any part that has none.
func (s site) join() {
	for {
		reach := s.tiles.Flood(s.open, s.tiles.Find(grid.Floor)[0])
		doors := s.doors()
		i := slices.IndexFunc(doors, func(d door) bool { return reach.Has(d.front) != reach.Has(d.back) })
		if i >= 0 {
			s.set(doors[i].at, grid.Floor)
			continue
		}
		for p := range s.tiles.All {
			if !reach.Has(p) {
				s.tiles.Set(p, grid.Wall)
			}
		}
		return
	}
}

// addLoops opens doors that save a real walk; a loop round one post is no choice.
func (s site) addLoops() {
	const leastWalk = 14
	left := s.Loops
	for _, d := range s.doors() {
		if left > 0 && s.isDoor(d) && s.tiles.Flood(s.open, d.front).To(d.back) >= leastWalk {
			s.set(d.at, grid.Floor)
			left--
		}
	}
}
