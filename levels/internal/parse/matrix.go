package parse

import (
	"slices"
	"strconv"
	"strings"
	"time"

	textwidth "golang.org/x/text/width"

	"ssh-arcade/games"
	"ssh-arcade/games/grid"
)

const (
	cellSeparators = ",;\t"
	// cellWrapping is what spreadsheets and array literals put round cells and rows.
	cellWrapping = " \"'[]{}"
)

// cellsOf splits a line of a matrix, as far as it takes to tell that it is too wide.
func cellsOf(text string) []string {
	const most = grid.MaxSide + 2
	text = strings.Trim(textwidth.Fold.String(text), cellWrapping+cellSeparators)
	var cells []string
	switch i := strings.IndexAny(text, cellSeparators); {
	case i >= 0:
		cells = strings.SplitN(text, text[i:i+1], most)
	case strings.Contains(text, " "):
		for cell := range strings.FieldsSeq(text) {
			if cells = append(cells, cell); len(cells) == most {
				break
			}
		}
	default:
		cells = strings.SplitN(text, "", most)
	}
	for i, cell := range cells {
		cells[i] = plainNumber(strings.Trim(cell, cellWrapping))
	}
	return cells
}

// plainNumber shortens what numeric tools write, such as 1.0 and 1.000e+00.
func plainNumber(cell string) string {
	if len(cell) < 3 || !isBit(cell[:1]) || !only(cell[1:2], ".eE") {
		return cell
	}
	if value, err := strconv.ParseFloat(cell, 64); err == nil && (value == 0 || value == 1) {
		return strconv.Itoa(int(value))
	}
	return cell
}

func isBit(cell string) bool { return cell == "0" || cell == "1" }

// matrixWidth returns the number of cells in a line that is mostly zeros and
// ones, and otherwise zero. The other cells are mistakes to report.
func matrixWidth(text string) int {
	// "; 10" is a title.
	if !strings.ContainsAny(text, "01０１") || strings.HasPrefix(text, ";") && strings.Count(text, ";") == 1 {
		return 0
	}
	cells := cellsOf(text)
	bits := 0
	for _, cell := range cells {
		if isBit(cell) {
			bits++
		}
	}
	if len(cells) < 2 || bits*2 <= len(cells) || isColumnNumbers(cells) {
		return 0
	}
	return len(cells)
}

// isColumnNumbers recognizes the header 0,1,2 that data tools write.
func isColumnNumbers(cells []string) bool {
	for i, cell := range cells {
		if cell != strconv.Itoa(i) {
			return false
		}
	}
	return len(cells) > 2
}

// matrixAt returns the matrix of zeros and ones that starts at c, if there is one.
func matrixAt(c cursor) *board {
	width := matrixWidth(c.text)
	if width == 0 {
		return nil
	}
	rows, height, last := []row{{c.number, c.text}}, 1, c
	for {
		next, ok := nextMatrixRow(last, width, last.number-c.number == 2*(height-1))
		if !ok {
			break
		}
		if height++; height <= grid.MaxSide {
			rows = append(rows, row{next.number, next.text})
		}
		last = next
	}
	if height < 2 {
		return nil
	}
	build := func(limit time.Duration, b *budget) (games.Level, *Fault) {
		if height > len(rows) {
			return nil, tooTall(c.number, height)
		}
		b.spend(width * height)
		return buildMatrix(rows, width, limit)
	}
	return &board{first: c, last: last, line: c.number, isMaze: true, build: build}
}

func nextMatrixRow(last cursor, width int, doubleSpaced bool) (cursor, bool) {
	next := last.next()
	if next.done() {
		return next, false
	}
	if !only(next.text, cellWrapping+cellSeparators) {
		mistyped := only(next.text, digits+cellWrapping+cellSeparators) && len(cellsOf(next.text)) == width
		return next, mistyped || matrixWidth(next.text) > 0
	}
	// An empty line parts two matrices, unless either would be a single row.
	next = next.next()
	return next, width > 2 && matrixWidth(next.text) == width && (doubleSpaced || matrixWidth(next.next().text) == 0)
}

func buildMatrix(rows []row, width int, limit time.Duration) (games.Level, *Fault) {
	line := rows[0].line
	if width > grid.MaxSide {
		return nil, faultAt(line, "the matrix is wider than the limit of %dx%d", grid.MaxSide, grid.MaxSide)
	}
	tiles := grid.New(width, len(rows), grid.Wall)
	for y, r := range rows {
		cells := cellsOf(r.text)
		if len(cells) != width {
			return nil, faultAt(r.line, "row %d of the matrix has %d cells, but the first has %d", y+1, len(cells), width)
		}
		for x, cell := range cells {
			if !isBit(cell) {
				return nil, faultAt(r.line, "%q at row %d, column %d is not 0 (wall) or 1 (path)", CleanText(cell), y+1, x+1)
			}
			if cell == "1" {
				tiles.Set(grid.Point{X: x, Y: y}, grid.Floor)
			}
		}
	}
	if len(tiles.Find(grid.Floor)) < 2 {
		return nil, faultAt(line, "the matrix needs at least two cells of path (1), for the mouse and the granary")
	}
	right, bottom := width-1, len(rows)-1
	tiles.Set(nearestPath(tiles, 2*right, 2*bottom), grid.Granary)
	tiles.Set(nearestPath(tiles, right, bottom), grid.Mouse)
	return newMaze(tiles, limit, line)
}

// nearestPath returns the free cell nearest a place given in half cells; of
// equally near ones, the first in reading order.
func nearestPath(tiles *grid.Grid, halfX, halfY int) grid.Point {
	distance := func(p grid.Point) int {
		dx, dy := 2*p.X-halfX, 2*p.Y-halfY
		return dx*dx + dy*dy
	}
	return slices.MinFunc(tiles.Find(grid.Floor), func(a, b grid.Point) int { return distance(a) - distance(b) })
}
