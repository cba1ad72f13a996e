package levels

import (
	"slices"
	"strconv"
	"strings"
	"unicode"
)

// TutorialPack is the pack that a newcomer begins with.
const TutorialPack = "tutorial"

// numberWords are those that say no more than the number that follows them.
var numberWords = []string{"", "level", "no", "nr", "number", "levelno", "puzzle", "screen"}

// OwnTitle returns the title, or nothing if it only repeats the level's name: "12", "Level 12" and
// "Microban #012" are no titles for microban/12.
func (i Info) OwnTitle() string {
	title := strings.TrimRight(i.Title, ".:)]' ")
	before := strings.TrimRight(title, decimal)
	number, err := strconv.Atoi(title[len(before):])
	if err != nil || number != i.ID.Number {
		return i.Title
	}
	word := bare(before)
	if slices.Contains(numberWords, word) || word == bare(i.ID.Pack) {
		return ""
	}
	return i.Title
}

// bare leaves only the letters and digits of a text, in lower case.
func bare(text string) string {
	return strings.Map(func(r rune) rune {
		if unicode.IsLetter(r) || unicode.IsDigit(r) {
			return unicode.ToLower(r)
		}
		return -1
	}, text)
}
