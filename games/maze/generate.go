package maze

import (
	"fmt"
	"math/rand/v2"

	"ssh-arcade/games/grid"
)

const (
	minGeneratedSide = 5
	// maxDrafts ends the search for a flawless maze, which the smallest sizes
	// have no room for.
	maxDrafts = 40
)

// Generate makes a random maze of width x height tiles, outer wall included,
// from 5x5 to 255x255. The mouse starts at (width/2, height/2) and the granary
// is at (width-2, height-2), with at least two routes between them. The same
// arguments always give the same maze.
func Generate(width, height int, seed uint64) (*Level, error) {
	if min(width, height) < minGeneratedSide || max(width, height) > grid.MaxSide {
		return nil, fmt.Errorf("a random maze cannot be %dx%d: each side must be from %d to %d tiles",
			width, height, minGeneratedSide, grid.MaxSide)
	}
	dice := dice{rand.NewPCG(seed, uint64(width)<<32|uint64(height))}
	var best *draft
	for range maxDrafts {
		d := newDraft(oddFloor(width), oddFloor(height), dice)
		d.digTree()
		d.addLoops()
		if best == nil || d.flaws < best.flaws {
			best = d
		}
		if best.flaws == 0 {
			break
		}
	}
	return New(best.tiles(width, height), 0)
}

func oddFloor(n int) int { return n - 1 + n%2 }

// dice uses only the raw output of PCG, which its algorithm fixes, so that no
// release of Go can change a maze.
type dice struct{ source *rand.PCG }

func (d dice) below(n int) int { return int(d.source.Uint64() % uint64(n)) }

// tiles lays the draft out at its final size. An even side doubles the first
// inner line of walls, which keeps every corridor one tile wide.
func (d *draft) tiles(width, height int) *grid.Grid {
	source := func(at, side int) int {
		if side%2 == 0 && at > 2 {
			return at - 1
		}
		return at
	}
	tiles := grid.New(width, height, grid.Wall)
	for p := range tiles.All {
		if d.open[source(p.Y, height)*d.width+source(p.X, width)] {
			tiles.Set(p, grid.Floor)
		}
	}
	tiles.Set(grid.Point{X: width / 2, Y: height / 2}, grid.Mouse)
	tiles.Set(grid.Point{X: width - 2, Y: height - 2}, grid.Granary)
	return tiles
}
