// Package picture turns a skin's art into images, and a run into what a browser needs to play it.
package picture

import (
	"image"
	"image/color"
	"slices"
	"sync"
	"unicode/utf8"

	"github.com/charmbracelet/x/ansi"

	"ssh-arcade/arcade/internal/canvas"
	"ssh-arcade/arcade/internal/terminal"
	"ssh-arcade/arcade/internal/ui/skin"
	"ssh-arcade/arcade/internal/ui/sprite"
	"ssh-arcade/arcade/internal/ui/theme"
	"ssh-arcade/levels"
)

const (
	// tilePixels is the largest tile that is used. Skins have larger ones only by doubling.
	tilePixels = 12
	// unpainted is a colour that the theme does not use, and stands for none.
	unpainted canvas.Color = 0
)

var (
	look    = theme.Choose("", terminal.Profile{Colors: terminal.Colors256})
	palette = xterm()
)

func xterm() color.Palette {
	colors := make(color.Palette, 256)
	for i := range colors {
		colors[i] = color.NRGBAModel.Convert(ansi.IndexedColor(i))
	}
	colors[unpainted] = color.NRGBA{}
	return colors
}

// Sprite is a part of an Atlas. DX and DY lead from the corner of its square to its own.
type Sprite struct {
	X  int `json:"x"`
	Y  int `json:"y"`
	W  int `json:"w"`
	H  int `json:"h"`
	DX int `json:"dx"`
	DY int `json:"dy"`
}

// Art is a look's tile, and the poses of any figure that stands on it.
type Art struct {
	Tile  Sprite   `json:"tile"`
	Poses []Sprite `json:"poses,omitempty"`
}

// Atlas is all of a game's art in one image.
type Atlas struct {
	tiles *theme.TileSet
	image *image.Paletted
	looks [sprite.Looks]Art
}

var atlases sync.Map // of *Atlas, by *levels.Game

// AtlasOf returns a game's atlas.
func AtlasOf(game *levels.Game) *Atlas {
	made, found := atlases.Load(game)
	if !found {
		made, _ = atlases.LoadOrStore(game, newAtlas(skin.Of(game).Style))
	}
	return made.(*Atlas)
}

// PNG returns the image that the sprites are parts of.
func (a *Atlas) PNG() []byte { return encode(a.image) }

// newAtlas puts the sprites side by side.
func newAtlas(style *sprite.Style) *Atlas {
	a := new(Atlas)
	for _, set := range look.TileSets(style) {
		if a.tiles == nil || set.Columns <= tilePixels {
			a.tiles = set
		}
	}
	var parts []canvas.Canvas
	var whole image.Point
	add := func(c canvas.Canvas, dx, dy int) Sprite {
		part := Sprite{X: whole.X, W: c.Width(), H: 2 * c.Height(), DX: dx, DY: 2 * dy}
		parts, whole = append(parts, c), image.Pt(whole.X+part.W, max(whole.Y, part.H))
		return part
	}
	for l := range sprite.Looks {
		tile := canvas.New(a.tiles.Columns, a.tiles.Rows(), nil)
		tile.Blit(0, 0, tile.Width(), a.tiles.Sprite(l))
		a.looks[l].Tile = add(tile, 0, 0)
		for _, pose := range a.tiles.Poses(l) {
			a.looks[l].Poses = append(a.looks[l].Poses, add(figure(pose.Art), pose.X, pose.Y))
		}
	}
	a.image = image.NewPaletted(image.Rectangle{Max: whole}, palette)
	left := 0
	for _, part := range parts {
		copyCells(a.image, left, part)
		left += part.Width()
	}
	return a
}

func figure(art sprite.Art) canvas.Canvas {
	width := 0
	for _, row := range slices.Concat(art.Pixels, art.Text) {
		width = max(width, utf8.RuneCountInString(row))
	}
	c := canvas.New(width, max(len(art.Pixels)/2, len(art.Text)), nil)
	look.Paint(c, 0, 0, art, look.Ink(sprite.Fur))
	return c
}

// copyCells draws each cell as its two pixels. A character becomes a spot of its ink.
func copyCells(to *image.Paletted, left int, c canvas.Canvas) {
	for y := range c.Height() {
		for x := range c.Width() {
			cell := c.At(x, y)
			top, bottom := theme.Halves(cell)
			if cell.Rune != ' ' {
				bottom = cell.Style.FG
			}
			to.SetColorIndex(left+x, 2*y, uint8(top))
			to.SetColorIndex(left+x, 2*y+1, uint8(bottom))
		}
	}
}
