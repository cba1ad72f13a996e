package parse

import (
	"errors"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"ssh-arcade/games"
	"ssh-arcade/games/grid"
	"ssh-arcade/games/sokoban"
	"ssh-arcade/levels/internal/runlength"
)

// notation says what the characters of a drawing mean.
type notation struct {
	name  string
	tiles [utf8.RuneSelf]grid.Tile
}

const (
	// mazePlain is what a drawn maze has besides its two marks.
	mazePlain      = "#. oC"
	mazeCharacters = mazePlain + "MG"
)

var (
	xsb = &notation{"XSB", [utf8.RuneSelf]grid.Tile{
		'#': grid.Wall, ' ': grid.Floor, '-': grid.Floor, '_': grid.Floor, '.': grid.Goal,
		'$': grid.Box, 'b': grid.Box, '*': grid.BoxOnGoal, 'B': grid.BoxOnGoal,
		'@': grid.Player, 'p': grid.Player, '+': grid.PlayerOnGoal, 'P': grid.PlayerOnGoal,
	}}
	letters = &notation{"the letter notation (# . G B P)", [utf8.RuneSelf]grid.Tile{
		'#': grid.Wall, '.': grid.Floor, ' ': grid.Floor, 'G': grid.Goal, 'B': grid.Box, 'P': grid.Player,
	}}
	mazeText = &notation{"a maze (# . M G o C)", [utf8.RuneSelf]grid.Tile{
		'#': grid.Wall, '.': grid.Floor, ' ': grid.Floor, 'M': grid.Mouse, 'G': grid.Granary,
		'o': grid.Cheese, 'C': grid.Cat,
	}}
)

func notationOf(rows []row) *notation {
	has := func(marks string) bool {
		return slices.ContainsFunc(rows, func(r row) bool { return strings.ContainsAny(r.text, marks) })
	}
	_, _, hasEnds := endMarks(marksIn(rows, mazePlain))
	switch {
	// With neither a player nor a box, what is missing is more likely a mouse.
	case hasEnds, has("M"), has("SG") && !has("PB@$"), !has("@+pP$*bB"):
		return mazeText
	// Read as XSB, a board that lacks its G would have a goal on every floor.
	case has("G"), has("P") && has(".") && !has("$b*@p+"):
		return letters
	default:
		return xsb
	}
}

// buildRows makes a level of one or more rows. It returns nothing at all when
// the file's budget runs out.
func (b *builder) buildRows(rows []row, claimed size) (games.Level, *Fault) {
	line := rows[0].line
	rows, fault := unpack(dedent(rows), b.budget)
	if fault != nil || len(rows) == 0 {
		return nil, fault
	}
	drawn := size{height: len(rows)}
	for _, r := range rows {
		drawn.width = max(drawn.width, utf8.RuneCountInString(r.text))
	}
	if err := grid.CheckSize(drawn.width, drawn.height); err != nil {
		return nil, faultAt(line, "%v", err)
	}
	if !claimed.fits(drawn) {
		return nil, faultAt(line, "the size line says %d rows of %d, but the board has %d rows of %d",
			claimed.height, claimed.width, drawn.height, drawn.width)
	}
	if !b.budget.spend(drawn.width * drawn.height) {
		return nil, nil
	}
	n := notationOf(rows)
	if n == mazeText {
		return b.buildDrawnMaze(rows, drawn)
	}
	tiles, fault := n.read(rows, drawn)
	if fault != nil {
		return nil, fault
	}
	level, err := sokoban.New(tiles)
	if err != nil {
		return nil, faultAt(line, "%v", err)
	}
	return level, nil
}

func (n *notation) read(rows []row, drawn size) (*grid.Grid, *Fault) {
	// Short rows end in floor, since editors strip trailing spaces.
	tiles := grid.New(drawn.width, drawn.height, grid.Floor)
	for y, r := range rows {
		for x, c := range r.text {
			p := grid.Point{X: x, Y: y}
			switch {
			case c == '\t':
				return nil, faultAt(r.line, "row %d has a tab, whose width is unknown; use spaces", y+1)
			case c < utf8.RuneSelf && n.tiles[c] != grid.Void:
				tiles.Set(p, n.tiles[c])
			case n.name == mazeText.name && unicode.IsLetter(c):
				return nil, faultAt(r.line, "%q at %s is not a tile of %s; %s", c, p.Place(), n.name, markThem)
			default:
				return nil, faultAt(r.line, "%q at %s is not a tile of %s", c, p.Place(), n.name)
			}
		}
	}
	return tiles, nil
}

// fits reports whether a board agrees with its size line, either way round.
func (claimed size) fits(drawn size) bool {
	return claimed == size{} || claimed == size{drawn.width, drawn.height} ||
		claimed.height == drawn.height && claimed.width >= drawn.width
}

func tooTall(line, height int) *Fault {
	return faultAt(line, "the board has %d rows; the limit is %dx%d", height, grid.MaxSide, grid.MaxSide)
}

// dedent takes off the indentation that all rows share.
func dedent(rows []row) []row {
	margin, found := "", false
	for _, r := range rows {
		if r.text == "" {
			continue
		}
		if !found {
			margin, found = r.text[:len(r.text)-len(strings.TrimLeft(r.text, " \t"))], true
		}
		shared := 0
		for shared < min(len(margin), len(r.text)) && margin[shared] == r.text[shared] {
			shared++
		}
		margin = margin[:shared]
	}
	flush := make([]row, len(rows))
	for i, r := range rows {
		flush[i] = row{r.line, strings.TrimPrefix(r.text, margin)}
	}
	return flush
}

// unpack expands run-length rows, each of which can hold many.
func unpack(rows []row, b *budget) ([]row, *Fault) {
	var plain []row
	room := maxPacked
	for _, r := range rows {
		if !strings.ContainsAny(r.text, packing+"|") {
			plain = append(plain, r)
			continue
		}
		text, err := runlength.Expand(r.text, room)
		if errors.Is(err, runlength.ErrTooLong) {
			return nil, faultAt(r.line, "the board unpacks to more than the limit of %dx%d", grid.MaxSide, grid.MaxSide)
		}
		if err != nil {
			return nil, faultAt(r.line, "in the run-length row, %v", err)
		}
		room -= len(text)
		if !b.spend(len(text)) {
			return nil, nil
		}
		for part := range strings.SplitSeq(strings.TrimSuffix(text, "|"), "|") {
			plain = append(plain, row{r.line, strings.TrimRight(part, " ")})
		}
	}
	return plain, nil
}
