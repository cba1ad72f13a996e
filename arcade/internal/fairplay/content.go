package fairplay

import (
	"crypto/sha256"
	"encoding/hex"
	"iter"
	"slices"

	"ssh-arcade/games/grid"
	"ssh-arcade/levels"
)

// contentPrefix tells the key of a content from that of a level.
const contentPrefix = "~"

// contentOf is equal for levels whose playable squares are the same, however they are turned or mirrored.
func contentOf(level levels.Level) levels.Key {
	var spellings []string
	for _, tiles := range level.Game.Playable(level.Board).Trimmed().Symmetries() {
		width, _ := tiles.Size()
		spelling := append([]byte(level.Game.Name), byte(width))
		for _, t := range tiles.All {
			spelling = append(spelling, byte(t))
		}
		spellings = append(spellings, string(spelling))
	}
	sum := sha256.Sum256([]byte(slices.Min(spellings)))
	return levels.Key(contentPrefix + hex.EncodeToString(sum[:16]))
}

// givesAway reports whether a level has another in it, turned or mirrored in any way, so that its solution would be
// most of the other's. Of a hidden board the walls are the secret. A puzzle is given away by any of its positions.
func givesAway(level, secret levels.Level) bool {
	if level.Game != secret.Game {
		return false
	}
	has := hasPuzzle
	if secret.Game.Hidden {
		has = hasWalls
	}
	tiles := level.Game.Playable(level.Board).Trimmed()
	parts := secret.Game.Playable(secret.Board).Trimmed().Symmetries()
	return slices.ContainsFunc(parts[:], func(part *grid.Grid) bool { return has(tiles, part) })
}

// hasWalls reports whether tiles are mostly like part: corner to corner, or around a piece that both have.
func hasWalls(tiles, part *grid.Grid) bool {
	for under := range overlays(tiles, part) {
		if mostlyAlike(part, under) {
			return true
		}
	}
	return mostlyAlike(part, tiles.Tile)
}

// hasPuzzle reports whether tiles have all the goals of part and most of its walls, wherever the boxes are.
func hasPuzzle(tiles, part *grid.Grid) bool {
	whole, room := withoutBoxes(tiles), withoutBoxes(part)
	goals := piecesOf(room)
	someStuck := len(piecesOf(whole)) < len(goals) // a goal with a box stuck on it is Void
	for under := range overlays(whole, room) {
		missing := func(goal grid.Point) bool {
			return under(goal) == grid.Floor || under(goal) == grid.Void && !someStuck
		}
		if !slices.ContainsFunc(goals, missing) && mostlyAlike(room, under) {
			return true
		}
	}
	return hasSamePieces(tiles, part)
}

// hasSamePieces reports whether tiles have just the pieces of part, and too many for that to be chance.
func hasSamePieces(tiles, part *grid.Grid) bool {
	const manyPieces = 6
	places, pieces := piecesOf(tiles), piecesOf(part)
	if len(pieces) < manyPieces || len(pieces) != len(places) {
		return false
	}
	under := shifted(tiles, pieces[0], places[0])
	return !slices.ContainsFunc(pieces, func(p grid.Point) bool { return under(p) != part.Tile(p) })
}

func withoutBoxes(tiles *grid.Grid) *grid.Grid {
	room := tiles.Clone()
	for p, t := range tiles.All {
		switch t {
		case grid.Box:
			room.Set(p, grid.Floor)
		case grid.BoxOnGoal:
			room.Set(p, grid.Goal)
		}
	}
	return room
}

// overlay gives the tile that lies under a square of another board.
type overlay func(grid.Point) grid.Tile

// overlays yields each way of laying part on tiles so that two like pieces meet.
func overlays(tiles, part *grid.Grid) iter.Seq[overlay] {
	return func(yield func(overlay) bool) {
		places := piecesOf(tiles)
		for _, piece := range piecesOf(part) {
			for _, place := range places {
				if tiles.Tile(place) == part.Tile(piece) && !yield(shifted(tiles, piece, place)) {
					return
				}
			}
		}
	}
}

// shifted returns the tiles as seen from a board whose square from lies on their square to.
func shifted(tiles *grid.Grid, from, to grid.Point) overlay {
	return func(p grid.Point) grid.Tile {
		return tiles.Tile(grid.Point{X: p.X + to.X - from.X, Y: p.Y + to.Y - from.Y})
	}
}

// piecesOf returns the squares that are more than floor.
func piecesOf(tiles *grid.Grid) (pieces []grid.Point) {
	for p, t := range tiles.All {
		if t != grid.Void && t != grid.Floor {
			pieces = append(pieces, p)
		}
	}
	return pieces
}

func mostlyAlike(part *grid.Grid, under overlay) bool {
	width, height := part.Size()
	allowed := width * height / 10
	for p, t := range part.All {
		if under(p) != t {
			allowed--
		}
		if allowed < 0 {
			return false
		}
	}
	return true
}
