package picture

import (
	"bytes"
	"image"
	"image/png"

	"ssh-arcade/arcade/internal/canvas"
	"ssh-arcade/arcade/internal/ui/board"
	"ssh-arcade/arcade/internal/ui/widget"
	"ssh-arcade/games/grid"
	"ssh-arcade/levels"
)

// maxTiled is the most squares that are drawn as tiles. A larger board is a map, with a pixel for each.
const maxTiled = 4000

// Start returns the PNG of a level before the first move.
func Start(level levels.Level) []byte { return AtlasOf(level.Game).draw(board.AtStart(level)) }

// Sample returns the PNG of a row of a game's tiles.
func Sample(game *levels.Game) []byte { return AtlasOf(game).draw(board.Sample(game)) }

// Logo returns the PNG of the name that the lobby spells in large letters.
func Logo() []byte {
	const width, rows = 56, 4
	c := canvas.New(width, rows, nil)
	widget.Logo.Banner(c, look, 0, "SSH ARCADE", look.Logo[:]...)
	img := image.NewPaletted(image.Rect(0, 0, width, 2*rows), palette)
	copyCells(img, 0, c)
	for i, index := range img.Pix {
		if index == uint8(look.Back) {
			img.Pix[i] = uint8(unpainted)
		}
	}
	return encode(img)
}

func (a *Atlas) draw(scene board.Scene) []byte {
	if scene.Width*scene.Height > maxTiled {
		img := image.NewPaletted(image.Rect(0, 0, scene.Width, scene.Height), palette)
		for p := range squares(scene) {
			img.SetColorIndex(p.X, p.Y, uint8(a.tiles.Dot(scene.Look(p))))
		}
		return encode(img)
	}
	img := image.NewPaletted(image.Rect(0, 0, scene.Width*a.tiles.Columns, scene.Height*a.tiles.Columns), palette)
	figures := []grid.Point{scene.Player} // first, so that its body hides no other
	for p := range squares(scene) {
		art := a.looks[scene.Look(p)]
		a.paint(img, p, art.Tile)
		if art.Poses != nil && p != scene.Player {
			figures = append(figures, p)
		}
	}
	for _, p := range figures {
		if poses := a.looks[scene.Look(p)].Poses; poses != nil {
			a.paint(img, p, poses[int(scene.Facing)%len(poses)])
		}
	}
	return encode(img)
}

func (a *Atlas) paint(img *image.Paletted, square grid.Point, s Sprite) {
	left, top := square.X*a.tiles.Columns+s.DX, square.Y*a.tiles.Columns+s.DY
	for y := range s.H {
		for x, index := range a.image.Pix[a.image.PixOffset(s.X, s.Y+y):][:s.W] {
			if index != uint8(unpainted) {
				img.SetColorIndex(left+x, top+y, index)
			}
		}
	}
}

// squares yields a scene's, row by row.
func squares(scene board.Scene) func(func(grid.Point) bool) {
	return func(yield func(grid.Point) bool) {
		for i := range scene.Width * scene.Height {
			if !yield(grid.Point{X: i % scene.Width, Y: i / scene.Width}) {
				return
			}
		}
	}
}

func encode(img image.Image) []byte {
	var file bytes.Buffer
	_ = (&png.Encoder{CompressionLevel: png.BestSpeed}).Encode(&file, img) // a buffer cannot fail
	return file.Bytes()
}
