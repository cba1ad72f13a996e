package parse

import (
	"regexp"
	"strconv"
	"strings"
	"time"
	"unicode"
	"unicode/utf8"

	"ssh-arcade/games"
	"ssh-arcade/games/grid"
	"ssh-arcade/levels/internal/runlength"
)

// tileCharacters are those of XSB, the letter notation and maze text together.
const tileCharacters = "#. \t-_$*@+bBpPGM"

// row is a line of a drawing, or an L element of an SLC file.
type row struct {
	line int
	text string
}

// drawing is a board drawn a character to a square, while it is collected.
type drawing struct {
	rows    []cursor // no more than it takes to tell that there are too many
	height  int
	last    cursor
	seen    [utf8.RuneSelf]bool // the characters of the rows
	flawed  bool                // a row has a character that is no tile
	claimed size                // what the size line says, if there is one
}

type size struct{ height, width int }

var sizePattern = regexp.MustCompile(`^\s*(\d{1,9})\s+(\d{1,9})$`)

func sizeOf(text string) (size, bool) {
	if len(text) > 40 || !only(text, digits+" \t") {
		return size{}, false
	}
	match := sizePattern.FindStringSubmatch(text)
	if match == nil {
		return size{}, false
	}
	height, _ := strconv.Atoi(match[1])
	width, _ := strconv.Atoi(match[2])
	return size{height, width}, true
}

// drawingAt is boardAt for XSB, the letter notation and maze text.
func drawingAt(c cursor) (*board, cursor) {
	if claimed, ok := sizeOf(c.text); ok {
		// Before XSB, two numbers are a title.
		if d := collect(c.next().skipBlanks(), claimed); d.isBoard() && d.has("G") {
			return d.board(c), c
		}
		return nil, c
	}
	d := collect(c, size{})
	if d.height == 0 {
		return nil, c
	}
	if !d.isBoard() {
		return nil, d.last.next()
	}
	if d.has("@$") {
		if start := d.dropStrayEdges(); start.number > c.number {
			return nil, start
		}
	}
	return d.board(c), c
}

func collect(c cursor, claimed size) *drawing {
	if only(c.text, "-_ \t") {
		return &noDrawing
	}
	if !isRow(c.text) {
		if next := c.next(); !isRow(next.text) || !isFlawedRow(c.text, next.text) {
			return &noDrawing
		}
	}
	d := &drawing{claimed: claimed}
	for ok := true; ok; c, ok = d.following() {
		d.add(c)
	}
	return d
}

// noDrawing spares each line of prose an allocation. It is never written to.
var noDrawing drawing

func (d *drawing) add(c cursor) {
	if d.height++; d.height <= 2*grid.MaxSide {
		d.rows = append(d.rows, c)
	}
	d.last = c
	if c.text != "" && !isRow(c.text) {
		if d.flawed = true; isWordy(c.text) {
			return // the letters in a banner are no pieces
		}
	}
	for _, r := range c.text {
		if r < utf8.RuneSelf {
			d.seen[r] = true
		}
	}
}

func (d *drawing) has(characters string) bool {
	return strings.ContainsFunc(characters, func(r rune) bool { return d.seen[r] })
}

// following returns the next row of the drawing, if there is one.
func (d *drawing) following() (cursor, bool) {
	next := d.last.next()
	if !next.blank() {
		// A row of dashes is an empty row only with more of the board below it.
		if only(next.text, "-_ \t") {
			return next, isRow(next.next().text) && !d.ruledOff(next)
		}
		if isRow(next.text) {
			return next, !d.packedAndComplete()
		}
		mangled := strings.HasPrefix(strings.TrimSpace(next.text), "#") && strings.Count(next.text, "#") > 1
		return next, isFlawedRow(next.text, d.last.text) || mangled && isRow(next.next().text)
	}
	if d.height < d.claimed.height {
		next = next.skipBlanks()
		return next, isRow(next.text)
	}
	after := next.next()
	// A maze that is drawn with spaces can have a row of nothing else.
	if next.end-next.start == d.last.end-d.last.start && d.has("M") != d.has("G") && !d.has("PB@$") {
		return next, isRow(after.text)
	}
	doubleSpaced := d.last.number-d.rows[0].number == 2*(d.height-1) && d.claimed.height == 0 &&
		!d.has("|") && (d.height > 1 || !d.has("MG"))
	return after, doubleSpaced && isRow(after.text) && !strings.Contains(after.text, "|") && !isRow(after.next().text)
}

// ruledOff reports whether the dashes at c part two boards that each have a
// player, rather than one board from its decoration.
func (d *drawing) ruledOff(c cursor) bool {
	if !d.has("@+pPM") {
		return false
	}
	for c = c.next(); isRow(c.text) && !only(c.text, "-_ \t"); c = c.next() {
		if strings.ContainsAny(c.text, "@+pPM") {
			return true
		}
	}
	return false
}

// packedAndComplete reports whether the drawing is a whole level on one line,
// with the next level on the line below.
func (d *drawing) packedAndComplete() bool {
	whole := func(text string) bool { return strings.Count(text, "|") >= 2 && strings.ContainsAny(text, "@+pP") }
	return d.height == 1 && whole(d.last.text) && whole(d.last.next().text)
}

// isBoard tells a level, even a bad one, from a rule, a banner or a short word.
func (d *drawing) isBoard() bool {
	switch {
	case d.height == 0:
		return false
	case d.has("|") || d.has("M") && d.has("G") && !d.flawed:
		return true
	case d.height == 1:
		_, err := runlength.Measure(d.last.text, maxPacked)
		return d.has("#") && (d.has("@+") && d.has("$*") || d.has(digits) && runlength.PastLimit(err))
	case d.has("@$") || d.has("MGPpb+") && d.has("#.") && !d.flawed:
		return d.has("#*.")
	case d.has(".*") && (d.has("MG") || d.height >= 3 && d.has("#")):
		return true
	default: // an empty room
		solid := func(c cursor) bool { return only(strings.TrimSpace(c.text), "#") }
		return d.height >= 3 && !d.flawed && solid(d.rows[0]) && solid(d.last)
	}
}

// dropStrayEdges takes off an XSB board the lines above and below that only
// happen to be made of its characters, such as the title "B". It returns the
// first row that is left.
func (d *drawing) dropStrayEdges() cursor {
	stray := func(c cursor) bool {
		return !strings.ContainsAny(c.text, "#*@$") && (!strings.Contains(c.text, "B") || len(strings.TrimSpace(c.text)) == 1)
	}
	for d.height == len(d.rows) && d.height > 1 && stray(d.last) {
		d.height--
		d.rows, d.last = d.rows[:d.height], d.rows[d.height-1]
	}
	for _, c := range d.rows {
		if !stray(c) {
			return c
		}
	}
	return d.last.next()
}

func (d *drawing) board(first cursor) *board {
	rows := make([]row, len(d.rows))
	for i, c := range d.rows {
		rows[i] = row{c.number, c.text}
	}
	build := func(limit time.Duration, b *budget) (games.Level, *Fault) {
		if d.height > len(rows) {
			return nil, tooTall(rows[0].line, d.height)
		}
		return buildRows(rows, d.claimed, limit, b)
	}
	return &board{first: first, last: d.last, line: rows[0].line, isMaze: notationOf(rows) == mazeText, build: build}
}

// isRow reports whether a line is nothing but tiles, plain or packed.
func isRow(text string) bool {
	if only(text, tileCharacters) {
		return text != ""
	}
	if !only(text, tileCharacters+packing+"|") || !strings.ContainsAny(text, "#*") {
		return false
	}
	// "#50 (3)" and "#2 b" are titles.
	_, err := runlength.Measure(text, maxPacked)
	wellFormed := err == nil || runlength.PastLimit(err)
	return strings.Contains(text, "|") || wellFormed && !only(text[len(text)-1:], "bpPGM@+$.")
}

// isFlawedRow reports whether a line next to a row is a row with a mistake in
// it. Taking it for prose would cut its board in two.
func isFlawedRow(text, neighbor string) bool {
	if isWalled(text) {
		return !isWordy(text)
	}
	length, foreign := 0, 0
	for _, r := range text {
		if length++; !strings.ContainsRune(tileCharacters, r) {
			foreign++
		}
	}
	return foreign == 1 && length == len(neighbor) && text[0] != ';' && strings.Count(text, "#")+strings.Count(text, ".") >= 2
}

// isWalled reports whether a line begins and ends as a row of XSB does.
func isWalled(text string) bool {
	text = strings.TrimSpace(text)
	return len(text) >= 3 && only(text[:1]+text[len(text)-1:], "#*")
}

// isWordy reports whether a line has words, and no box to make it a row.
func isWordy(text string) bool {
	const shortestWord = 3
	letters := 0
	for _, r := range text {
		if unicode.IsLetter(r) && !strings.ContainsRune(tileCharacters, r) {
			letters++
		}
	}
	return letters >= shortestWord && !strings.Contains(text, "$")
}
