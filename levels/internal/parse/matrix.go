package parse

import (
	"slices"
	"strings"

	"ssh-arcade/games"
	"ssh-arcade/games/grid"
)

// matrix is a rectangle of cells.
type matrix struct {
	cells         [][]string
	lines         []int // of each row
	width, height int
	start, goal   string // the cells that mark the ends, if any do
}

func (m *matrix) contains(p grid.Point) bool {
	return p.X >= 0 && p.X < m.width && p.Y >= 0 && p.Y < m.height
}

func (m *matrix) column(x int) []string {
	cells := make([]string, m.height)
	for y, r := range m.cells {
		cells[y] = r[x]
	}
	return cells
}

// matrixAt returns the matrix of zeros and ones that starts at c, if there is one.
func matrixAt(c cursor) *board {
	lines, after := numberLinesAt(c)
	if len(lines) > 0 && strings.Contains(after.text, "#") {
		if drawn, _ := drawingAt(after); drawn != nil && drawn.isMaze {
			return nil // they head that maze
		}
	}
	t := tableAt(after)
	if len(lines) > 0 && (t == nil || t.width <= 2 || len(lines) == 1 && len(lines[0].numbers) == t.width) {
		lines, t = nil, tableAt(c)
	}
	if t == nil {
		return nil
	}
	found := &board{first: c, last: t.last, line: t.first.number, isMaze: true}
	if footer := footerAt(textAfter(t.last)); len(footer) > 0 {
		lines, found.last = append(lines, footer...), footer[len(footer)-1].cursor
	}
	found.build = func(b *builder) (games.Level, *Fault) { return b.buildTable(t, lines) }
	if second := secondWallTable(t, len(lines) > 0); second != nil {
		found.last = second.last
		found.build = func(*builder) (games.Level, *Fault) { return nil, twoWallTables(t, second) }
	}
	return found
}

func (b *builder) buildTable(t *table, lines []numberLine) (games.Level, *Fault) {
	line := t.first.number
	if t.height > len(t.rows) || t.height > grid.MaxSide+1 && t.width != cellListWidth {
		return nil, tooTall(line, t.height)
	}
	m, fault := b.matrixOf(t)
	if fault != nil || !b.budget.spend(m.width*m.height) {
		return nil, fault
	}
	if walls, isList := cellListOf(m); isList {
		return b.buildCellList(walls, line)
	}
	if err := grid.CheckSize(m.width, m.height); err != nil {
		return nil, faultAt(line, "%v", err)
	}
	if fault := b.findMarks(m); fault != nil {
		return nil, fault
	}
	h, fault := b.readHeader(lines, m)
	if fault != nil {
		return nil, fault
	}
	if len(h.places) > 0 && m.start == "" {
		return b.buildBetween(m, h)
	}
	return b.buildMatrix(m)
}

// matrixOf takes off a table the margins and headings that spreadsheets add.
func (b *builder) matrixOf(t *table) (*matrix, *Fault) {
	m := &matrix{}
	margin, widest := maxCells, 0
	for _, r := range t.rows {
		cells := cellsOf(r.text)
		if len(m.cells) == 0 && len(t.rows) > 2 && isHeadingRow(cells) && r.line == t.first.number {
			b.assume("line %d is read as column headings", r.line)
			continue
		}
		margin = min(margin, max(slices.IndexFunc(cells, func(cell string) bool { return cell != "" }), 0))
		if width := len(filled(cells)); width > m.width {
			m.width, widest = width, len(m.cells)
		}
		m.cells, m.lines = append(m.cells, cells), append(m.lines, r.line)
	}
	m.height = len(m.cells)
	if fault := checkRows(t, m, widest, margin); fault != nil {
		return nil, fault
	}
	if m.width > margin+2 && isCounting(m.column(margin)) {
		b.assume("the first column is read as row numbers")
		margin++
	}
	for y := range m.cells {
		m.cells[y] = m.cells[y][margin:m.width]
	}
	m.width -= margin
	if t.emptyLine > 0 {
		b.assume("the empty line %d is ignored, since the outer wall goes on below it", t.emptyLine)
	}
	return m, nil
}

func isHeadingRow(cells []string) bool {
	names := slices.DeleteFunc(slices.Clone(cells), func(cell string) bool { return cell == "" })
	slices.Sort(names)
	different := len(names) > 1 && len(names) == len(slices.Compact(slices.Clone(names)))
	return isCounting(cells) || different && count(names, isBit) == 0 && (len(names) > 2 || !only(names[0], digits))
}

// checkRows refuses rows that do not make a rectangle.
func checkRows(t *table, m *matrix, widest, margin int) *Fault {
	short := slices.IndexFunc(m.cells, func(cells []string) bool { return len(cells) < m.width })
	if short < 0 {
		return checkIndents(t)
	}
	has := func(characters string) bool {
		return slices.ContainsFunc(t.rows, func(r row) bool { return strings.ContainsAny(r.text, characters) })
	}
	if has("0") != has("1") && has(" ") && !has(cellSeparators) {
		return faultAt(m.lines[0], "the maze seems to be drawn with a digit and spaces; draw its walls as #, and %s",
			markThem)
	}
	// Of two widths, the rarer is the mistake.
	odd, usual := short, widest
	if 2*count(m.cells, func(cells []string) bool { return len(cells) < m.width }) > m.height {
		odd, usual = widest, short
	}
	return faultAt(m.lines[odd], "row %d of the matrix has %d cells, but row %d has %d",
		odd+1, len(filled(m.cells[odd]))-margin, usual+1, len(filled(m.cells[usual]))-margin)
}

// checkIndents refuses rows whose leading spaces may stand for cells. The first
// row is left out, since copying often loses its indentation.
func checkIndents(t *table) *Fault {
	indent := func(r row) int { return len(r.text) - len(strings.TrimLeft(r.text, " ")) }
	for y, r := range t.rows[1:] {
		cell := 1
		if isSeparated(r.text) {
			cell = 2
		}
		shift := indent(r) - indent(t.rows[1])
		if max(shift, -shift) >= cell && only(r.text, "01 ") {
			return faultAt(r.line, "row %d of the matrix does not start under row 2; write 0 or 1 in every cell", y+2)
		}
	}
	return nil
}

// findMarks refuses any cell but a bit, or one of two that mark the ends.
func (b *builder) findMarks(m *matrix) *Fault {
	var (
		marks []rune
		fault *Fault
	)
	for y, cells := range m.cells {
		for x, cell := range cells {
			at := grid.Point{X: x, Y: y}
			if cell == "" {
				return faultAt(m.lines[y], "the cell at %s is empty; write 0 or 1 in every cell", at.Place())
			}
			if isBit(cell) || len(marks) > 2 {
				continue
			}
			marks = append(marks, rune(cell[0]))
			if fault == nil || len(cell) > 1 {
				fault = faultAt(m.lines[y], "%q at %s is not 0 or 1; to set the ends, %s", CleanText(cell), at.Place(),
					markThem)
			}
			if len(cell) > 1 {
				return fault
			}
		}
	}
	start, goal, ok := endMarks(marks)
	if len(marks) == 2 && only(string(marks), digits) && marks[0] != marks[1] && m.width > 2 {
		start, goal, ok = slices.Min(marks), slices.Max(marks), true
	}
	if !ok {
		return fault
	}
	m.start, m.goal = string(start), string(goal)
	b.assumeMarks(start, goal)
	return nil
}
