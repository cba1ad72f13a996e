package parse

import (
	"regexp"
	"strings"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/unicode/norm"
)

const (
	maxTextLength = 100 // characters
	maxMarks      = 3   // on one letter; more spill into the lines around it
)

// escapes matches a terminal's control sequences and its commands, such as
// those for color and for the window's title.
var escapes = regexp.MustCompile(`\x1b\[[0-?]*[ -/]*[@-~]|\x1b\][^\a\x1b]*(?:\a|\x1b\\)`)

func withoutEscapes(s string) string {
	if !strings.Contains(s, "\x1b") {
		return s
	}
	return escapes.ReplaceAllString(s, "")
}

// CleanText returns s as one short line of visible text.
func CleanText(s string) string {
	var kept []rune
	marks := 0
	for _, r := range withoutEscapes(s) {
		if len(kept) > maxTextLength {
			break
		}
		afterSpace := len(kept) == 0 || kept[len(kept)-1] == ' '
		switch {
		case unicode.IsSpace(r):
			if !afterSpace {
				kept = append(kept, ' ')
			}
		case invisible(r):
		case unicode.In(r, unicode.Mn, unicode.Me):
			marks++
			if marks <= maxMarks && !afterSpace {
				kept = append(kept, r)
			}
		default:
			kept, marks = append(kept, r), 0
		}
	}
	if len(kept) > maxTextLength {
		kept = append(kept[:maxTextLength-1], '…')
	}
	text := strings.TrimRight(string(kept), " ")
	// Composing gives each accented letter one spelling. A few rare letters
	// grow instead, and are left alone.
	if composed := norm.NFC.String(text); utf8.RuneCountInString(composed) < utf8.RuneCountInString(text) {
		return CleanText(composed)
	}
	return text
}

func invisible(r rune) bool {
	return r == utf8.RuneError || !unicode.IsGraphic(r) ||
		r >= utf8.RuneSelf && unicode.In(r, unicode.Variation_Selector, unicode.Other_Default_Ignorable_Code_Point)
}
