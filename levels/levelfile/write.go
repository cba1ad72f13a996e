package levelfile

import (
	"bytes"
	"cmp"
	"errors"
	"fmt"
	"io"
	"slices"
	"strings"

	"ssh-arcade/games"
	"ssh-arcade/games/maze"
	"ssh-arcade/games/sokoban"
	"ssh-arcade/levels/internal/mazefile"
	"ssh-arcade/levels/internal/parse"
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

const routeLineLength = 70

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

func checkFormat(file *File, format Format) error {
	var game *games.Rules
	var other string
	switch format {
	case XSB, SOK:
		game, other = sokoban.Rules(), "a maze; write it as text or maze"
	case Text, Maze:
		game, other = maze.Rules(), "a Sokoban level; write it as xsb or sok"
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
		if entry.Level.Rules() != game {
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
	title, author := CleanText(file.Title), CleanText(file.Author)
	if format == Text {
		// Before a maze, a Title line would be taken for the maze's own.
		writeField(&out, "Collection", title)
	} else {
		writeField(&out, "Title", title)
	}
	writeField(&out, "Author", author)
	for i, entry := range file.Levels {
		if out.Len() > 0 {
			out.WriteByte('\n')
		}
		entry.Title, entry.Author = CleanText(entry.Title), CleanText(entry.Author)
		if entry.Author == author {
			entry.Author = ""
		}
		if format == Text {
			writeMaze(&out, entry)
		} else if err := writeSokoban(&out, entry, format); err != nil {
			return nil, fmt.Errorf("level %d: %w", cmp.Or(entry.Number, i+1), err)
		}
	}
	return out.Bytes(), nil
}

func writeMaze(out *bytes.Buffer, entry Entry) {
	if entry.Title == "" && entry.Author != "" {
		// Without a title of its own, the first maze's author would be the collection's.
		out.WriteString("Title:\n")
	}
	writeField(out, "Title", entry.Title)
	writeField(out, "Author", entry.Author)
	out.WriteString(entry.Level.Text())
}

func writeSokoban(out *bytes.Buffer, entry Entry, format Format) error {
	// A title that could be read as a field or a rule needs a field of its own.
	asComment := format == XSB && parse.IsPlainTitle(entry.Title)
	if asComment {
		fmt.Fprintf(out, "; %s\n", entry.Title)
	}
	for row := range strings.Lines(entry.Level.Text()) {
		if row == "\n" {
			row = "-\n" // a blank line would end the board
		}
		out.WriteString(row)
	}
	if !asComment {
		writeField(out, "Title", entry.Title)
	}
	writeField(out, "Author", entry.Author)
	if format != SOK {
		return nil
	}
	route, err := ReadRoute([]byte(entry.Route), games.MaxMoves)
	if route != "" {
		out.WriteString("\nSolution\n")
	}
	for line := range slices.Chunk([]byte(route), routeLineLength) {
		fmt.Fprintf(out, "%s\n", line)
	}
	return err
}

func writeField(out *bytes.Buffer, name, value string) {
	if value != "" {
		fmt.Fprintf(out, "%s: %s\n", name, value)
	}
}
