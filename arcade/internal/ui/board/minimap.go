package board

import (
	"ssh-arcade/arcade/internal/canvas"
	"ssh-arcade/arcade/internal/ui/sprite"
	"ssh-arcade/arcade/internal/ui/theme"
	"ssh-arcade/games/grid"
)

// panelWidth is the least that a minimap's panel takes, so that words fit under it.
const panelWidth = 25

// minimap is the whole of a scene, small. Where there is room, each square is a pixel. Otherwise a character
// stands for a block of squares, and its lines show the ways out of that block. With blocks of two by two, that
// still shows every passage of a generated maze.
type minimap struct {
	Scene
	width, height int
	area          canvas.Canvas
	// block is the squares to a character in a map of lines, or zero.
	block grid.Point
}

func hasMinimap(c canvas.Canvas, t *theme.Theme, scene Scene) bool {
	return scene.Style.Minimap && c.Width() > 2*panelWidth && TileColumns(c, t, scene) == 0
}

// placeMinimap returns a minimap and its panel, which takes less than half of c.
func placeMinimap(c canvas.Canvas, scene Scene) (minimap, canvas.Canvas) {
	m := fitMinimap(scene, (c.Width()-1)/2, c.Height())
	return m, c.Sub(c.Width()-max(m.width, panelWidth), 0, c.Width(), c.Height())
}

// Spare returns the room that a scene drawn in c leaves under its minimap, which is none without one.
func Spare(c canvas.Canvas, t *theme.Theme, scene Scene) canvas.Canvas {
	if !hasMinimap(c, t, scene) {
		return canvas.Canvas{}
	}
	m, panel := placeMinimap(c, scene)
	return panel.Sub(0, m.height, panel.Width(), panel.Height())
}

func fitMinimap(scene Scene, columns, rows int) minimap {
	height := (scene.Height + 1) / 2
	if height > rows && scene.walledBelow() { // that wall can be spared
		height = scene.Height / 2
	}
	if scene.Width <= columns && height <= rows {
		return minimap{Scene: scene, width: scene.Width, height: height}
	}
	// Blocks start inside the outer wall, and are even so that they keep in step with the passages.
	fit := func(squares, room int) (block, count int) {
		pairs := max((squares-1)/2, 1)
		perBlock := (pairs-1)/max(room, 1) + 1
		return 2 * perBlock, (pairs-1)/perBlock + 1
	}
	m := minimap{Scene: scene}
	m.block.X, m.width = fit(scene.Width, columns)
	m.block.Y, m.height = fit(scene.Height, rows)
	return m
}

// walledBelow reports whether nothing but wall is known of the last row.
func (s Scene) walledBelow() bool {
	for x := range s.Width {
		if tile := s.Tile(grid.Point{X: x, Y: s.Height - 1}); tile != grid.Wall && tile != grid.Unseen {
			return false
		}
	}
	return true
}

func (m minimap) draw(t *theme.Theme) {
	dots, tiles := t.TileSets(m.Style)[0], m.readTiles()
	defer tilePool.Put(tiles)
	switch {
	case m.block.X > 0:
		m.drawLines(t, tiles)
	case t.ASCII:
		drawDots(m.area, t, grid.Point{}, m.Height, func(p grid.Point) (canvas.Color, bool) {
			tile := tiles.at(p)
			return dots.Dot(sprite.Of(tile)), tile == grid.Wall
		})
	default:
		m.drawPixels(t, dots, tiles)
	}
	for i, tile := range tiles.tiles {
		if isPiece(tile) && m.Style.Letters[tile] != 0 {
			m.mark(t, grid.Point{X: i % m.Width, Y: i / m.Width}, m.Style.Letters[tile], dots.Dot(sprite.Of(tile)))
		}
	}
	for _, r := range m.Rivals {
		if m.shows(r) {
			m.mark(t, r.At, r.Label, r.Color)
		}
	}
	if m.Focus != m.Player {
		m.mark(t, m.Focus, '+', t.Second)
	}
	if tile := m.Tile(m.Player); m.Style.Letters[tile] != 0 { // again, since it may share a character
		m.mark(t, m.Player, m.Style.Letters[tile], dots.Dot(sprite.Of(tile)))
	}
}

// drawPixels is drawDots without a call for each pixel, since a map is in every frame of a race.
func (m minimap) drawPixels(t *theme.Theme, dots *theme.TileSet, tiles *tileCopy) {
	m.area.Fill(' ', t.On(t.Text)) // which leaves no half of a wide character
	for y := range m.area.Height() {
		row, squares := m.area.RowCells(y), tiles.tiles[2*y*m.Width:]
		for x := range row {
			bottom := t.Back
			if 2*y+1 < m.Height {
				bottom = dots.Dot(sprite.Of(squares[m.Width+x]))
			}
			row[x] = theme.Pixels(dots.Dot(sprite.Of(squares[x])), bottom)
		}
	}
}

func (m minimap) cellOf(p grid.Point) (x, y int) {
	if m.block.X == 0 {
		return p.X, p.Y / 2
	}
	return min((p.X-1)/m.block.X, m.width-1), min((p.Y-1)/m.block.Y, m.height-1)
}

// tint colours a square of a trace.
func (m minimap) tint(t *theme.Theme, p grid.Point, color canvas.Color) {
	x, y := m.cellOf(p)
	switch cell := m.area.At(x, y); {
	case m.block.X > 0 && cell.Style.BG == t.Panel:
		cell.Style.FG = color
		m.area.Set(x, y, cell)
	case m.block.X == 0 && (!t.ASCII || cell.Rune == ' '):
		m.mark(t, p, '.', color)
	}
}

// mark shows a piece in colour, or as a letter where there may be no colour.
func (m minimap) mark(t *theme.Theme, p grid.Point, letter rune, color canvas.Color) {
	x, y := m.cellOf(p)
	cell := m.area.At(x, y)
	switch top, bottom := theme.Halves(cell); {
	case t.ASCII:
		cell = canvas.Cell{Rune: letter, Style: t.Strong(color)}
	case m.block.X > 0:
		cell.Style = canvas.Style{FG: t.Back, BG: color}
	case p.Y%2 == 0:
		cell = theme.Pixels(color, bottom)
	default:
		cell = theme.Pixels(top, color)
	}
	m.area.Set(x, y, cell)
}
