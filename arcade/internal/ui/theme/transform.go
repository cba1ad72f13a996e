package theme

import (
	"slices"
	"strings"

	"ssh-arcade/games/grid"
)

// part cuts the tile at (x, y) out of art that spans several tiles.
func (a art) part(x, y, columns int) art {
	cut := func(rows []string, height int) (part []string) {
		for _, row := range rows[y*height:][:height] {
			part = append(part, string([]rune(row)[x*columns:][:columns]))
		}
		return part
	}
	if a.pixels != nil {
		return art{pixels: cut(a.pixels, columns)}
	}
	if a.text = cut(a.text, columns/2); len(a.inks[0]) > 1 {
		a.inks = cut(a.inks, columns/2)
	}
	if len(a.papers[0]) > 1 {
		a.papers = cut(a.papers, columns/2)
	}
	return a
}

// mirrored swaps left and right in pixel art.
func (a art) mirrored() art {
	var rows []string
	for _, row := range a.pixels {
		flipped := []byte(row)
		slices.Reverse(flipped)
		rows = append(rows, string(flipped))
	}
	return art{pixels: rows}
}

// upsideDown swaps top and bottom in pixel art.
func (a art) upsideDown() art {
	rows := slices.Clone(a.pixels)
	slices.Reverse(rows)
	return art{pixels: rows}
}

// recolored swaps inks in pixel art, given as pairs of old and new.
func (a art) recolored(pairs ...string) art {
	var rows []string
	for _, row := range a.pixels {
		rows = append(rows, strings.NewReplacer(pairs...).Replace(row))
	}
	return art{pixels: rows}
}

// doubled returns a sheet of pixel art at twice the size.
func (s sheet) doubled() sheet {
	big := sheet{columns: 2 * s.columns, floor: s.floor, looks: map[Look]art{}}
	for look, a := range s.looks {
		var rows []string
		for _, row := range a.pixels {
			var wide []byte
			for _, ink := range []byte(row) {
				wide = append(wide, ink, ink)
			}
			rows = append(rows, string(wide), string(wide))
		}
		big.looks[look] = art{pixels: rows}
	}
	return big
}

// withMouse adds a mouse that is two tiles long: its head is on its square, and
// its body on the one that it came from.
func (s sheet) withMouse(up, right, down, left art) sheet {
	add := func(d grid.Dir, a art, head, body grid.Point) {
		s.looks[MouseHead+Look(d)] = a.part(head.X, head.Y, s.columns)
		s.looks[MouseBody+Look(d)] = a.part(body.X, body.Y, s.columns)
	}
	add(grid.Up, up, grid.Point{}, grid.Point{Y: 1})
	add(grid.Right, right, grid.Point{X: 1}, grid.Point{})
	add(grid.Down, down, grid.Point{Y: 1}, grid.Point{})
	add(grid.Left, left, grid.Point{}, grid.Point{X: 1})
	s.looks[Look(grid.Mouse)] = s.looks[MouseHead+Look(grid.Right)]
	return s
}

// withGranary adds a granary of two tiles by two, for when it stands in the
// corner and can borrow the outer wall.
func (s sheet) withGranary(big art) sheet {
	for quarter := range 4 {
		s.looks[BigGranary+Look(quarter)] = big.part(quarter%2, quarter/2, s.columns)
	}
	return s
}
