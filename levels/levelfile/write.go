package levelfile

import (
	"bytes"
	"cmp"
	"errors"
	"fmt"
	"io"

	"ssh-arcade/games"
	"ssh-arcade/games/maze"
	"ssh-arcade/games/sokoban"
	"ssh-arcade/levels/internal/mazefile"
)

// Format is a form in which levels can be written.
type Format string

// The formats.
const (
	XSB  Format = "xsb"  // Sokoban boards with titles and authors
	SOK  Format = "sok"  // the same with saved routes
	Text Format = "text" // mazes as text
	Maze Format = "maze" // one maze as a binary .maze file
)

// Write writes the levels of a file, which Read numbers from 1 again. It writes
// nothing if the format cannot hold them all.
func Write(w io.Writer, file *File, format Format) error {
	if err := checkFormat(file, format); err != nil {
		return err
	}
	encode := encodeText
	if format == Maze {
		encode = encodeBinary
	}
	data, err := encode(file, format)
	if err != nil {
		return err
	}
	_, err = w.Write(data)
	return err
}

// Holds reports whether the format is one for a game's levels.
func (f Format) Holds(game *games.Rules) bool {
	return (f == XSB || f == SOK) && game == sokoban.Rules() || (f == Text || f == Maze) && game == maze.Rules()
}

func checkFormat(file *File, format Format) error {
	var other string
	switch format {
	case XSB, SOK:
		other = "a maze; write it as text or maze"
	case Text, Maze:
		other = "a Sokoban level; write it as xsb or sok"
	default:
		return fmt.Errorf("%q is not a format: use xsb, sok, text or maze", format)
	}
	if len(file.Levels) == 0 {
		return errors.New("there is no level to write")
	}
	for i, entry := range file.Levels {
		if entry.Level == nil {
			return fmt.Errorf("level %d has no board", cmp.Or(entry.Number, i+1))
		}
		if !format.Holds(entry.Level.Rules()) {
			return fmt.Errorf("level %d is %s", cmp.Or(entry.Number, i+1), other)
		}
	}
	return nil
}

func encodeBinary(file *File, _ Format) ([]byte, error) {
	entry := file.Levels[0]
	level, ok := entry.Level.(*maze.Level)
	if !ok || len(file.Levels) > 1 {
		return nil, fmt.Errorf("a .maze file holds one maze, and there are %d", len(file.Levels))
	}
	author := CleanText(cmp.Or(entry.Author, file.Author))
	return mazefile.Encode(mazefile.Saved{Title: CleanText(entry.Title), Author: author, Maze: level})
}

func encodeText(file *File, format Format) ([]byte, error) {
	var out bytes.Buffer
	writer := NewWriter(&out, format, file.Title, file.Author)
	for i, entry := range file.Levels {
		if err := writer.Write(entry); err != nil {
			return nil, fmt.Errorf("level %d: %w", cmp.Or(entry.Number, i+1), err)
		}
	}
	return out.Bytes(), nil
}
