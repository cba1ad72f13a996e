// Package levelfile reads and writes files of Sokoban levels and mazes. It
// tells the format from the content; docs/levels.md lists them.
package levelfile

import (
	"errors"
	"fmt"
	"io/fs"
	"slices"

	"ssh-arcade/games"
	"ssh-arcade/levels/internal/parse"
)

// MaxSize is the size of the largest file that Read accepts, in bytes.
const MaxSize = parse.MaxFileSize

// Options settle what a file leaves open, and bound the work of reading it.
type Options parse.Options

// Encoding is an encoding of text. Its UnmarshalText takes a WHATWG label, such as latin1.
type Encoding = parse.Encoding

// Digit is "0" or "1", or empty for neither.
type Digit = parse.Digit

// File is a collection of levels.
type File struct {
	Title, Author string
	Levels        []Entry
	Problems      []Problem
	// Count is the number of levels, refused ones included.
	Count int
	// Warnings are about no one level, and have no Number.
	Warnings []Problem
}

// Entry is a legal level of a file.
type Entry struct {
	// Number counts from 1, bad levels included. Line is where the board starts.
	Number, Line int
	// Author is the collection's, unless the level names its own.
	Title, Author string
	// Level is a *sokoban.Level or a *maze.Level. A maze need not have a route.
	Level games.Level
	// Route is the first saved route that wins, or else the first, expanded.
	Route string
	// Assumed says what the file left open about the level, and how it was read.
	Assumed []string
	// ID is a name for the level that SOK writes in its notes. It is not read.
	ID string
}

// NoRoute is the refusal of a maze that has no route, with what was assumed about it.
func (e Entry) NoRoute() string { return parse.NoRoute(e.Level, e.Assumed) }

// WarningsFor returns the file's own warnings, and what was assumed about some of its levels.
func (f *File) WarningsFor(entries ...Entry) []Problem {
	warnings := slices.Clone(f.Warnings)
	for _, e := range entries {
		for _, assumption := range e.Assumed {
			warnings = append(warnings, Problem{e.Number, e.Line, assumption})
		}
	}
	return warnings
}

// Problem is a level that was refused, or a saved route that was dropped from a
// level that was kept. A warning has the same form.
type Problem struct {
	Number, Line int
	Message      string
}

// Read is Options.Read with the defaults.
func Read(data []byte) (*File, error) { return Options{}.Read(data) }

// ReadFile is Options.ReadFile with the defaults.
func ReadFile(path string) (*File, error) { return Options{}.ReadFile(path) }

// Read finds the levels in data. A bad level is a Problem and hides no other.
// The error is for data that holds no level, is damaged as a whole, or is past
// a limit on files.
func (o Options) Read(data []byte) (*File, error) {
	file := &File{}
	header, err := parse.Scan(data, parse.Options(o), func(r parse.Record) {
		if r.Level != nil {
			file.Levels = append(file.Levels, Entry{
				Number: r.Number, Line: r.Line, Title: r.Title, Author: r.Author,
				Level: r.Level, Route: r.Route, Assumed: r.Assumed,
			})
		}
		if r.Fault != nil {
			file.Problems = append(file.Problems, Problem{r.Number, r.Fault.Line, r.Fault.Message})
		}
	})
	if err != nil {
		return nil, err
	}
	file.Title, file.Author, file.Count = header.Title, header.Author, header.Count
	for _, warning := range header.Warnings {
		file.Warnings = append(file.Warnings, Problem{Line: warning.Line, Message: warning.Message})
	}
	return file, nil
}

// ReadFile is Read for a file, which is not read if it is too large. Its error
// is an *fs.PathError.
func (o Options) ReadFile(path string) (*File, error) {
	var file *File
	data, err := parse.ReadFile(path)
	if err == nil {
		file, err = o.Read(data)
	}
	if _, named := errors.AsType[*fs.PathError](err); err != nil && !named {
		err = &fs.PathError{Op: "read", Path: path, Err: err}
	}
	return file, err
}

// ReadRoute finds the LURD route in a file, under a heading or after its board
// if need be. It joins the lines and expands counts and groups, such as 3r and
// 2(dull), and keeps the case of the letters. A route of more than maxMoves is
// refused before it is expanded.
func ReadRoute(data []byte, maxMoves int) (string, error) {
	if len(data) > MaxSize {
		return "", fmt.Errorf("the route is larger than the limit of %d MiB", MaxSize>>20)
	}
	return parse.Route(data, maxMoves)
}

// CleanText makes a title or a name safe to print: valid UTF-8 on one line, with
// no control, direction or other invisible codes, and at most 100 characters.
func CleanText(s string) string { return parse.CleanText(s) }
