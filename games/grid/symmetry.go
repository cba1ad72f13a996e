package grid

// Bounds returns the least rectangle that has every square but the Void ones.
func (g *Grid) Bounds() (origin Point, width, height int) {
	low, high := Point{g.width, g.height}, Point{-1, -1}
	for p, t := range g.All {
		if t != Void {
			low, high = Point{min(low.X, p.X), min(low.Y, p.Y)}, Point{max(high.X, p.X), max(high.Y, p.Y)}
		}
	}
	return low, max(high.X-low.X+1, 0), max(high.Y-low.Y+1, 0)
}

// Trimmed returns a copy without the rows and columns of Void at its edges.
func (g *Grid) Trimmed() *Grid { return g.Crop(g.Bounds()) }

// Symmetries returns the grid turned and mirrored in all eight ways. The bits
// of the index mirror x, mirror y, and then swap the two.
func (g *Grid) Symmetries() (all [8]*Grid) {
	for i := range all {
		width, height := g.width, g.height
		if i&4 != 0 {
			width, height = height, width
		}
		all[i] = New(width, height, Void)
		for p, t := range g.All {
			all[i].Set(g.Turn(p, i), t)
		}
	}
	return all
}

// Turn returns where a square lies in one of the Symmetries.
func (g *Grid) Turn(p Point, symmetry int) Point {
	if symmetry&1 != 0 {
		p.X = g.width - 1 - p.X
	}
	if symmetry&2 != 0 {
		p.Y = g.height - 1 - p.Y
	}
	if symmetry&4 != 0 {
		p.X, p.Y = p.Y, p.X
	}
	return p
}
