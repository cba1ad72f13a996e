package parse

import (
	"regexp"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"

	textwidth "golang.org/x/text/width"

	"ssh-arcade/games/grid"
)

const (
	cellSeparators = ",;\t"
	brackets       = "[]{}()"
	// cellWrapping is what spreadsheets and array literals put round cells and rows.
	cellWrapping = " \"'" + brackets
	// maxCells is enough to tell that a row is too wide, even with its number before it.
	maxCells = grid.MaxSide + 3
)

var (
	innermostList = regexp.MustCompile(`[\[{(][^\[\]{}()]*\d[^\[\]{}()]*[\]})]`)
	listOfLists   = regexp.MustCompile(`[\[{(]\s*[\[{(]`)
)

// rowsOn returns the rows that a line may hold. An array literal can have several.
func rowsOn(text string) []string {
	text = narrow(text)
	opening := strings.IndexAny(text, "[{(")
	if opening < 0 {
		return []string{text}
	}
	named := strings.ContainsFunc(text[:opening], unicode.IsLetter)
	if _, value, assigned := strings.Cut(text, "="); named && assigned {
		text = value
	}
	lists := innermostList.FindAllString(text, grid.MaxSide+1)
	switch {
	case len(lists) == 0:
		return []string{text}
	case named && !listOfLists.MatchString(text): // "start = (0, 0)" is no row
		return []string{""}
	default:
		return lists
	}
}

// narrow undoes the full-width digits and commas of East Asian input methods.
func narrow(text string) string {
	if utf8.RuneCountInString(text) == len(text) {
		return text
	}
	return textwidth.Fold.String(text)
}

// cellsOf splits a row. Empty cells are kept, even at its end.
func cellsOf(text string) []string {
	core := strings.Trim(text, cellWrapping+cellSeparators)
	var cells []string
	switch inner, outer := strings.IndexAny(core, cellSeparators), strings.IndexAny(text, cellSeparators); {
	case inner >= 0:
		cells = strings.SplitN(text, core[inner:inner+1], maxCells)
	case outer >= 0 && len(plainNumber(core)) == 1:
		cells = strings.SplitN(text, text[outer:outer+1], maxCells)
	case strings.Contains(core, " "):
		for cell := range strings.FieldsSeq(core) {
			if len(cells) < maxCells {
				cells = append(cells, cell)
			}
		}
	default:
		cells = strings.SplitN(core, "", maxCells)
	}
	for i, cell := range cells {
		cells[i] = plainNumber(strings.Trim(cell, cellWrapping+cellSeparators))
	}
	return cells
}

// filled returns cells without the empty ones at the end.
func filled(cells []string) []string {
	for len(cells) > 0 && cells[len(cells)-1] == "" {
		cells = cells[:len(cells)-1]
	}
	return cells
}

// plainNumber shortens what numeric tools write, such as 1. and 1.000e+00.
func plainNumber(cell string) string {
	if len(cell) < 2 || !only(cell[:1], digits) || !only(cell[1:2], ".eE") {
		return cell
	}
	value, err := strconv.ParseFloat(cell, 64)
	if err == nil && value < 10 && value == float64(int(value)) {
		return strconv.Itoa(int(value))
	}
	return cell
}

func isBit(cell string) bool { return cell == "0" || cell == "1" }

func count[T any](items []T, matches func(T) bool) int {
	n := 0
	for _, item := range items {
		if matches(item) {
			n++
		}
	}
	return n
}

// isBitRow reports whether a row is mostly zeros and ones. Its other cells are
// marks, or mistakes to report.
func isBitRow(text string) bool {
	if !strings.ContainsAny(text, "01") {
		return false
	}
	if trimmed := strings.TrimSpace(text); len(trimmed) >= 5 && (only(trimmed, "0 ") || only(trimmed, "1 ")) {
		return true
	}
	cells := cellsOf(text)
	used := count(cells, func(cell string) bool { return cell != "" })
	// "; 10" is a title, and "10" a number.
	isComment := text[0] == ';' && (strings.Count(text, ";") == 1 || used == 1 && text[len(text)-1] != ';')
	wideEnough := len(cells) > 2 || used == 2 && isSeparated(text)
	return wideEnough && !isComment && 2*count(cells, isBit) > used && !isCounting(cells)
}

func isSeparated(text string) bool {
	return strings.ContainsAny(strings.Trim(text, cellWrapping+cellSeparators), " "+cellSeparators)
}

// isCounting recognizes the 0,1,2 or 1,2,3 with which data tools number columns and rows.
func isCounting(cells []string) bool {
	cells = filled(cells)
	for len(cells) > 0 && cells[0] == "" {
		cells = cells[1:]
	}
	if len(cells) < 3 || !isBit(cells[0]) {
		return false
	}
	for i, cell := range cells {
		if cell != strconv.Itoa(i+int(cells[0][0]-'0')) {
			return false
		}
	}
	return true
}
