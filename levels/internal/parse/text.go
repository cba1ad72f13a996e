package parse

import (
	"cmp"
	"strconv"

	"ssh-arcade/games"
	"ssh-arcade/games/grid"
	"ssh-arcade/levels/internal/runlength"
)

// board is a run of lines that draws a level.
type board struct {
	first, last cursor // first may be a size line
	line        int    // of the first row
	isMaze      bool
	build       func(*builder) (games.Level, *Fault)
}

// boardAt returns the board that starts at c. Without one, it returns the line
// before which no board starts, so that no line is examined over and over.
func boardAt(c cursor) (*board, cursor) {
	if found := micromouseAt(c); found != nil {
		return found, c
	}
	if found := matrixAt(c); found != nil {
		return found, c
	}
	return drawingAt(c)
}

// draft is a board whose notes are still being read.
type draft struct {
	*board
	fields   fields
	headline string // the line before the board; a Title field wins over it
	routes   []note
	saved    []Saved // the routes, with those that cannot be played
}

// eachBoard calls found for each board in text, and other for each line between
// them. That returns the last line that it has taken.
func eachBoard(text string, found func(*board) error, other func(cursor) cursor) error {
	retry := 0 // the number of the next line at which a board can start
	for c := startOf(text); !c.done(); c = c.next() {
		var next *board
		if !c.blank() && c.number >= retry {
			var resume cursor
			next, resume = boardAt(c)
			retry = resume.number
		}
		if next == nil {
			c = other(c)
			continue
		}
		if err := found(next); err != nil {
			return err
		}
		c = next.last
	}
	return nil
}

// scanText reads boards and the notes between them.
func (s *scanner) scanText(text string) error {
	var (
		previous *draft
		between  gap
		start    opening
	)
	fields := layoutOf(text)
	if fields.second > 0 && !fields.fieldsAbove() {
		s.header.Warnings = append(s.header.Warnings, *faultAt(fields.second,
			"this could be about the board above or the one below; remove the blank line between it and its board"))
	}
	// The notes of a gap complete the level before it.
	closeGap := func(next *draft) error {
		defer func() { previous, between = next, gap{} }()
		if next != nil && fields.fieldsAbove() {
			between.joinToNext()
		}
		if previous == nil {
			start = between.shareOpening(next)
			return nil
		}
		heading := between.share(previous, next)
		if s.header.Count == 0 {
			s.header.Title, s.header.Author, s.header.About = start.collection(previous, next)
			s.author = s.header.Author
		}
		err := s.emit(s.recordOf(previous))
		s.startSet(heading)
		return err
	}
	err := eachBoard(text, func(found *board) error { return closeGap(&draft{board: found}) }, between.read)
	if err != nil || previous == nil {
		return err
	}
	return closeGap(nil)
}

// startSet credits the levels after the heading of another set to that set's author.
func (s *scanner) startSet(heading []note) {
	if len(heading) == 0 {
		return
	}
	set := fieldsOf(heading)
	if set.author() != s.author {
		s.author = set.author()
		s.header.Warnings = append(s.header.Warnings, *faultAt(heading[0].line,
			"this is read as the heading of another set, by %s", cmp.Or(CleanText(s.author), "an unnamed author")))
	}
}

func (s *scanner) recordOf(d *draft) Record {
	record := Record{Line: d.line, Author: d.fields.author(), Span: s.span(d.first.start, d.last.end)}
	if d.isMaze {
		record.Span.settings, record.Fault = settingsOf(&d.fields)
	}
	if record.Fault != nil || !s.wanted() {
		return record
	}
	if s.KeepPacked {
		record.Saved, d.routes = d.saved, nil
	}
	b := s.builder(record.Span.settings)
	record.Level, record.Fault = d.build(b)
	if record.Level == nil {
		return record
	}
	if d.isMaze && isSizeOf(record.Level, d.headline) {
		b.assume("the %q above the maze is read as its size, not as a title", d.headline)
		d.headline = ""
	}
	record.Title, record.Assumed = cmp.Or(d.fields[titleKey].text, d.headline, b.title), b.assumed
	record.Route, record.Fault = s.bestRoute(record.Level, d.routes)
	return record
}

// isSizeOf reports whether a line is two numbers, or the side of a square level.
func isSizeOf(level games.Level, text string) bool {
	width, height := level.Size()
	_, isSize := sizeOf(text)
	return isSize || width == height && text == strconv.Itoa(width)
}

// bestRoute returns the first saved route that wins, or else the first.
func (s *scanner) bestRoute(level games.Level, saved []note) (best string, fault *Fault) {
	for _, n := range saved {
		moves, err := runlength.Measure(n.route, s.MaxMoves)
		if err != nil {
			fault = cmp.Or(fault, faultAt(n.line, "the saved route is dropped: %v", routeError(err, s.MaxMoves)))
			continue
		}
		if !s.budget.spend(moves) {
			break
		}
		route, _ := runlength.Expand(n.route, moves) // it has been measured
		if len(saved) == 1 || wins(level, route) {
			return route, fault
		}
		best = cmp.Or(best, route)
	}
	return best, fault
}

// wins keeps no log, so that trying a long route takes no memory.
func wins(level games.Level, route string) bool {
	state := level.Start()
	for _, letter := range route {
		d, _ := grid.DirOf(letter)
		next, outcome := state.Step(d)
		if outcome == games.Blocked || state.Won() {
			return false
		}
		state = next
	}
	return state.Won()
}
