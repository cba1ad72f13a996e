package sprite

import (
	"slices"
	"strings"
)

// Part cuts the tile at (x, y) out of art that spans several tiles.
func (a Art) Part(x, y, columns int) Art {
	cut := func(rows []string, height int) (part []string) {
		for _, row := range rows[y*height:][:height] {
			part = append(part, string([]rune(row)[x*columns:][:columns]))
		}
		return part
	}
	if a.Pixels != nil {
		return Art{Pixels: cut(a.Pixels, columns)}
	}
	a.Text = cut(a.Text, columns/2)
	if len(a.inks[0]) > 1 {
		a.inks = cut(a.inks, columns/2)
	}
	if len(a.papers[0]) > 1 {
		a.papers = cut(a.papers, columns/2)
	}
	return a
}

// Mirrored swaps left and right in pixel art.
func (a Art) Mirrored() Art {
	var rows []string
	for _, row := range a.Pixels {
		flipped := []byte(row)
		slices.Reverse(flipped)
		rows = append(rows, string(flipped))
	}
	return Art{Pixels: rows}
}

// UpsideDown swaps top and bottom in pixel art.
func (a Art) UpsideDown() Art {
	rows := slices.Clone(a.Pixels)
	slices.Reverse(rows)
	return Art{Pixels: rows}
}

// Recolored swaps inks in pixel art, given as pairs of old and new.
func (a Art) Recolored(pairs ...string) Art {
	var rows []string
	for _, row := range a.Pixels {
		rows = append(rows, strings.NewReplacer(pairs...).Replace(row))
	}
	return Art{Pixels: rows}
}

// Doubled returns a sheet of pixel art at twice the size.
func (s Sheet) Doubled() Sheet {
	big := Sheet{Columns: 2 * s.Columns, Floor: s.Floor, Looks: map[Look]Art{}}
	for look, a := range s.Looks {
		var rows []string
		for _, row := range a.Pixels {
			var wide []byte
			for _, ink := range []byte(row) {
				wide = append(wide, ink, ink)
			}
			rows = append(rows, string(wide), string(wide))
		}
		big.Looks[look] = Art{Pixels: rows}
	}
	return big
}
