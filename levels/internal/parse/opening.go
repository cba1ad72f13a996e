package parse

import (
	"cmp"
	"slices"
	"strings"
)

// opening is the notes before the first board.
type opening struct {
	// above holds the fields right above the board. They are the level's, the
	// collection's or both, which the second level helps to tell.
	above  []note
	others []note
	name   string // a first comment that may name the collection
}

// shareOpening gives the first board its notes, and returns those that may be the collection's.
func (g *gap) shareOpening(first *draft) opening {
	headline := g.headline(first, true)
	first.headline = headline.text
	// A maze has its own title before it, so only an earlier one is the collection's.
	ownTitle := -1
	for i, n := range g.notes {
		if first.isMaze && n.key == titleKey {
			ownTitle = i
		}
	}
	labeled := headline.start < len(g.notes) && isLabel(g.notes[headline.start])
	var o opening
	for i, n := range g.notes {
		switch {
		case i == headline.index:
		case labeled && i >= headline.start, first.isMaze && (n.key.isSetting() || g.goesWithTitle(i, ownTitle)):
			first.fields[n.key] = n
		case n.paragraph == g.paragraph && (n.key == authorKey || n.key == titleKey):
			o.above = append(o.above, n)
			if n.key == authorKey || headline.text == "" {
				first.fields[n.key] = n
			}
		default:
			o.others = append(o.others, n)
		}
	}
	if headline.start > 0 && g.notes[0].key == commentKey && !isSentence(g.notes[0].text) {
		o.name = g.notes[0].text
	}
	return o
}

func isSentence(text string) bool { return strings.HasSuffix(text, ".") && strings.Contains(text, " ") }

// goesWithTitle reports whether note i is a title, or the author that goes with it.
func (g *gap) goesWithTitle(i, title int) bool {
	n := g.notes[i]
	return i == title || title >= 0 && n.key == authorKey && (i > title || n.paragraph == g.notes[title].paragraph)
}

// collection returns what the opening says of the whole file. If the second
// level has fields above its board, those above the first are that level's alone.
func (o opening) collection(first, second *draft) (title, author, about string) {
	all := fieldsOf(slices.Concat(o.others, o.above))
	if second != nil && (second.fields[titleKey].line != 0 || second.fields[authorKey].line != 0) && !second.isMaze {
		all = fieldsOf(o.others)
		for _, n := range o.above {
			first.fields.setOnce(n)
		}
	}
	return cmp.Or(all[collectionKey].text, all[titleKey].text, o.name), all.author(), all[aboutKey].text
}
