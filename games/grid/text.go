package grid

import (
	"fmt"
	"strings"
)

// Alphabet gives each tile of a game its character in that game's text form.
type Alphabet map[Tile]byte

// Format writes the grid one row to a line, without trailing spaces. A tile
// that the alphabet lacks is a space.
func (a Alphabet) Format(g *Grid) string {
	var chars [256]byte
	for i := range chars {
		chars[i] = ' '
	}
	for t, c := range a {
		chars[t] = c
	}
	var text strings.Builder
	row := make([]byte, g.width)
	for y := range g.height {
		for x := range row {
			row[x] = chars[g.Tile(Point{x, y})]
		}
		text.WriteString(strings.TrimRight(string(row), " "))
		text.WriteByte('\n')
	}
	return text.String()
}

// Parse reads what Format writes. Short rows are filled with Void.
func (a Alphabet) Parse(text string) (*Grid, error) {
	rows := strings.Split(strings.Trim(text, "\n"), "\n")
	width := 0
	for _, row := range rows {
		width = max(width, len(row))
	}
	if err := CheckSize(width, len(rows)); err != nil {
		return nil, err
	}
	tiles := make(map[rune]Tile, len(a))
	for t, c := range a {
		tiles[rune(c)] = t
	}
	g := New(width, len(rows), Void)
	for y, row := range rows {
		for x, c := range row {
			t, known := tiles[c]
			if !known {
				return nil, fmt.Errorf("row %d, column %d: %q is not a tile", y+1, x+1, c)
			}
			g.Set(Point{x, y}, t)
		}
	}
	return g, nil
}

// CheckSize refuses a board that is empty or larger than MaxSide either way.
func CheckSize(width, height int) error {
	switch {
	case width < 1 || height < 1:
		return fmt.Errorf("the board is empty (%dx%d)", width, height)
	case width > MaxSide || height > MaxSide:
		return fmt.Errorf("the board is %dx%d; the limit is %dx%d", width, height, MaxSide, MaxSide)
	}
	return nil
}
