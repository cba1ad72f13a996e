package theme

import (
	"image"
	"slices"
	"strings"

	"ssh-arcade/arcade/internal/canvas"
	"ssh-arcade/arcade/internal/ui/sprite"
	"ssh-arcade/games/grid"
)

// TileSet is a game's looks at one size, styled once and for all. A tile is
// Columns wide and half as many rows high, which makes it square.
type TileSet struct {
	Columns, Overhang int
	poses             [sprite.Looks]sprite.Poses
	sprites           [sprite.Looks][]canvas.Cell
	dots              [sprite.Looks]canvas.Color
	// reach holds a square at (0, 0), and any figure on it.
	reach image.Rectangle
}

// Rows returns the height of a tile.
func (s *TileSet) Rows() int { return s.Columns / 2 }

// Extent returns the cells that some squares take.
func (s *TileSet) Extent(across, down int) (width, height int) {
	return across*s.Columns + s.Overhang, down*s.Rows() + s.Overhang/2
}

// WithFigures widens the cells of some squares by as much as a figure may stick out of them.
func (s *TileSet) WithFigures(squares image.Rectangle) image.Rectangle {
	beyond := s.reach.Max.Sub(image.Pt(s.Columns, s.Rows()))
	return image.Rectangle{Min: squares.Min.Add(s.reach.Min), Max: squares.Max.Add(beyond)}.Inset(-s.Overhang)
}

// Poses returns the figure of a look, if it has one.
func (s *TileSet) Poses(look sprite.Look) sprite.Poses { return s.poses[look] }

// Sprite returns the cells of a look, row by row.
func (s *TileSet) Sprite(look sprite.Look) []canvas.Cell { return s.sprites[look] }

// Dot returns the colour that stands for a look on a map.
func (s *TileSet) Dot(look sprite.Look) canvas.Color { return s.dots[look] }

// TileSets returns a style's tile sets, smallest first.
func (t *Theme) TileSets(style *sprite.Style) []*TileSet {
	if made, found := t.sets.Load(style); found {
		return made.([]*TileSet)
	}
	sheets := style.Sheets
	if t.ASCII {
		sheets = style.ASCII
	}
	var sets []*TileSet
	for _, sheet := range sheets {
		sets = append(sets, t.tileSet(sheet, style.Dots))
	}
	t.sets.Store(style, sets)
	return sets
}

func (t *Theme) tileSet(s sprite.Sheet, dots map[sprite.Look]byte) *TileSet {
	set := &TileSet{Columns: s.Columns, Overhang: s.Overhang, reach: image.Rect(0, 0, s.Columns, s.Columns/2)}
	for look := range sprite.Looks {
		a, drawn := s.Looks[look]
		switch {
		case look == sprite.Of(grid.Void):
			a = sprite.Text(' ', ' ', slices.Repeat([]string{strings.Repeat(" ", s.Columns)}, s.Columns/2)...)
		case !drawn:
			a = sprite.Text(s.Floor, 0, slices.Repeat([]string{strings.Repeat(" ", s.Columns)}, s.Columns/2)...)
		}
		set.sprites[look], set.poses[look] = t.cells(a, s.Floor), s.Figures[look]
		for _, figure := range set.poses[look] {
			set.reach = set.reach.Union(figure.Bounds())
		}
		if ink, ok := dots[look]; ok {
			set.dots[look] = t.inks[ink]
		} else {
			set.dots[look] = set.sprites[look][0].Style.BG
		}
	}
	return set
}

func (t *Theme) cells(a sprite.Art, floor byte) []canvas.Cell {
	color := func(ink byte) canvas.Color {
		if ink == '.' || ink == 0 {
			ink = floor
		}
		return t.inks[ink]
	}
	var cells []canvas.Cell
	for y := 0; y < len(a.Pixels); y += 2 {
		for x := range len(a.Pixels[y]) {
			cells = append(cells, Pixels(color(a.Pixels[y][x]), color(a.Pixels[y+1][x])))
		}
	}
	for y, row := range a.Text {
		for x, r := range []rune(row) {
			ink, paper := a.InkAt(x, y)
			// Some terminals show bold black as grey.
			bold := r != ' ' && ink != 'K' && t.inks[ink] != 0 && r != '#'
			cells = append(cells, canvas.Cell{Rune: r, Style: canvas.Style{FG: color(ink), BG: color(paper), Bold: bold}})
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
