package layout

import "ssh-arcade/games/grid"

// Texture digs the first floor of a maze, which need not be joined.
type Texture func(site)

// Winding has corridors that turn at random.
func Winding(s site) { s.tunnel(func(grid.Point, grid.Dir) bool { return true }) }

// Furrows has long corridors from side to side.
func Furrows(s site) { s.tunnel(func(_ grid.Point, d grid.Dir) bool { return across(d) }) }

// Palings has long corridors from top to bottom.
func Palings(s site) { s.tunnel(func(_ grid.Point, d grid.Dir) bool { return !across(d) }) }

// Basket alternates patches of furrows and palings.
func Basket(s site) {
	const patch = 6
	s.tunnel(func(p grid.Point, d grid.Dir) bool { return across(d) == ((p.X/patch+p.Y/patch)%2 == 0) })
}

// Stairs has corridors that zigzag along a diagonal.
func Stairs(s site) {
	s.tunnel(func(p grid.Point, d grid.Dir) bool { return across(d) == ((p.X+p.Y)%4 == 1) })
}

// Rings has corridors that run round the center.
func Rings(s site) { s.tunnel(func(p grid.Point, _ grid.Dir) bool { return s.depth(p)%2 == 1 }) }

// Bypass has long straights near the edge, round a middle of stairs.
func Bypass(s site) {
	s.tunnel(func(p grid.Point, d grid.Dir) bool {
		if s.depth(p) <= 4 {
			return s.depth(p)%2 == 1
		}
		return across(d) == ((p.X+p.Y)%4 == 1)
	})
}

// Spiral is one corridor that coils inwards.
func Spiral(s site) {
	for p := range s.tiles.All {
		depth := s.depth(p)
		// One square of each ring is swapped, which leads each turn into the next.
		swapped := depth > 0 && p.X == depth && p.Y == depth+1
		if s.inside(p) && (depth%2 == 1) != swapped {
			s.tiles.Set(p, grid.Floor)
		}
	}
}

// Roots branches square by square, off the lattice that the corridors keep to.
func Roots(s site) {
	for trail := []grid.Point{s.anyCell()}; len(trail) > 0; {
		at := trail[len(trail)-1]
		s.tiles.Set(at, grid.Floor)
		var onward []grid.Point
		for _, d := range grid.Dirs() {
			next, left, right := at.Step(d), (d+3)%4, (d+1)%4
			ahead := next.Step(d)
			touches := s.open(next) || s.open(next.Step(left)) || s.open(next.Step(right)) ||
				s.open(ahead) || s.open(ahead.Step(left)) || s.open(ahead.Step(right))
			if s.inside(next) && !touches {
				onward = append(onward, next)
			}
		}
		if len(onward) == 0 {
			trail = trail[:len(trail)-1]
			continue
		}
		trail = append(trail, s.dice.Pick(onward))
	}
}

// Caves has roots that are worn wide in places.
func Caves(s site) {
	Roots(s)
	const squaresPerCave = 90
	floor := s.tiles.Find(grid.Floor)
	for range s.Width * s.Height / squaresPerCave {
		center := s.dice.Pick(floor)
		for p := range s.tiles.All {
			if s.inside(p) && p.SquaredDistance(center) <= 2+s.dice.Below(3) {
				s.tiles.Set(p, grid.Floor)
			}
		}
	}
}

func across(d grid.Dir) bool { return d == grid.Left || d == grid.Right }

// depth is how far p is from the nearest edge.
func (s site) depth(p grid.Point) int { return min(p.X, p.Y, s.Width-1-p.X, s.Height-1-p.Y) }

// anyCell picks a square inside the outline whose coordinates are both odd.
func (s site) anyCell() grid.Point {
	for {
		p := grid.Point{X: 1 + 2*s.dice.Below(s.Width/2), Y: 1 + 2*s.dice.Below(s.Height/2)}
		if s.inside(p) {
			return p
		}
	}
}

// tunnel digs a tree of corridors, depth first. It prefers to go through the
// walls that are with the grain.
func (s site) tunnel(withGrain func(wall grid.Point, d grid.Dir) bool) {
	const preference = 12
	for trail := []grid.Point{s.anyCell()}; len(trail) > 0; {
		at := trail[len(trail)-1]
		s.tiles.Set(at, grid.Floor)
		var lots []grid.Dir
		for _, d := range grid.Dirs() {
			wall := at.Step(d)
			if !s.inside(wall.Step(d)) || s.open(wall.Step(d)) {
				continue
			}
			lots = append(lots, d)
			for i := 1; i < preference && withGrain(wall, d); i++ {
				lots = append(lots, d)
			}
		}
		if len(lots) == 0 {
			trail = trail[:len(trail)-1]
			continue
		}
		d := lots[s.dice.Below(len(lots))]
		s.tiles.Set(at.Step(d), grid.Floor)
		trail = append(trail, at.Step(d).Step(d))
	}
}
