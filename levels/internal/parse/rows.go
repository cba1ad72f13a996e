package parse

import (
	"cmp"
	"regexp"
	"strings"
	"unicode"

	"ssh-arcade/levels/internal/runlength"
)

var (
	packedEmptyRows = regexp.MustCompile(`^\s*(\d*[-_]|\|)+$`)
	markedRow       = regexp.MustCompile(`^[#. oC]*[A-Za-z]([#. oC]+[A-Za-z])?[#. oC]*$`)
	// mazeWord matches the titles that a maze's characters can spell, such as "C" and "Go".
	mazeWord = regexp.MustCompile(`^ *(o|C\.?|([CMG]o+[. ]*)+)$`)
)

// isEmptyRow reports whether a line is nothing but floor, plain or packed.
func isEmptyRow(text string) bool {
	return only(text, "-_ \t") || only(text, "-_ \t|"+digits) && packedEmptyRows.MatchString(text)
}

// isMarkedRow reports whether a line is a row of a maze with one or two letters in it.
func isMarkedRow(text string) bool {
	return (strings.ContainsAny(text, "#.") || strings.Contains(text, "   ")) && markedRow.MatchString(text)
}

// isRow reports whether a line is nothing but tiles, plain or packed.
func isRow(text string) bool {
	if only(text, tileCharacters) || isEmptyRow(text) {
		return text != ""
	}
	if only(text, mazeCharacters) {
		return !mazeWord.MatchString(text)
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
	if len(text) == len(neighbor) && (isMarkedRow(text) || only(text+neighbor, mazeCharacters)) {
		return true
	}
	length, foreign := 0, 0
	for _, r := range text {
		length++
		if !strings.ContainsRune(tileCharacters, r) {
			foreign++
		}
	}
	return foreign == 1 && length == len(neighbor) && text[0] != ';' &&
		strings.Count(text, "#")+strings.Count(text, ".") >= 2
}

// isWalled reports whether a line begins and ends as a row of XSB does.
func isWalled(text string) bool {
	text = strings.TrimSpace(text)
	return len(text) >= 3 && only(text[:1]+text[len(text)-1:], "#*")
}

// isWordy reports whether a line has words, and no box to make it a row. One letter over and over is no word.
func isWordy(text string) bool {
	const shortestWord = 3
	if only(text, mazeCharacters) {
		return false
	}
	letters, first, varied := 0, rune(0), false
	for _, r := range text {
		if unicode.IsLetter(r) && !strings.ContainsRune(tileCharacters, r) {
			letters, first = letters+1, cmp.Or(first, r)
			varied = varied || r != first
		}
	}
	return letters >= shortestWord && varied && !strings.Contains(text, "$")
}
