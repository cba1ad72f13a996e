package parse

import (
	"bytes"
	"slices"
	"strconv"

	"ssh-arcade/games"
	"ssh-arcade/games/grid"
)

// Two micromouse formats give the four walls of each cell: .maz as a byte, and
// .num as a line "X Y N E S W".

const (
	mazSide       = 16
	cellListWidth = 6
)

// cellWalls holds for each cell, counted from the bottom left, a bit for each
// wall. The bits go clockwise from north, as the directions do.
type cellWalls map[grid.Point]byte

// isMaz reports whether data is wall bits, four to a byte, and not just blank text.
func isMaz(data []byte) bool {
	return len(data) >= mazSide && len(data) <= 4*mazSide*mazSide && len(bytes.Trim(data, "\x00\t\n\r")) > 0 &&
		!slices.ContainsFunc(data, func(b byte) bool { return b > 0x0f })
}

func (b *builder) buildMaz(data []byte) (games.Level, *Fault) {
	if len(data) != mazSide*mazSide {
		return nil, faultAt(1, "a micromouse .maz file has %d bytes, and this one has %d", mazSide*mazSide, len(data))
	}
	walls := cellWalls{}
	for i, bits := range data {
		walls[grid.Point{X: i / mazSide, Y: i % mazSide}] = bits
	}
	return b.buildCells(walls, 1)
}

// cellListOf reads a matrix as lines of X Y N E S W, if it has too many numbers for a maze with marks.
func cellListOf(m *matrix) (cellWalls, bool) {
	if m.width != cellListWidth || m.count("0")+m.count("1") >= m.width*m.height-2 {
		return nil, false
	}
	walls := cellWalls{}
	for _, cells := range m.cells {
		x, xErr := strconv.ParseUint(cells[0], 10, 8)
		y, yErr := strconv.ParseUint(cells[1], 10, 8)
		if xErr != nil || yErr != nil || count(cells[2:], isBit) != 4 {
			return nil, false
		}
		var bits byte
		for i, cell := range cells[2:] {
			bits |= (cell[0] - '0') << i
		}
		walls[grid.Point{X: int(x), Y: int(y)}] = bits
	}
	return walls, len(walls) == m.height
}

func (b *builder) buildCellList(walls cellWalls, line int) (games.Level, *Fault) {
	b.assume("each line is read as a micromouse cell: X Y N E S W, from the bottom left")
	return b.buildCells(walls, line)
}

func (b *builder) buildCells(walls cellWalls, line int) (games.Level, *Fault) {
	var columns, rows int
	for cell := range walls {
		columns, rows = max(columns, cell.X+1), max(rows, cell.Y+1)
	}
	if len(walls) != columns*rows {
		return nil, faultAt(line, "the list has %d of the %d cells of a %dx%d micromouse maze, counted from 0",
			len(walls), columns*rows, columns, rows)
	}
	tiles := grid.New(2*columns+1, 2*rows+1, grid.Floor)
	for p := range tiles.All {
		if p.X%2 == 0 && p.Y%2 == 0 {
			tiles.Set(p, grid.Wall)
		}
	}
	for cell, bits := range walls {
		tile := grid.Point{X: 2*cell.X + 1, Y: 2*(rows-1-cell.Y) + 1}
		for bit, d := range grid.Dirs() {
			if bits&(1<<bit) != 0 {
				tiles.Set(tile.Step(d), grid.Wall)
			}
		}
	}
	return b.buildContest(tiles, line, "convert it to text, and "+markThem)
}
