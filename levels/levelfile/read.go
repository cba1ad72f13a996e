// Package levelfile reads and writes files of Sokoban levels and mazes. It
// tells the format and the encoding from the content; docs/levels.md lists them.
package levelfile

import (
	"errors"
	"fmt"
	"io/fs"

	"ssh-arcade/games"
	"ssh-arcade/levels/internal/parse"
)

// MaxSize is the size of the largest file that Read accepts, in bytes.
const MaxSize = parse.MaxFileSize

// File is a collection of levels.
type File struct {
	Title, Author string
	Levels        []Entry
	Problems      []Problem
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
}

// Problem is a level that was refused, or a saved route that was dropped from a
// level that was kept.
type Problem struct {
	Number, Line int
	Message      string
}

// Read finds the levels in data. A bad level is a Problem and hides no other.
// The error is for data that holds no level, is damaged as a whole, or is past
// a limit on files.
func Read(data []byte) (*File, error) {
	file := &File{}
	header, err := parse.Scan(data, func(r parse.Record) {
		if r.Level != nil {
			file.Levels = append(file.Levels, Entry{r.Number, r.Line, r.Title, r.Author, r.Level, r.Route})
		}
		if r.Fault != nil {
			file.Problems = append(file.Problems, Problem{r.Number, r.Fault.Line, r.Fault.Message})
		}
	})
	if err != nil {
		return nil, err
	}
	file.Title, file.Author = header.Title, header.Author
	return file, nil
}

// ReadFile is Read for a file, which is not read if it is too large. Its error
// is an *fs.PathError.
func ReadFile(path string) (*File, error) {
	var file *File
	data, err := parse.ReadFile(path)
	if err == nil {
		file, err = Read(data)
	}
	if _, named := errors.AsType[*fs.PathError](err); err != nil && !named {
		err = &fs.PathError{Op: "read", Path: path, Err: err}
	}
	return file, err
}

// ReadRoute joins the lines of a LURD route and expands its counts and groups,
// such as 3r and 2(dull). The case of the letters is kept. A route of more than
// maxMoves is refused before it is expanded.
func ReadRoute(data []byte, maxMoves int) (string, error) {
	if len(data) > MaxSize {
		return "", fmt.Errorf("the route is larger than the limit of %d MiB", MaxSize>>20)
	}
	return parse.Route(string(data), maxMoves)
}

// CleanText makes a title or a name safe to print: valid UTF-8 on one line, with
// no control, direction or other invisible codes, and at most 100 characters.
func CleanText(s string) string { return parse.CleanText(s) }
