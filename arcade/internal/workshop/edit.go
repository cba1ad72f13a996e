package workshop

import "ssh-arcade/games/grid"

// The edits below return false, and the draft unchanged, where they do not apply.

// IsPiece reports the tiles that a level has exactly one of. They can be moved,
// but not painted over.
func IsPiece(t grid.Tile) bool {
	return t == grid.Mouse || t == grid.Granary || withoutGoal(t) == grid.Player
}

var goalUnder = map[grid.Tile]grid.Tile{grid.Floor: grid.Goal, grid.Box: grid.BoxOnGoal, grid.Player: grid.PlayerOnGoal}

func withoutGoal(t grid.Tile) grid.Tile {
	switch t {
	case grid.Goal:
		return grid.Floor
	case grid.BoxOnGoal:
		return grid.Box
	case grid.PlayerOnGoal:
		return grid.Player
	default:
		return t
	}
}

// replacing returns what a square becomes when top is put on it, keeping any goal.
func replacing(old, top grid.Tile) grid.Tile {
	if withoutGoal(old) != old {
		return goalUnder[top]
	}
	return top
}

func (d Draft) with(p grid.Point, t grid.Tile) (Draft, bool) {
	if !d.Tiles.Contains(p) || d.Tiles.Tile(p) == t {
		return d, false
	}
	d.Tiles = d.Tiles.Clone()
	d.Tiles.Set(p, t)
	return d, true
}

// Opposite returns what toggling a square paints: wall on floor, and floor on anything else.
func (d Draft) Opposite(p grid.Point) grid.Tile {
	if t := d.Tiles.Tile(p); t == grid.Floor || IsPiece(t) {
		return grid.Wall
	}
	return grid.Floor
}

// Painted puts a tile on a square that has no piece.
func (d Draft) Painted(p grid.Point, t grid.Tile) (Draft, bool) {
	if IsPiece(d.Tiles.Tile(p)) {
		return d, false
	}
	return d.with(p, t)
}

// PieceMoved moves the mouse, the granary or the player to a square.
func (d Draft) PieceMoved(piece grid.Tile, to grid.Point) (Draft, bool) {
	piece = withoutGoal(piece)
	if IsPiece(d.Tiles.Tile(to)) || !d.Tiles.Contains(to) {
		return d, false
	}
	for p, t := range d.Tiles.All {
		if withoutGoal(t) == piece {
			d, _ = d.with(p, replacing(t, grid.Floor))
		}
	}
	return d.with(to, replacing(d.Tiles.Tile(to), piece))
}

// BoxToggled puts a box on a square, or takes it away.
func (d Draft) BoxToggled(p grid.Point) (Draft, bool) {
	switch t := d.Tiles.Tile(p); {
	case IsPiece(t):
		return d, false
	case withoutGoal(t) == grid.Box:
		return d.with(p, replacing(t, grid.Floor))
	default:
		return d.with(p, replacing(t, grid.Box))
	}
}

// Toggled puts a tile such as cheese on a square, or takes it away. A single one leaves its old square.
func (d Draft) Toggled(tile grid.Tile, p grid.Point, single bool) (Draft, bool) {
	if d.Tiles.Tile(p) == tile {
		return d.with(p, grid.Floor)
	}
	others := d.Tiles.Find(tile)
	d, changed := d.Painted(p, tile)
	if changed && single && len(others) > 0 {
		return d.with(others[0], grid.Floor)
	}
	return d, changed
}

// GoalToggled puts a goal under whatever is on a square, or takes it away.
func (d Draft) GoalToggled(p grid.Point) (Draft, bool) {
	switch t := d.Tiles.Tile(p); {
	case t == grid.Wall:
		return d.with(p, grid.Goal)
	case withoutGoal(t) != t:
		return d.with(p, withoutGoal(t))
	default:
		return d.with(p, goalUnder[t])
	}
}
