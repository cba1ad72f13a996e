package layout

import (
	"testing"

	"ssh-arcade/games/grid"
)

func TestFloorIsJoinedWalledAndSymmetric(t *testing.T) {
	textures := []Texture{Winding, Furrows, Palings, Basket, Stairs, Rings, Bypass, Spiral, Roots, Caves}
	for seed := range 80 {
		plan := Plan{23, 15, Box, textures[seed%10], Symmetry(seed / 10 % 4), seed / 40, 3}
		tiles := plan.Dig(NewDice(uint64(seed)))
		floor := tiles.Find(grid.Floor)
		reach := tiles.Flood(tiles.Open, floor[0])
		for _, p := range floor {
			across, down := grid.Point{X: 22 - p.X, Y: p.Y}, grid.Point{X: p.X, Y: 14 - p.Y}
			image := [...]grid.Point{None: p, Mirrored: across, Turned: {X: across.X, Y: down.Y}, Quartered: down}
			if tiles.OnEdge(p) || !reach.Has(p) || !reach.Has(image[plan.Symmetry]) {
				t.Fatalf("seed %d: %v is on the edge, cut off or without its image", seed, p)
			}
		}
	}
}
