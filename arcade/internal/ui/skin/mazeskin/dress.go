package mazeskin

import (
	"ssh-arcade/arcade/internal/ui/skin"
	"ssh-arcade/arcade/internal/ui/sprite"
	"ssh-arcade/games/grid"
)

// dress joins up the hedges, and makes a granary in the corner large.
func dress(tiles skin.Tiles) func(grid.Point) sprite.Look {
	at, corner := tiles.At, grid.Point{X: tiles.Width - 2, Y: tiles.Height - 2}
	walledIn := isSolid(at(corner.Step(grid.Right))) && isSolid(at(corner.Step(grid.Down)))
	won := tiles.Won
	return func(p grid.Point) sprite.Look {
		tile := at(p)
		if won && tile == grid.Mouse { // which has gone in
			tile = grid.Granary
		}
		switch large := walledIn && p == corner; {
		case tile == grid.Void && at(grid.Point{X: min(p.X, corner.X+1), Y: min(p.Y, corner.Y+1)}) == grid.Unseen:
			return darkness // the outer hedge reaches beyond its squares, but only where it has been seen
		case tile == grid.Wall, tile == grid.Void:
			return hedge + joinsAt(at, p)
		case large && tile == grid.Granary:
			return bigGranary
		case large && tile == grid.ShutGranary:
			return bigShutGranary
		default:
			return sprite.Of(tile)
		}
	}
}

func joinsAt(at func(grid.Point) grid.Tile, p grid.Point) (joins sprite.Look) {
	if isSolid(at(p.Step(grid.Left))) {
		joins |= joinsLeft
	}
	if isSolid(at(p.Step(grid.Up))) {
		joins |= joinsUp
	}
	if joins == joinsLeft|joinsUp && isSolid(at(p.Step(grid.Left).Step(grid.Up))) {
		joins |= joinsBoth
	}
	return joins
}

// isSolid counts darkness, so that no floor seems to lie between it and a hedge.
func isSolid(t grid.Tile) bool { return t == grid.Wall || t == grid.Void || t == grid.Unseen }

// rest turns a mouse that has not moved yet so that its body has room.
func rest(tiles skin.Tiles) grid.Dir {
	for _, d := range [...]grid.Dir{grid.Right, grid.Left, grid.Down, grid.Up} {
		if tiles.At(tiles.Player.Step(d.Opposite())) == grid.Floor {
			return d
		}
	}
	return grid.Right
}
