// Package parse finds the levels in a file of any known form. It hands them
// over one at a time, each with its place in the file, so that a caller can
// keep an index instead of the boards.
package parse

import (
	"cmp"
	"errors"
	"fmt"
	"strings"

	"ssh-arcade/games"
	"ssh-arcade/games/maze"
	"ssh-arcade/levels/internal/mazefile"
)

// ErrNoLevels is the error for a file in which nothing looks like a level.
var ErrNoLevels = errors.New("no level found")

// errPastOnly ends a scan that has found the one level that is wanted.
var errPastOnly = errors.New("past the level that is wanted")

// Header describes a collection.
type Header struct {
	Title, Author, About string
	// Count is the number of levels, refused ones included.
	Count int
	// Warnings are about the file as a whole.
	Warnings []Fault
}

// Fault is something wrong at a line of a file.
type Fault struct {
	Line    int
	Message string
}

func faultAt(line int, format string, args ...any) *Fault {
	return &Fault{line, fmt.Sprintf(format, args...)}
}

// Record is a level of a file, good or bad.
type Record struct {
	Number, Line  int
	Title, Author string
	Level         games.Level // nil if the board is refused
	Route         string
	Saved         []Saved  // if KeepPacked
	Fault         *Fault   // with a Level, it is about the saved route
	Assumed       []string // what the file left open about the Level, and how it was read
	Span          Span
}

// NoRoute is the refusal of a maze that cannot be won. What was assumed about
// the maze may be the cause.
func NoRoute(level games.Level, assumed []string) string {
	return strings.Join(append([]string{"the maze has " + level.(*maze.Level).NoRoute()}, assumed...), "; ")
}

// scanner numbers the records of one file and holds it to its limits.
type scanner struct {
	Options
	visit  func(Record)
	header Header
	author string // of the set being read, which is the collection unless several are joined
	budget budget
	source *source
}

func newScanner(size int, options Options, visit func(Record)) *scanner {
	options.MaxMoves = cmp.Or(options.MaxMoves, games.MaxMoves)
	return &scanner{
		Options: options, visit: visit, budget: budgetFor(size, options), source: &source{walls: options.Walls},
	}
}

// Scan calls visit for each level in data, in order. After an error, the
// records that were visited are to be dropped.
func Scan(data []byte, options Options, visit func(Record)) (Header, error) {
	if len(data) > MaxFileSize {
		return Header{}, errTooLarge
	}
	s := newScanner(len(data), options, visit)
	err := s.scan(data)
	switch {
	case err != nil && !errors.Is(err, errPastOnly):
		return Header{}, err
	case len(data) == 0:
		return Header{}, fmt.Errorf("%w: the file is empty", ErrNoLevels)
	case s.header.Count == 0 && len(s.header.Warnings) > 0:
		return Header{}, fmt.Errorf("%w: not a known format, or text that needs --encoding", ErrNoLevels)
	case s.header.Count == 0:
		return Header{},
			fmt.Errorf("%w: not a known format; walls are # in a drawing, or 0 or 1 in a matrix", ErrNoLevels)
	}
	h := s.header
	h.Title, h.Author, h.About = CleanText(h.Title), CleanText(h.Author), CleanText(h.About)
	return h, nil
}

func (s *scanner) scan(data []byte) error {
	if mazefile.Is(data) || isMaz(data) {
		s.source.form = binaryForm
		return s.scanBinary(data)
	}
	encoding := encodingOf(data, s.Encoding)
	text := encoding.decode(data)
	if text != string(data) {
		s.source.codec = encoding.codec
	}
	if warning := encoding.warning(data, text); warning != nil {
		s.header.Warnings = append(s.header.Warnings, *warning)
	}
	if isSLC(text) {
		s.source.form = slcForm
		return s.scanSLC(text)
	}
	return s.scanText(text)
}

func (s *scanner) scanBinary(data []byte) error {
	record := Record{Line: 1, Span: s.span(0, len(data))}
	if mazefile.Is(data) {
		saved, err := mazefile.Decode(data)
		if err != nil {
			return err
		}
		record.Title, record.Author, record.Level = saved.Title, saved.Author, saved.Maze
		return s.emit(record)
	}
	b := s.builder(settings{})
	level, fault := b.buildMaz(data)
	if fault != nil {
		return errors.New(fault.Message)
	}
	record.Level, record.Assumed = level, b.assumed
	return s.emit(record)
}

// wanted reports whether the next level is to be built.
func (s *scanner) wanted() bool { return s.Only == 0 || s.Only == s.header.Count+1 }

func (s *scanner) emit(r Record) error {
	wanted := s.wanted()
	s.header.Count++
	switch {
	case s.header.Count > maxLevels:
		return errTooMany
	case s.Only != 0 && s.header.Count > s.Only:
		return errPastOnly
	}
	if err := s.budget.check(); err != nil || !wanted {
		return err
	}
	r.Number = s.header.Count
	r.Title = CleanText(r.Title)
	r.Author = CleanText(cmp.Or(r.Author, s.author))
	s.visit(r)
	return nil
}

// builder makes one level of its rows, and notes what it has to assume.
type builder struct {
	budget *budget
	walls  Digit
	settings
	assumed []string
	title   string // a number above the board that is not its size
}

func (s *scanner) builder(set settings) *builder {
	return &builder{budget: &s.budget, walls: s.Walls, settings: set}
}

func (b *builder) assume(format string, args ...any) {
	b.assumed = append(b.assumed, fmt.Sprintf(format, args...))
}
