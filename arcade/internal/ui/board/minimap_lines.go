package board

import (
	"ssh-arcade/arcade/internal/canvas"
	"ssh-arcade/arcade/internal/ui/theme"
	"ssh-arcade/games/grid"
)

func (m minimap) drawLines(t *theme.Theme) {
	style := canvas.Style{FG: t.Dim, BG: t.Panel}
	for y := range m.height {
		for x := range m.width {
			corner := grid.Point{X: 1 + x*m.block.X, Y: 1 + y*m.block.Y}
			ways := m.waysOut(corner)
			cell := canvas.Cell{Rune: Thin[ways], Style: style}
			switch {
			case ways == 0 && m.Tile(corner) == grid.Unseen:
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

// waysOut has a bit for each side of the block at a corner that can be crossed.
func (m minimap) waysOut(corner grid.Point) (ways uint8) {
	try := func(x, y int, d grid.Dir) {
		if p := (grid.Point{X: corner.X + x, Y: corner.Y + y}); m.open(p) && m.open(p.Step(d)) {
			ways |= 1 << d
		}
	}
	for x := range m.block.X {
		try(x, 0, grid.Up)
		try(x, m.block.Y-1, grid.Down)
	}
	for y := range m.block.Y {
		try(0, y, grid.Left)
		try(m.block.X-1, y, grid.Right)
	}
	return ways
}

func (m minimap) open(p grid.Point) bool {
	tile := m.Tile(p)
	return tile != grid.Wall && tile != grid.Void && tile != grid.Unseen
}
