package theme

import (
	"slices"
	"strings"

	"ssh-arcade/arcade/internal/canvas"
	"ssh-arcade/games"
	"ssh-arcade/games/grid"
)

// Look is what a square is drawn as: a grid.Tile, or one of the looks below.
type Look uint8

// The looks that are not plain tiles. The mouse's head and body come in four
// directions, and the large granary in four quarters; add the grid.Dir, or the
// quarter in reading order.
const (
	LostBox = Look(grid.Granary) + 1 + iota
	MarkedBox
	Fog
	Explored
	Rival
	MouseHead
	MouseBody  = MouseHead + 4
	BigGranary = MouseBody + 4
	lookCount  = BigGranary + 4
)

// TileSet is a game's looks at one size, styled once and for all. A tile is
// Columns wide and half as many rows high, which makes it square.
type TileSet struct {
	Columns int
	sprites [lookCount][]canvas.Cell
	dots    [lookCount]canvas.Color
}

// Rows returns the height of a tile.
func (s *TileSet) Rows() int { return s.Columns / 2 }

// Sprite returns the cells of a look, row by row.
func (s *TileSet) Sprite(look Look) []canvas.Cell { return s.sprites[look] }

// Dot returns the colour that stands for a look on a map.
func (s *TileSet) Dot(look Look) canvas.Color { return s.dots[look] }

// TileSets returns a game's tile sets, smallest first.
func (t *Theme) TileSets(game *games.Rules) []*TileSet {
	t.once.Do(func() {
		t.sets = map[string][]*TileSet{}
		for name, style := range styles {
			sheets := style.sheets
			if t.ASCII {
				sheets = style.ascii
			}
			for _, sheet := range sheets {
				t.sets[name] = append(t.sets[name], t.tileSet(sheet, style.dots))
			}
		}
	})
	return t.sets[game.Name]
}

// style is how one game looks. A new game adds one to styles.
type style struct {
	sheets, ascii []sheet
	dots          map[Look]byte
}

var styles = map[string]style{"sokoban": sokobanStyle, "maze": mazeStyle}

// sheet is the art of all looks at one size.
type sheet struct {
	columns int
	floor   byte // the ink that shows through a dot in the art
	looks   map[Look]art
}

// art is pixels, two to a cell, or else text.
type art struct {
	pixels []string
	text   []string
	inks   []string // of the text, cell by cell; a single letter colours all of it
	papers []string // behind the text, in the same way
}

func pixels(rows ...string) art { return art{pixels: rows} }

func text(ink, paper byte, rows ...string) art {
	return art{text: rows, inks: []string{string(ink)}, papers: []string{string(paper)}}
}

// inked is text on the floor, given as its rows and then their inks.
func inked(rows ...string) art {
	return art{text: rows[:len(rows)/2], inks: rows[len(rows)/2:], papers: []string{"."}}
}

// on gives each cell of text its own background.
func (a art) on(papers ...string) art {
	a.papers = papers
	return a
}

// inkAt reads the inks or the papers of text.
func inkAt(rows []string, x, y int) byte {
	if len(rows[0]) == 1 {
		return rows[0][0]
	}
	return rows[y][x]
}

func (t *Theme) tileSet(s sheet, dots map[Look]byte) *TileSet {
	set := &TileSet{Columns: s.columns}
	for look := range lookCount {
		a, drawn := s.looks[look]
		switch {
		case look == Look(grid.Void):
			a = text(' ', ' ', slices.Repeat([]string{strings.Repeat(" ", s.columns)}, s.columns/2)...)
		case !drawn:
			a = text(s.floor, 0, slices.Repeat([]string{strings.Repeat(" ", s.columns)}, s.columns/2)...)
		}
		set.sprites[look] = t.cells(a, s.floor)
		if ink, ok := dots[look]; ok {
			set.dots[look] = t.inks[ink]
		} else {
			set.dots[look] = set.sprites[look][0].Style.BG
		}
	}
	return set
}

func (t *Theme) cells(a art, floor byte) []canvas.Cell {
	color := func(ink byte) canvas.Color {
		if ink == '.' || ink == 0 {
			ink = floor
		}
		return t.inks[ink]
	}
	var cells []canvas.Cell
	for y := 0; y < len(a.pixels); y += 2 {
		for x := range len(a.pixels[y]) {
			cells = append(cells, Pixels(color(a.pixels[y][x]), color(a.pixels[y+1][x])))
		}
	}
	for y, row := range a.text {
		for x, r := range []rune(row) {
			ink := inkAt(a.inks, x, y)
			// Some terminals show bold black as grey.
			bold := r != ' ' && ink != 'K' && t.inks[ink] != 0 && r != '#'
			cells = append(cells, canvas.Cell{Rune: r, Style: canvas.Style{FG: color(ink), BG: color(inkAt(a.papers, x, y)), Bold: bold}})
		}
	}
	return cells
}

// Pixels returns the cell that shows one colour above another.
func Pixels(top, bottom canvas.Color) canvas.Cell {
	if top == bottom {
		return canvas.Cell{Rune: ' ', Style: canvas.Style{FG: top, BG: top}}
	}
	return canvas.Cell{Rune: '▄', Style: canvas.Style{FG: bottom, BG: top}}
}
