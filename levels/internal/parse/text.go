package parse

import (
	"cmp"
	"regexp"
	"strconv"
	"time"

	"ssh-arcade/games"
	"ssh-arcade/games/maze"
	"ssh-arcade/levels/internal/runlength"
)

// board is a run of lines that draws a level.
type board struct {
	first, last cursor // first may be a size line
	line        int    // of the first row
	isMaze      bool
	build       func(limit time.Duration, b *budget) (games.Level, *Fault)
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
}

// scanText reads boards and the notes between them.
func (s *scanner) scanText(text string) error {
	var previous *draft
	var between gap
	retry := 0 // the number of the next line at which a board can start
	for c := startOf(text); !c.done(); c = c.next() {
		var found *board
		if !c.blank() && c.number >= retry {
			var resume cursor
			found, resume = boardAt(c)
			retry = resume.number
		}
		if found == nil {
			c = between.read(c)
			continue
		}
		next := &draft{board: found}
		if err := s.closeGap(&between, previous, next); err != nil {
			return err
		}
		previous, between, c = next, gap{}, found.last
	}
	return s.closeGap(&between, previous, nil)
}

// closeGap hands out the notes of a gap, which completes the level before it.
func (s *scanner) closeGap(g *gap, previous, next *draft) error {
	if previous == nil {
		if next != nil {
			s.header = g.shareHeader(next)
		}
		return nil
	}
	g.share(previous, next)
	if _, isSize := sizeOf(previous.headline); isSize && previous.isMaze {
		previous.headline = ""
	}
	record := Record{
		Line:   previous.line,
		Title:  cmp.Or(previous.fields[titleKey].text, previous.headline),
		Author: previous.fields.author(),
		Span:   s.places.span(previous.first.start, previous.last.end, textForm),
	}
	if previous.isMaze {
		record.Span.limit, record.Fault = timeLimit(previous.fields[timeKey])
	}
	if record.Fault == nil {
		record.Level, record.Fault = previous.build(record.Span.limit, &s.budget)
	}
	if record.Level != nil {
		record.Route, record.Fault = s.bestRoute(record.Level, previous.routes)
	}
	return s.emit(record)
}

// bestRoute returns the first saved route that wins, or else the first.
func (s *scanner) bestRoute(level games.Level, saved []note) (best string, fault *Fault) {
	for _, n := range saved {
		route, err := runlength.Expand(n.route, games.MaxMoves)
		if err != nil {
			fault = cmp.Or(fault, faultAt(n.line, "the saved route is dropped: %v", routeError(err, games.MaxMoves)))
			continue
		}
		if !s.budget.spend(len(route)) {
			break
		}
		attempt, err := games.Follow(level, route)
		if err == nil && attempt.State().Won() {
			return route, fault
		}
		best = cmp.Or(best, route)
	}
	return best, fault
}

var secondsPattern = regexp.MustCompile(`(?i)^(\d+)(?:\.0+)? ?(?:s|secs?|seconds?)?$`)

func timeLimit(n note) (time.Duration, *Fault) {
	if n.line == 0 {
		return 0, nil
	}
	const most = int(maze.MaxLimit / time.Second)
	if match := secondsPattern.FindStringSubmatch(n.text); match != nil {
		if seconds, err := strconv.Atoi(match[1]); err == nil && seconds >= 1 && seconds <= most {
			return time.Duration(seconds) * time.Second, nil
		}
	}
	return 0, faultAt(n.line, "the time limit %q is not a whole number of seconds from 1 to %d", CleanText(n.text), most)
}
