package sprite

import (
	"image"
	"slices"
	"strings"
	"unicode/utf8"
)

// Figure is art that is painted over the tiles, and so may be larger than one.
// A dot among its pixels and a space in its text leave what is beneath.
type Figure struct {
	Art
	// X and Y lead from the top left cell of its square to its own.
	X, Y int
}

// Bounds returns the cells that a figure may cover, from the top left one of its square.
func (f Figure) Bounds() image.Rectangle {
	width := 0
	for _, row := range slices.Concat(f.Pixels, f.Text) {
		width = max(width, utf8.RuneCountInString(row))
	}
	return image.Rect(f.X, f.Y, f.X+width, f.Y+max(len(f.Pixels)/2, len(f.Text)))
}

// Poses is a figure for each grid.Dir that the player may face, or just one.
type Poses []Figure

// Fur is the ink that a rival's own colour replaces.
const Fur = 'M'

// Still returns the one pose of art that starts at the corner of its square.
func Still(a Art) Poses { return Poses{{Art: a}} }

// With writes text over pixels, for details finer than a pixel: an eye, a whisker.
// It is given as its rows and then their inks.
func (a Art) With(rows ...string) Art {
	text := Inked(rows...)
	text.Pixels = a.Pixels
	return text
}

var mirror = strings.NewReplacer("(", ")", ")", "(", "<", ">", ">", "<", "/", `\`, `\`, "/", "`", "'", "'", "`")

// Mirrored swaps left and right.
func (a Art) Mirrored() Art {
	flip := func(rows []string) (flipped []string) {
		for _, row := range rows {
			runes := []rune(mirror.Replace(row))
			slices.Reverse(runes)
			flipped = append(flipped, string(runes))
		}
		return flipped
	}
	return Art{Pixels: flip(a.Pixels), Text: flip(a.Text), inks: flip(a.inks), papers: flip(a.papers)}
}
