package parse

import (
	"regexp"
	"slices"
	"strings"

	"ssh-arcade/games"
	"ssh-arcade/levels/internal/runlength"
)

// key says what kind of line a note is.
type key uint8

const (
	plainKey   key = iota
	commentKey     // after a semicolon
	routeKey
	titleKey
	authorKey
	copyrightKey
	timeKey
	darkKey
	collectionKey
	aboutKey
	solutionKey
	proseKey
	proseEndKey
	otherKey // a field that is of no use here, and is no title either
	keyCount
)

var keys = map[string]key{
	"title": titleKey, "author": authorKey, "authors": authorKey, "copyright": copyrightKey,
	"time": timeKey, "time limit": timeKey, "dark": darkKey,
	"collection": collectionKey, "description": aboutKey,
	"solution": solutionKey, "comment": proseKey, "comment-end": proseEndKey, "comment_end": proseEndKey,
	"id": otherKey, "date": otherKey, "date created": otherKey, "date of last change": otherKey,
	"email": otherKey, "e-mail": otherKey, "url": otherKey, "website": otherKey, "web site": otherKey,
	"homepage": otherKey, "note": otherKey, "difficulty": otherKey, "moves": otherKey, "pushes": otherKey,
	"solver": otherKey, "solved by": otherKey, "optimizer": otherKey, "duration": otherKey,
}

// isSetting reports whether the field is part of a maze, and not just about it.
func (k key) isSetting() bool { return k == timeKey || k == darkKey }

// note is a line outside the boards, or all the lines of a saved route.
type note struct {
	key       key
	line      int
	paragraph int    // 0 if no blank line parts it from the start of its gap
	text      string // without the name of the field
	whole     string // with it
	route     string // joined, not yet expanded; empty for a game in reverse mode
	isField   bool   // it is a route on the line "Solution: ..."
	certain   bool   // it is a route, and cannot be a title such as "Dull"
	// inProgress is set for a route that is called a saved game, and mistyped for text that is nearly a route.
	inProgress, mistyped bool
}

// fields holds a note for each key. One that is missing has line 0.
type fields [keyCount]note

func (f *fields) setOnce(n note) {
	if f[n.key].line == 0 {
		f[n.key] = n
	}
}

func fieldsOf(notes []note) *fields {
	var f fields
	for _, n := range notes {
		f.setOnce(n)
	}
	return &f
}

func (f *fields) author() string {
	if f[authorKey].text != "" {
		return f[authorKey].text
	}
	return f[copyrightKey].text
}

// gap is the notes between two boards, or between one and an end of the file.
type gap struct {
	notes     []note
	paragraph int // that of the next line
	// noRouteBefore is the line after a run of bare numbers.
	noRouteBefore int
}

// maxNotes bounds a gap. Its ends are what describes the boards, so a longer
// one loses its middle.
const maxNotes = 1024

// read takes in the note that starts at c, and returns its last line.
func (g *gap) read(c cursor) cursor {
	n := noteOf(c)
	if moves, headed := routeAfterHeading(n); headed {
		n.key, n.text = solutionKey, moves
	}
	switch text := strings.TrimSpace(c.text); {
	case only(text, ", "), n.key == plainKey && isRule(text):
		g.paragraph++
		return c
	case n.key <= commentKey && isHidden(text), n.key == commentKey && isRule(n.text):
		return c
	case n.key == proseKey:
		c = proseEnd(c)
	case n.key == aboutKey && n.text == "":
		if following := noteOf(c.next()); following.key == plainKey && strings.Contains(following.text, " ") {
			n.text = following.text
		}
	case (n.key == plainKey || n.key == solutionKey) && routeLike(n.text) && c.number >= g.noRouteBefore:
		n, c = g.readRoute(n, c)
	}
	n.paragraph, n.mistyped = g.paragraph, g.isMistyped(n)
	if len(g.notes) == maxNotes {
		g.notes = slices.Delete(g.notes, maxNotes/2, maxNotes*3/4)
	}
	g.notes = append(g.notes, n)
	return c
}

func (g *gap) readRoute(n note, c cursor) (note, cursor) {
	route, last := routeAt(n.text, c)
	if !strings.ContainsAny(route, moveLetters) {
		g.noRouteBefore = afterNumbers(c)
		return n, c
	}
	if isReverse(route) {
		n.key, n.certain = routeKey, true
		return n, last
	}
	_, err := runlength.Measure(route, games.MaxMoves)
	n.isField = n.key == solutionKey
	n.inProgress = savedGameTitle.MatchString(n.whole) || g.afterSavedGameTitle() ||
		strings.Contains(c.source[c.start:last.end], "*")
	n.certain = n.key == solutionKey || last.number > c.number || runlength.PastLimit(err) ||
		g.afterRouteHeading() || g.afterSavedGameTitle()
	if err == nil || n.certain {
		n.key, n.route = routeKey, route
	}
	return n, last
}

var solutionTitle = regexp.MustCompile(`(?i)^(best )?solution`)

func (g *gap) afterRouteHeading() bool {
	if len(g.notes) == 0 {
		return false
	}
	last := g.notes[len(g.notes)-1]
	return last.key == solutionKey || last.key == plainKey && solutionTitle.MatchString(last.text)
}

func noteOf(c cursor) note {
	n := note{line: c.number, text: withoutEmptyCells(strings.TrimSpace(c.text))}
	if strings.HasPrefix(n.text, ";") {
		n.key, n.text = commentKey, strings.TrimSpace(strings.TrimLeft(n.text, ";"))
	}
	n.whole = n.text
	name, value, isField := strings.Cut(n.text, ":")
	if !isField {
		// Chinese input methods type a full-width colon.
		name, value, isField = strings.Cut(n.text, "：")
	}
	k, known := keys[strings.ToLower(strings.TrimSpace(name))]
	if known && (isField || k == proseEndKey && n.key == plainKey) {
		n.key, n.text = k, strings.TrimSpace(value)
	}
	return n
}

// IsPlainTitle reports whether a title, written after a semicolon, cannot be
// taken for anything else, such as a field or a rule.
func IsPlainTitle(title string) bool {
	return !isRule(title) && !strings.ContainsAny(title, ":：;") && !isHidden("; "+title) && !isBitRow("; "+title)
}

// withoutEmptyCells takes off the separators with which a spreadsheet fills up a line of text.
func withoutEmptyCells(text string) string {
	trimmed := strings.TrimRight(text, ",;")
	if len(trimmed) == 0 || len(text)-len(trimmed) < 2 {
		return text
	}
	return strings.TrimSpace(strings.Trim(trimmed, `"`))
}

var arrayOpening = regexp.MustCompile(`[=:][\w. <>\[\]]*[\[{(]$`)

// isHidden reports whether a line is a hidden comment, or is there for another
// program: a Markdown fence, a spreadsheet's note of its separator, or an end of an array.
func isHidden(text string) bool {
	return strings.HasPrefix(text, "::") || strings.HasPrefix(text, "```") || strings.HasPrefix(text, "sep=") ||
		only(text, brackets+",; ") || isArrayOpening(text)
}

func isArrayOpening(text string) bool {
	return strings.TrimRight(text, "[{(") != text && arrayOpening.MatchString(text)
}

// isRule reports whether a line is drawn only to part two others.
func isRule(text string) bool { return only(text, ruleCharacters+" ") || isEmptyRow(text) }

// ruleCharacters are what such a line is drawn with.
const ruleCharacters = "-=_*#~`+/\\|%^"

// proseEnd returns the line that ends the Comment field at c. A comment that
// is never ended is one line long, so that it cannot swallow levels.
func proseEnd(c cursor) cursor {
	for next := c.next(); !next.done(); next = next.next() {
		switch noteOf(next).key {
		case proseEndKey:
			return next
		case proseKey:
			return c
		}
	}
	return c
}
