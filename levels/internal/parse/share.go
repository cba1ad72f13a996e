package parse

import "slices"

// share divides the notes of a gap between the boards on either side. At the
// end of the file, next is nil. It returns the heading of another set, if one starts here.
func (g *gap) share(previous, next *draft) []note {
	headline := g.headline(next, false)
	// Some files put the semicolon title under each board instead of above it.
	untitled := previous.headline == "" && previous.fields[titleKey].line == 0
	if untitled && len(g.notes) > 0 && g.notes[0].key == commentKey && g.notes[0].paragraph == 0 &&
		(g.paragraph > 0 || next == nil) {
		previous.headline = g.notes[0].text
		if headline.index == 0 {
			headline = g.headline(nil, false)
		}
	}
	from, to := g.setHeading(headline, next)
	var after fields
	inGame := false // in SOK, the notes after a solution or a saved game are about that
	for i, n := range g.notes {
		if saved, is := n.saved(); is && i != headline.index {
			previous.saved = append(previous.saved, saved)
		}
		switch {
		case i >= from && i < to:
		case i == headline.index:
			next.headline = headline.text
		case n.key == routeKey:
			if n.route != "" {
				previous.routes = append(previous.routes, n)
			}
			inGame = inGame || isSavedGame(n) && !previous.isMaze
		case i > headline.start && n.paragraph > 0, next != nil && g.looksAhead(n, previous, next):
			next.fields[n.key] = n
		case !inGame:
			after.setOnce(n)
		}
	}
	for k, n := range after {
		if n.line != 0 {
			previous.fields[k] = n
		}
	}
	return g.notes[from:to]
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

// setHeading returns the range of notes that head another set, as when files are joined.
func (g *gap) setHeading(headline headline, next *draft) (from, to int) {
	if next == nil {
		return 0, 0
	}
	to = g.ownNotes(headline, next)
	// A heading has no saved game in it, and names an author or a collection.
	credit, game := -1, -1
	for i, n := range g.notes[:to] {
		switch n.key {
		case routeKey:
			game = i
		case authorKey, copyrightKey, collectionKey:
			credit = i
		}
	}
	restarts := headline.start < len(g.notes) && isFirstLabel(g.notes[headline.start])
	titled := false // the level before has had its Title line
	for i, n := range g.notes[:credit+1] {
		opensParagraph := n.paragraph > 0 && (i == 0 || g.notes[i-1].paragraph < n.paragraph)
		var opensSet bool
		switch n.key {
		case collectionKey:
			opensSet = opensParagraph
		case titleKey:
			opensSet = titled && game < 0 && !next.isMaze || opensParagraph && (titled || next.isMaze)
		case commentKey:
			opensSet = restarts ||
				opensParagraph && (titled || next.isMaze || headline.text != "" || g.notes[credit].key == copyrightKey)
		case plainKey:
			opensSet = opensParagraph && (restarts || titled && game < 0)
		default:
			opensSet = opensParagraph && restarts
		}
		if opensSet && i > game {
			return i, to
		}
		titled = titled || n.key == titleKey
	}
	return 0, 0
}

// ownNotes returns the index of the first note that is plainly about the next board.
func (g *gap) ownNotes(headline headline, next *draft) int {
	if headline.text != "" {
		return headline.start
	}
	paragraph := g.paragraph
	for _, n := range g.notes {
		if next.isMaze && n.key == titleKey {
			paragraph = n.paragraph
		}
	}
	if i := slices.IndexFunc(g.notes, func(n note) bool { return n.paragraph == paragraph }); i >= 0 {
		return i
	}
	return len(g.notes)
}
