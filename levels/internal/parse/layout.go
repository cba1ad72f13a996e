package parse

import (
	"errors"
	"slices"
)

// A Title or Author with a blank line on either side could be about the Sokoban
// board above it or the one below. The ends of the file tell which.

// layout counts where a file has such fields.
type layout struct {
	boards int
	above  int // boards that have them above, the first among them
	second int // the line of the first that stands between two boards
}

var errFieldsBelow = errors.New("the fields are below their boards")

// layoutOf returns the zero layout unless the first board has fields above it, and none has any plainly below.
func layoutOf(text string) layout {
	var (
		l       layout
		between gap
	)
	err := eachBoard(text, func(found *board) error {
		line := between.lastCredit()
		if found.isMaze || l.boards == 0 && line == 0 || l.boards > 0 && between.creditsPrevious(0) {
			return errFieldsBelow
		}
		if line > 0 {
			l.above++
		}
		if line > 0 && l.boards > 0 && l.second == 0 && between.endsInBlank() {
			l.second = line
		}
		l.boards, between = l.boards+1, gap{}
		return nil
	}, between.read)
	if err != nil || l.second == 0 || between.creditsPrevious(between.paragraph) {
		return layout{}
	}
	return l
}

// fieldsAbove reports whether most boards have fields above them. With fewer, those may as well head sets.
func (l layout) fieldsAbove() bool { return 2*l.above > l.boards }

func isCredit(n note) bool { return n.key == titleKey || n.key == authorKey }

// lastCredit returns the line of a Title or Author in the gap's last paragraph, or 0.
func (g *gap) lastCredit() int {
	for _, n := range g.notes {
		if isCredit(n) && n.paragraph == g.notes[len(g.notes)-1].paragraph {
			return n.line
		}
	}
	return 0
}

// creditsPrevious reports whether there is a Title or Author, up to a paragraph, that is not a saved game's.
func (g *gap) creditsPrevious(paragraph int) bool {
	i := slices.IndexFunc(g.notes, func(n note) bool { return isCredit(n) || isSavedGame(n) })
	return i >= 0 && isCredit(g.notes[i]) && g.notes[i].paragraph <= paragraph
}

func (g *gap) endsInBlank() bool { return g.notes[len(g.notes)-1].paragraph < g.paragraph }

// joinToNext drops the blank lines between the gap's last fields and the board below.
func (g *gap) joinToNext() {
	if g.lastCredit() > 0 {
		g.paragraph = g.notes[len(g.notes)-1].paragraph
	}
}
