// Package parse finds the levels in a file of any known form. It hands them
// over one at a time, each with its place in the file, so that a caller can
// keep an index instead of the boards.
package parse

import (
	"cmp"
	"errors"
	"fmt"

	"ssh-arcade/games"
	"ssh-arcade/levels/internal/charset"
	"ssh-arcade/levels/internal/mazefile"
)

// ErrNoLevels is the error for a file in which nothing looks like a level.
var ErrNoLevels = errors.New("no level found")

// Header describes a collection.
type Header struct{ Title, Author, About string }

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
	Fault         *Fault // with a Level, it is about the saved route
	Span          Span
}

// scanner numbers the records of one file and holds it to its limits.
type scanner struct {
	visit  func(Record)
	header Header
	count  int
	budget budget
	places locator
}

// Scan calls visit for each level in data, in order. After an error, the
// records that were visited are to be dropped.
func Scan(data []byte, visit func(Record)) (Header, error) {
	if len(data) > MaxFileSize {
		return Header{}, errTooLarge
	}
	s := &scanner{visit: visit, budget: budgetFor(len(data))}
	err := s.scan(data)
	switch {
	case err != nil:
		return Header{}, err
	case len(data) == 0:
		return Header{}, fmt.Errorf("%w: the file is empty", ErrNoLevels)
	case s.count == 0:
		return Header{}, fmt.Errorf("%w: the file holds no Sokoban board or maze in a known format", ErrNoLevels)
	}
	return Header{CleanText(s.header.Title), CleanText(s.header.Author), CleanText(s.header.About)}, nil
}

func (s *scanner) scan(data []byte) error {
	whole := Record{Line: 1, Span: Span{size: len(data), form: binaryForm}}
	if mazefile.Is(data) {
		saved, err := mazefile.Decode(data)
		if err != nil {
			return err
		}
		whole.Title, whole.Author, whole.Level = saved.Title, saved.Author, saved.Maze
		return s.emit(whole)
	}
	if isMaz(data) {
		var err error
		if whole.Level, err = readMaz(data); err != nil {
			return err
		}
		return s.emit(whole)
	}
	encoding, mark := charset.Detect(data)
	text := encoding.Decode(data[mark:])
	s.places = locator{text: text, charset: encoding, fileOffset: mark}
	if isSLC(text) {
		return s.scanSLC(text)
	}
	return s.scanText(text)
}

func (s *scanner) emit(r Record) error {
	if s.count++; s.count > maxLevels {
		return errTooMany
	}
	if err := s.budget.check(); err != nil {
		return err
	}
	r.Number = s.count
	r.Title = CleanText(r.Title)
	r.Author = CleanText(cmp.Or(r.Author, s.header.Author))
	s.visit(r)
	return nil
}
