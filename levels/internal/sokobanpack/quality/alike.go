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
	first, second := a.Plan(), b.Plan()
	allowed := min(len(squaresOf(first)), len(squaresOf(second))) / smallEdit
	for _, image := range second.Symmetries() {
		if fewestEdits(first, image) <= allowed {
			return true
		}
	}
	return false
}

func squaresOf(plan *grid.Grid) []grid.Point {
	return plan.Find(grid.Floor, grid.Goal, grid.Box, grid.BoxOnGoal)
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
