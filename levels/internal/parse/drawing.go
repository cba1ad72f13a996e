package parse

import (
	"regexp"
	"strconv"
	"strings"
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
	wordy   bool                // a row has words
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
		if d := collect(c.next().skipBlanks(), claimed); d.isBoard() && (d.has("G") || d.isMarkedMaze()) {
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
	if isEmptyRow(c.text) {
		return &noDrawing
	}
	if !isRow(c.text) {
		next := c.next()
		rowFollows := isRow(next.text) || isMarkedRow(next.text) || mazeWord.MatchString(next.text)
		if !rowFollows || !isFlawedRow(c.text, next.text) {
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
	d.height++
	if d.height <= 2*grid.MaxSide {
		d.rows = append(d.rows, c)
	}
	d.last = c
	if !isRow(c.text) && !only(c.text, mazeCharacters) && c.text != "" {
		d.flawed = true
		if isWordy(c.text) {
			d.wordy = true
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
		if isEmptyRow(next.text) {
			return next, isRow(next.next().text) && !d.ruledOff(next)
		}
		if isRow(next.text) {
			return next, !d.packedAndComplete()
		}
		mangled := strings.HasPrefix(strings.TrimSpace(next.text), "#") && strings.Count(next.text, "#") > 1
		marked := isMarkedRow(next.text) && !d.has("@$")
		return next, isFlawedRow(next.text, d.last.text) || marked || mangled && isRow(next.next().text)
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
	isNextRow := isRow(after.text) || isMarkedRow(after.text) && !d.has("@$")
	return after, doubleSpaced && isNextRow && !strings.Contains(after.text, "|") && !isRow(after.next().text)
}

// ruledOff reports whether the dashes at c part two boards that each have a
// player, rather than one board from its decoration.
func (d *drawing) ruledOff(c cursor) bool {
	if !d.has("@+pPM") {
		return false
	}
	for c = c.next(); isRow(c.text) && !isEmptyRow(c.text); c = c.next() {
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
	case d.has("|") || d.has("M") && d.has("G") && (!d.flawed || d.height >= 3 && d.has("#")) || d.isMarkedMaze():
		return true
	case d.height == 1:
		_, err := runlength.Measure(d.last.text, maxPacked)
		return d.has("#") && (d.has("@+") && d.has("$*") || d.has(digits) && runlength.PastLimit(err))
	case d.has("@$") || d.has("MGPpb+") && d.has("#.") && !d.flawed:
		return d.has("#*.")
	case d.has(".*") && (d.has("MG") || d.height >= 3 && d.has("#")):
		return true
	default: // an empty room, or a maze with no marks but perhaps a door
		closed := func(c cursor) bool {
			text := strings.TrimSpace(c.text)
			return only(text, "#") ||
				isWalled(text) && len(strings.Fields(text)) == 2 && 2*strings.Count(text, "#") > len(text)
		}
		return d.height >= 3 && !d.flawed && closed(d.rows[0]) && closed(d.last)
	}
}

// isMarkedMaze reports whether the drawing is a maze with letters other than M and G.
func (d *drawing) isMarkedMaze() bool {
	if !d.flawed || d.wordy || d.height < 2 || !d.has("#.") {
		return false
	}
	marks := marksIn(d.plainRows(), mazePlain)
	_, _, isPair := endMarks(marks)
	// With fewer rows, it is more likely a banner.
	return isPair || d.height >= 4 && count(marks, unicode.IsLetter) == len(marks)
}

func (d *drawing) plainRows() []row {
	rows := make([]row, len(d.rows))
	for i, c := range d.rows {
		rows[i] = row{c.number, c.text}
	}
	return rows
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
	rows := d.plainRows()
	build := func(b *builder) (games.Level, *Fault) {
		if d.height > len(rows) {
			return nil, tooTall(rows[0].line, d.height)
		}
		return b.buildRows(rows, d.claimed)
	}
	return &board{first: first, last: d.last, line: rows[0].line, isMaze: notationOf(rows) == mazeText, build: build}
}
