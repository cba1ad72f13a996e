package board

import (
	"sync"

	"ssh-arcade/arcade/internal/canvas"
	"ssh-arcade/arcade/internal/ui/theme"
	"ssh-arcade/games/grid"
)

func (m minimap) drawLines(t *theme.Theme, tiles *tileCopy) {
	style := canvas.Style{FG: t.Dim, BG: t.Panel}
	for y := range m.height {
		for x := range m.width {
			corner := grid.Point{X: 1 + x*m.block.X, Y: 1 + y*m.block.Y}
			ways := tiles.waysOut(corner, m.block)
			cell := canvas.Cell{Rune: Thin[ways], Style: style}
			switch {
			case ways == 0 && tiles.at(corner) == grid.Unseen:
				cell = canvas.Cell{Rune: '░', Style: t.On(t.Line)}
			case ways != 0 && ways&(ways-1) == 0: // a line would seem to lead on from a dead end
				cell.Rune = '·'
			}
			if t.ASCII && ways != 0 {
				cell.Rune = asciiWays[ways]
			}
			m.area.Set(x, y, cell)
		}
	}
}

// asciiWays has letters of the shape of each corner and fork, since a plus would not say which way they lead.
var asciiWays = Stroke([]rune(" ..L.|r}.J-^7{T+"))

// tileCopy is a scene's tiles, read once: a map looks at each several times, in every frame of a run.
type tileCopy struct {
	width, height int
	tiles         []grid.Tile
}

var tilePool = sync.Pool{New: func() any { return new(tileCopy) }}

func (s *Scene) readTiles() *tileCopy {
	c := tilePool.Get().(*tileCopy)
	c.width, c.height, c.tiles = s.Width, s.Height, c.tiles[:0]
	for y := range s.Height {
		for x := range s.Width {
			c.tiles = append(c.tiles, s.Tile(grid.Point{X: x, Y: y}))
		}
	}
	return c
}

func (c *tileCopy) at(p grid.Point) grid.Tile {
	if p.X < 0 || p.Y < 0 || p.X >= c.width || p.Y >= c.height {
		return grid.Void
	}
	return c.tiles[p.Y*c.width+p.X]
}

func (c *tileCopy) open(x, y int) bool {
	tile := c.at(grid.Point{X: x, Y: y})
	return tile != grid.Wall && tile != grid.Void && tile != grid.Unseen
}

// waysOut has a bit for each side of the block at a corner that can be crossed.
func (c *tileCopy) waysOut(corner, block grid.Point) (ways uint8) {
	left, top, right, bottom := corner.X, corner.Y, corner.X+block.X-1, corner.Y+block.Y-1
	for x := left; x <= right; x++ {
		if c.open(x, top-1) && c.open(x, top) {
			ways |= 1 << grid.Up
		}
		if c.open(x, bottom) && c.open(x, bottom+1) {
			ways |= 1 << grid.Down
		}
	}
	for y := top; y <= bottom; y++ {
		if c.open(left-1, y) && c.open(left, y) {
			ways |= 1 << grid.Left
		}
		if c.open(right, y) && c.open(right+1, y) {
			ways |= 1 << grid.Right
		}
	}
	return ways
}
