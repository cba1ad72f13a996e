// Package sprite is the form in which a skin gives its art. Colours are letters, which a theme turns into its own.
package sprite

import "ssh-arcade/games/grid"

// Look is what a square is drawn as: a grid.Tile, one of the looks below, or one of a skin's own.
type Look uint8

// The looks that any game may have besides its tiles.
const (
	// Faulty is a piece that has lost the game, and Marked one that a hint points at.
	Faulty Look = 24 + iota
	Marked
	// Explored is floor that a search has left behind.
	Explored
	// Rival is another player, or a ghost.
	Rival
	// FirstOwn is the first of a skin's own, and Looks the number of all.
	FirstOwn Look = 32
	Looks    Look = 96
)

// Of returns the look of a plain tile.
func Of(tile grid.Tile) Look { return Look(tile) }

// Style is how one game looks.
type Style struct {
	// Sheets and ASCII go from the smallest to the largest.
	Sheets, ASCII []Sheet
	// Dots are the inks that stand for looks on a map.
	Dots map[Look]byte
	// ThinRim lets the outer wall be cut, if larger tiles then fit.
	ThinRim bool
	// Minimap puts a map beside a board that scrolls. Letters are the pieces that it marks, as they are in ASCII.
	Minimap bool
	Letters map[grid.Tile]rune
}

// Sheet is the art of all looks at one size.
type Sheet struct {
	Columns int
	// Overhang is the pixels by which an open square reaches into the tiles to its right and below it.
	Overhang int
	// Floor is the ink that shows through a dot in the art.
	Floor byte
	Looks map[Look]Art
	// Figures stand on the tile of their look, which is floor unless Looks has it.
	Figures map[Look]Poses
}

// Art is pixels, two to a cell, or else text.
type Art struct {
	Pixels []string
	Text   []string
	inks   []string // of the text, cell by cell; the last row and the last letter of each repeat
	papers []string // behind the text, in the same way
}

// Pixels returns art of rows of inks.
func Pixels(rows ...string) Art { return Art{Pixels: rows} }

// Text returns art of characters in one ink on another.
func Text(ink, paper byte, rows ...string) Art {
	return Art{Text: rows, inks: []string{string(ink)}, papers: []string{string(paper)}}
}

// Inked returns text on the floor, given as its rows and then their inks.
func Inked(rows ...string) Art {
	return Art{Text: rows[:len(rows)/2], inks: rows[len(rows)/2:], papers: []string{"."}}
}

// On gives each cell of text its own background.
func (a Art) On(papers ...string) Art {
	a.papers = papers
	return a
}

// InkAt returns the ink of a cell of text, and that of its background.
func (a Art) InkAt(x, y int) (ink, paper byte) {
	at := func(rows []string) byte {
		row := rows[min(y, len(rows)-1)]
		return row[min(x, len(row)-1)]
	}
	return at(a.inks), at(a.papers)
}
