package parse

import (
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"ssh-arcade/games/grid"
)

// Programming exercises put lines of numbers round a matrix: its size, and
// where its start and its goal are.

// numberLine is a line of a few small numbers that is no row of a matrix.
type numberLine struct {
	cursor
	numbers []int
}

// numberLabel matches the word with which such a line may begin.
// It captures a word for the start, and one for the goal.
var numberLabel = regexp.MustCompile(
	`(?i)^\s*(?:size|rows|cols|columns|width|height|(start|entry|entrance)|(end|exit|goal|finish|target))\s*[:=]?`)

func numbersOn(c cursor) []int {
	const longest, most = 40, 6
	if len(c.text) > longest || !strings.ContainsAny(c.text, digits) || strings.HasPrefix(c.text, ";") {
		return nil
	}
	label := len(numberLabel.FindString(c.text))
	if !only(c.text[label:], digits+" x×()"+cellSeparators) {
		return nil
	}
	var numbers []int
	for _, word := range strings.FieldsFunc(c.text, func(r rune) bool { return r < '0' || r > '9' }) {
		n, err := strconv.Atoi(word)
		if err != nil || n > grid.MaxSide || strconv.Itoa(n) != word {
			return nil
		}
		numbers = append(numbers, n)
	}
	if label > 0 {
		return numbers
	}
	text := firstRowOn(c)
	switch {
	case len(numbers) == 0, len(numbers) > most, len(numbers) > 2 && (isBitRow(text) || isCounting(cellsOf(text))):
		return nil
	case len(numbers) <= 2 && isBitRow(text) && len(cellsOf(text)) > 2:
		// "100" is a size only above rows of another width, and "1,1,," never.
		next := c.next().skipBlanks()
		if len(numbers) == 2 || numbers[0] < 100 || widthOf(firstRowOn(next)) != numbers[0] {
			return nil
		}
	}
	return numbers
}

// numberLinesAt returns the lines of numbers from c on, and the first line of text after them.
func numberLinesAt(c cursor) ([]numberLine, cursor) {
	const most = 7
	var lines []numberLine
	for len(lines) < most {
		numbers := numbersOn(c)
		if numbers == nil {
			break
		}
		lines, c = append(lines, numberLine{c, numbers}), textAfter(c)
	}
	return lines, c
}

// footerAt returns the lines at c that give two places, unless they head another matrix.
func footerAt(c cursor) []numberLine {
	lines, after := numberLinesAt(c)
	if len(numbersIn(lines)) != 4 || len(lines) > 2 || isBitRow(firstRowOn(after)) {
		return nil
	}
	return lines
}

func numbersIn(lines []numberLine) []int {
	var numbers []int
	for _, line := range lines {
		numbers = append(numbers, line.numbers...)
	}
	return numbers
}

func nameLines(lines []numberLine) string {
	if len(lines) == 1 {
		return fmt.Sprintf("line %d", lines[0].number)
	}
	return fmt.Sprintf("lines %d to %d", lines[0].number, lines[len(lines)-1].number)
}

// header is what the lines of numbers say.
type header struct {
	lines  []numberLine
	size   []int
	places []int // two pairs, or none
}

// headerOf reads lines as a size, two places, or both.
func headerOf(lines []numberLine, m *matrix) (header, bool) {
	h := header{lines: lines}
	var start, goal []int
	for _, line := range lines {
		switch label := numberLabel.FindStringSubmatch(line.text); {
		case label != nil && label[1] != "":
			start = append(start, line.numbers...)
		case label != nil && label[2] != "":
			goal = append(goal, line.numbers...)
		default:
			h.size = append(h.size, line.numbers...)
		}
	}
	if start != nil || goal != nil || len(h.size) >= 4 {
		// A place with no label is among the last numbers, the goal after the start.
		for _, place := range []*[]int{&goal, &start} {
			if last := len(h.size) - 2; *place == nil && last >= 0 {
				h.size, *place = h.size[:last], h.size[last:]
			}
		}
		if len(start) != 2 || len(goal) != 2 {
			return h, false
		}
		h.places = slices.Concat(start, goal)
	}
	sizes := [][]int{{}, {m.height, m.width}, {m.width, m.height}}
	if m.width == m.height {
		sizes = append(sizes, []int{m.width})
	}
	return h, slices.ContainsFunc(sizes, func(size []int) bool { return slices.Equal(size, h.size) })
}

// readHeader says what the lines of numbers are taken for, or refuses them.
func (b *builder) readHeader(lines []numberLine, m *matrix) (header, *Fault) {
	h, ok := headerOf(lines, m)
	if !ok && len(lines[0].numbers) == 1 {
		h, ok = headerOf(lines[1:], m)
		b.assume("the %d on line %d is ignored, since it is not the matrix's size", lines[0].numbers[0],
			lines[0].number)
		b.title = strings.TrimSpace(lines[0].text)
	}
	if !ok {
		return h, faultAt(lines[0].number, "the header on %s is not a row of the matrix, its size (%d rows of %d), "+
			"or that and a start and a goal; correct or remove it", nameLines(lines), m.height, m.width)
	}
	if len(h.size) > 0 {
		b.assume("the header on line %d is read as the matrix's size", h.lines[0].number)
	}
	return h, nil
}

// ends is one way to read the two places of a header.
type ends struct {
	start, goal grid.Point
	how         string
}

// readings returns the different ways to read the places that fit in a matrix.
func (h header) readings(m *matrix) []ends {
	// A size gives the order away, unless the matrix is square.
	rowFirst := len(h.size) < 2 || h.size[0] == m.height
	columnFirst := len(h.size) < 2 || h.size[0] == m.width
	var all []ends
	add := func(e ends) {
		known := slices.ContainsFunc(all, func(o ends) bool { return o.start == e.start && o.goal == e.goal })
		if !known && e.start != e.goal && m.contains(e.start) && m.contains(e.goal) {
			all = append(all, e)
		}
	}
	for base := range 2 {
		at := func(x, y int) grid.Point { return grid.Point{X: h.places[x] - base, Y: h.places[y] - base} }
		if rowFirst {
			add(ends{at(1, 0), at(3, 2), fmt.Sprintf("row and column, from %d", base)})
		}
		if columnFirst {
			add(ends{at(0, 1), at(2, 3), fmt.Sprintf("column and row, from %d", base)})
		}
	}
	return all
}
