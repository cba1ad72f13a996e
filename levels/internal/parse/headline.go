package parse

import (
	"regexp"
	"slices"
	"strings"
	"unicode"
)

var (
	// levelLabel matches the likes of "12" and "Level 12", and captures the number.
	levelLabel = regexp.MustCompile(
		`(?i)^(?:level|puzzle|maze|stage|screen|map|no\.?|niveau|nivel|第)?[ #]*0*(\d{1,3})\s*关?$`)
	quoted = regexp.MustCompile(`^(?:'(.+)'|"(.+)")$`)
)

// headline is the line that titles the next board.
type headline struct {
	text string
	// index is that of its note, and start that of the first note that is about
	// the next board. Without a headline, both are the number of notes.
	index, start int
}

// headline follows the SOK format: a title is the last line before a board, if
// it follows a blank line or is the only one there. Fields can stand between the
// two, and a heading of several lines is known by its first or its quoted line.
func (g *gap) headline(next *draft, atStart bool) headline {
	none := headline{index: len(g.notes), start: len(g.notes)}
	if len(g.notes) == 0 || next == nil {
		return none
	}
	last := len(g.notes) - 1
	paragraph := g.notes[last].paragraph
	first := slices.IndexFunc(g.notes, func(n note) bool { return n.paragraph == paragraph })
	setOff, touchesNext := paragraph > 0 || atStart, paragraph == g.paragraph
	opener := g.notes[first]
	labeled := setOff && isLabel(opener) && !slices.ContainsFunc(g.notes[first:], isSavedGame)
	// A comment with a Copyright line heads a set, not a level.
	commented := paragraph > 0 && !atStart && opener.key == commentKey &&
		!slices.ContainsFunc(g.notes[first:], func(n note) bool { return n.key == copyrightKey })
	if setOff && touchesNext || labeled || commented {
		for last > first && g.notes[last].key > routeKey {
			last--
		}
	}
	n := g.notes[last]
	found := headline{n.text, last, last}
	if labeled {
		found.start = first
	}
	alone := last == first && setOff || last == 0 || isSavedGame(g.notes[max(last-1, 0)])
	switch name := quoted.FindStringSubmatch(n.text); {
	case n.key == plainKey && !alone && name != nil:
		found.text = name[1] + name[2]
	case labeled && (opener.key == plainKey || n.key != commentKey):
		found.text, found.index = opener.text, first
	case n.key == commentKey, n.key == plainKey && alone:
	case n.key == routeKey && !n.certain && alone && (atStart || isWord(n.text) && (setOff || touchesNext)):
	case (n.key == otherKey || n.key.isSetting() && !next.isMaze) &&
		paragraph > 0 && touchesNext && first == len(g.notes)-1:
		found.text = n.whole // a title with a colon, such as "Time: Running Out"
	default:
		return none
	}
	return found
}

func isLabel(n note) bool { return n.key <= commentKey && levelLabel.MatchString(n.text) }

func isFirstLabel(n note) bool { return isLabel(n) && levelLabel.FindStringSubmatch(n.text)[1] == "1" }

func isSavedGame(n note) bool { return n.key == routeKey && !n.isField }

// isWord reports whether text is spelled like a name, such as "Dull" or "3D",
// rather than like a route.
func isWord(text string) bool {
	const longest = 8
	if len(text) > longest {
		return false
	}
	rest := text[1:]
	if unicode.IsDigit(rune(text[0])) {
		return rest == "D"
	}
	return unicode.IsUpper(rune(text[0])) && only(rest, "lurd") && (rest == "" || strings.Contains(rest, "u"))
}
