package parse

import (
	"strings"
	"unicode/utf8"
)

// maxTableRows has room for the cell list of the largest contest maze.
const maxTableRows = 32 * 32

// table is a run of rows that are mostly zeros and ones.
type table struct {
	rows          []row // no more than maxTableRows
	width, height int   // the width is that of the first row
	first, last   cursor
	emptyLine     int // one that is passed over within an outer wall
}

// tableAt returns the table that starts at c, if there is one.
func tableAt(c cursor) *table {
	first := firstRowOn(c)
	if !isBitRow(first) {
		// Column headings, or a row with mistakes.
		second := firstRowOn(c.next())
		if !isBitRow(second) || !linesUp(first, widthOf(second)) {
			return nil
		}
	}
	t := &table{width: widthOf(first), first: c}
	for next, more := c, true; more; next, more = t.following() {
		for _, text := range rowsOn(next.text) {
			t.height++
			if t.height <= maxTableRows {
				t.rows = append(t.rows, row{next.number, text + trailingTabs(next)})
			}
		}
		t.last = next
	}
	if t.height < 2 {
		return nil
	}
	return t
}

func firstRowOn(c cursor) string {
	if !strings.ContainsAny(c.text, "[{(") {
		return narrow(c.text) + trailingTabs(c)
	}
	return rowsOn(c.text)[0]
}

func widthOf(text string) int { return len(filled(cellsOf(text))) }

// trailingTabs returns the empty cells that the cursor has taken for trailing space.
func trailingTabs(c cursor) string {
	line := c.source[c.start:c.end]
	return line[len(strings.TrimRight(line, "\t")):]
}

// linesUp reports whether a line that is no row of bits still has a table's columns.
func linesUp(text string, width int) bool {
	cells := filled(cellsOf(text))
	switch {
	case len(cells) != width || strings.Contains(text, ":") || strings.HasPrefix(text, "; "):
		return false
	case only(text, digits+cellWrapping+cellSeparators):
		return true
	case strings.ContainsAny(strings.Trim(text, cellWrapping+cellSeparators), cellSeparators):
		return true
	default:
		isWord := func(cell string) bool { return utf8.RuneCountInString(cell) > 1 }
		bits := count(cells, isBit)
		return count(cells, isWord) == 0 && (isSeparated(text) || bits > 0 && width-bits == 2)
	}
}

func isEmptyLine(c cursor) bool { return !c.done() && only(c.text, cellWrapping+cellSeparators) }

// textAfter returns the next line that is more than empty cells or an end of an array.
func textAfter(c cursor) cursor {
	c = c.next()
	for isEmptyLine(c) || isArrayOpening(c.text) {
		c = c.next()
	}
	return c
}

// following returns the next line of the table, if there is one.
func (t *table) following() (cursor, bool) {
	next := t.last.next()
	if !isEmptyLine(next) {
		text := firstRowOn(next)
		if t.width > 2 && (widthOf(text) != t.width || numberLabel.MatchString(text)) && len(footerAt(next)) > 0 {
			return next, false
		}
		isScrap := only(text, "01 ") && text != "" && numbersOn(next) == nil
		return next, !next.done() && (isBitRow(text) || linesUp(text, t.width) || isScrap)
	}
	empty, next := next, next.next()
	text := firstRowOn(next)
	if t.width <= 2 || !isBitRow(text) || widthOf(text) != t.width {
		return next, false
	}
	// An empty line parts two tables, unless either would be a single row.
	doubleSpaced := t.last.number-t.first.number == 2*(t.height-1)
	if doubleSpaced || !isBitRow(firstRowOn(next.next())) {
		return next, true
	}
	if t.goesOnTo(text) {
		t.emptyLine = empty.number
		return next, true
	}
	return next, false
}

// goesOnTo reports whether the table's outer wall runs on, unclosed, to a row.
func (t *table) goesOnTo(text string) bool {
	const narrowest = 5
	top, last, next := filled(cellsOf(t.rows[0].text)), filled(cellsOf(firstRowOn(t.last))), filled(cellsOf(text))
	if t.width < narrowest || len(last) != t.width {
		return false
	}
	wall := top[0]
	walled := func(cells []string) bool { return cells[0] == wall && cells[t.width-1] == wall }
	solid := func(cells []string) bool { return count(cells, func(cell string) bool { return cell != wall }) <= 1 }
	return walled(top) && solid(top) && walled(last) && walled(next) && (!solid(last) || !solid(next))
}
