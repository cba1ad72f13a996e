package quality

import (
	"ssh-arcade/games/grid"
	"ssh-arcade/games/sokoban"
)

// Two levels are alike if no more than one square in smallEdit differs.
const smallEdit = 4

// Alike reports whether one level is a small edit of the other, however it is
// turned, mirrored or moved. Where the player starts does not count.
func Alike(a, b *sokoban.Level) bool {
	first, second := planOf(a), planOf(b)
	allowed := min(len(squaresOf(first)), len(squaresOf(second))) / smallEdit
	for i := range 8 {
		if fewestEdits(first, second) <= allowed {
			return true
		}
		second = flipped(second, i%2 == 0)
	}
	return false
}

// planOf keeps the floor with its boxes and goals. The rest is Void.
func planOf(level *sokoban.Level) *grid.Grid {
	plan := level.Grid()
	for p, tile := range plan.All {
		switch {
		case !level.Inside(p):
			plan.Set(p, grid.Void)
		case tile == grid.Player:
			plan.Set(p, grid.Floor)
		case tile == grid.PlayerOnGoal:
			plan.Set(p, grid.Goal)
		}
	}
	return plan
}

func squaresOf(plan *grid.Grid) []grid.Point {
	return plan.Find(grid.Floor, grid.Goal, grid.Box, grid.BoxOnGoal)
}

// flipped mirrors a plan in its diagonal, or else left to right. Doing each by
// turns goes through all eight symmetries.
func flipped(plan *grid.Grid, diagonal bool) *grid.Grid {
	width, height := plan.Size()
	image := grid.New(width, height, grid.Void)
	if diagonal {
		image = grid.New(height, width, grid.Void)
	}
	for p, tile := range plan.All {
		if diagonal {
			image.Set(grid.Point{X: p.Y, Y: p.X}, tile)
		} else {
			image.Set(grid.Point{X: width - 1 - p.X, Y: p.Y}, tile)
		}
	}
	return image
}

// fewestEdits counts the squares that differ when b is laid on a where it fits best.
func fewestEdits(a, b *grid.Grid) int {
	inA, inB := squaresOf(a), squaresOf(b)
	widthA, heightA := a.Size()
	widthB, heightB := b.Size()
	// saved is, for each shift, how many edits its overlap spares.
	saved := make([]int, (widthA+widthB)*(heightA+heightB))
	most := 0
	for _, p := range inA {
		for _, q := range inB {
			shift := (p.Y-q.Y+heightB)*(widthA+widthB) + p.X - q.X + widthB
			saved[shift]++
			if a.Tile(p) == b.Tile(q) {
				saved[shift]++
			}
			most = max(most, saved[shift])
		}
	}
	return len(inA) + len(inB) - most
}
