package fairplay

import (
	"crypto/sha256"
	"encoding/hex"
	"slices"
	"strings"

	"ssh-arcade/games/grid"
	"ssh-arcade/levels"
)

// contentPrefix tells the key of a content from that of a level.
const contentPrefix = "~"

// IsContent reports whether a mark's key stands for a content, and so for no one level.
func IsContent(key levels.Key) bool { return strings.HasPrefix(string(key), contentPrefix) }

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

// givesAway reports whether a level has another in it, turned or mirrored in any
// way, so that its solution would be most of the other's. All the pieces have to
// be in their places. So do most of the walls, unless there are many pieces and no others.
// Of a hidden board the walls are the secret, so one piece in its place will do.
func givesAway(level, secret levels.Level) bool {
	const manyPieces = 6
	if level.Game != secret.Game {
		return false
	}
	tiles := level.Game.Playable(level.Board)
	places := piecesOf(tiles)
	for _, part := range secret.Game.Playable(secret.Board).Trimmed().Symmetries() {
		pieces := piecesOf(part)
		if secret.Game.Hidden {
			if hasWalls(tiles, places, part) {
				return true
			}
			continue
		}
		for _, place := range places {
			under := shifted(tiles, pieces[0], place)
			if slices.ContainsFunc(pieces, func(p grid.Point) bool { return under(p) != part.Tile(p) }) {
				continue
			}
			if len(pieces) >= manyPieces && len(pieces) == len(places) || mostlyAlike(part, under) {
				return true
			}
		}
	}
	return false
}

// hasWalls reports whether tiles, whose pieces are in places, are mostly like part around a piece that both have.
func hasWalls(tiles *grid.Grid, places []grid.Point, part *grid.Grid) bool {
	for _, piece := range piecesOf(part) {
		for _, place := range places {
			if tiles.Tile(place) == part.Tile(piece) && mostlyAlike(part, shifted(tiles, piece, place)) {
				return true
			}
		}
	}
	return false
}

// shifted returns the tiles as seen from a board whose square from lies on their square to.
func shifted(tiles *grid.Grid, from, to grid.Point) func(grid.Point) grid.Tile {
	return func(p grid.Point) grid.Tile {
		return tiles.Tile(grid.Point{X: p.X + to.X - from.X, Y: p.Y + to.Y - from.Y})
	}
}

// piecesOf returns the squares that are more than floor. A legal level has some.
func piecesOf(tiles *grid.Grid) (pieces []grid.Point) {
	for p, t := range tiles.All {
		if t != grid.Void && t != grid.Floor {
			pieces = append(pieces, p)
		}
	}
	return pieces
}

func mostlyAlike(part *grid.Grid, under func(grid.Point) grid.Tile) bool {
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
