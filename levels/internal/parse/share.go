package parse

import (
	"cmp"
	"slices"
	"strings"
	"unicode"
)

// shareHeader divides the notes before the first board between the collection
// and that board.
func (g *gap) shareHeader(first *draft) Header {
	headline := g.headline(true)
	if headline >= 0 {
		first.headline = g.notes[headline].text
	}
	// A maze has its own title before it, so only an earlier one is the collection's.
	ownTitle := -1
	for i, n := range g.notes {
		if first.isMaze && n.key == titleKey {
			ownTitle = i
		}
	}
	var collection fields
	for i, n := range g.notes {
		if first.isMaze && (n.key == timeKey || ownTitle >= 0 && g.goesWithTitle(i, ownTitle)) {
			first.fields[n.key] = n
			continue
		}
		collection.setOnce(n)
		// Some files put the fields of every level right above its board.
		if n.paragraph == g.paragraph && (n.key == authorKey || n.key == titleKey && headline < 0) {
			first.fields[n.key] = n
		}
	}
	header := Header{
		Title:  cmp.Or(collection[collectionKey].text, collection[titleKey].text),
		Author: collection.author(),
		About:  collection[aboutKey].text,
	}
	if header.Title == "" && headline != 0 && len(g.notes) > 0 && g.notes[0].key == commentKey {
		header.Title = g.notes[0].text
	}
	return header
}

// goesWithTitle reports whether note i is a title, or the author that goes with it.
func (g *gap) goesWithTitle(i, title int) bool {
	n := g.notes[i]
	return i == title || n.key == authorKey && (i > title || n.paragraph == g.notes[title].paragraph)
}

// share divides the notes of a gap between the boards on either side. At the
// end of the file, next is nil.
func (g *gap) share(previous, next *draft) {
	headline := -1
	if next != nil {
		headline = g.headline(false)
	}
	// Some files put the semicolon title under each board instead of above it.
	untitled := previous.headline == "" && previous.fields[titleKey].line == 0
	if untitled && len(g.notes) > 0 && g.notes[0].key == commentKey && g.notes[0].paragraph == 0 &&
		(g.paragraph > 0 || next == nil) {
		previous.headline = g.notes[0].text
		if headline == 0 {
			headline = -1
		}
	}
	var after fields
	for i, n := range g.notes {
		switch {
		case i == headline:
			next.headline = n.text
		case n.key == routeKey:
			previous.routes = append(previous.routes, n)
		case next != nil && g.looksAhead(n, previous, next):
			next.fields[n.key] = n
		default:
			after.setOnce(n)
		}
	}
	for k, n := range after {
		if n.line != 0 {
			previous.fields[k] = n
		}
	}
}

// looksAhead reports whether a field describes the next board. Those of a maze
// come before it and those of a Sokoban level after it, unless blank lines
// clearly group them the other way.
func (g *gap) looksAhead(n note, previous, next *draft) bool {
	touchesPrevious, touchesNext := n.paragraph == 0, n.paragraph == g.paragraph
	switch {
	case previous.isMaze && touchesPrevious:
		return touchesNext || previous.fields[n.key].line != 0
	case previous.isMaze || next.isMaze:
		return !touchesPrevious
	default:
		return touchesNext && !touchesPrevious
	}
}

// headline returns the index of the note that titles the next board, or -1.
func (g *gap) headline(atStart bool) int {
	if len(g.notes) == 0 {
		return -1
	}
	last := len(g.notes) - 1
	paragraph := g.notes[last].paragraph
	first := slices.IndexFunc(g.notes, func(n note) bool { return n.paragraph == paragraph })
	// Fields can stand between a title and its board.
	touchesNext := paragraph == g.paragraph
	for touchesNext && (paragraph > 0 || atStart) && last > first && g.notes[last].key > routeKey {
		last--
	}
	n := g.notes[last]
	afterBlank := last == first && (paragraph > 0 || atStart || touchesNext)
	if n.key == commentKey || afterBlank && (n.key == plainKey || n.key == routeKey && !n.certain && (atStart || isWord(n.text))) {
		return last
	}
	return -1
}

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
