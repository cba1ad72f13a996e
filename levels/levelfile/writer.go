package levelfile

import (
	"bytes"
	"fmt"
	"io"
	"slices"
	"strings"

	"ssh-arcade/games"
	"ssh-arcade/levels/internal/parse"
)

const routeLineLength = 70

// Writer writes a collection as text, a level at a time.
type Writer struct {
	to     io.Writer
	format Format
	author string
	out    bytes.Buffer
	levels int
	// notes counts the lines since the last board or route.
	notes int
}

// NewWriter begins a collection in a format other than Maze. Nothing is written before its first level.
func NewWriter(to io.Writer, format Format, title, author string) *Writer {
	w := &Writer{to: to, format: format, author: CleanText(author)}
	if format == XSB {
		w.field("Title", CleanText(title))
	} else {
		// This is SOK's name for it. Before a maze, a Title line would be taken for the maze's own.
		w.field("Collection", CleanText(title))
	}
	w.field("Author", w.author)
	return w
}

// Write adds a level that the format Holds.
func (w *Writer) Write(entry Entry) error {
	entry.Title, entry.Author = CleanText(entry.Title), CleanText(entry.Author)
	if entry.Author == w.author {
		entry.Author = ""
	}
	// In SOK a single line of notes before a board is that board's title, so it gets a second.
	switch lone := w.format == SOK && w.notes == 1; {
	case lone && w.levels == 0:
		w.field("Game", "Sokoban")
	case lone:
		w.field("ID", fmt.Sprint(w.levels))
	}
	if w.levels > 0 || w.notes > 0 {
		w.out.WriteByte('\n')
	}
	w.levels++
	if w.format == Text {
		w.maze(entry)
	} else if err := w.sokoban(entry); err != nil {
		return err
	}
	_, err := w.out.WriteTo(w.to)
	return err
}

func (w *Writer) maze(entry Entry) {
	if entry.Title == "" && entry.Author != "" {
		// Without a title of its own, the first maze's author would be the collection's.
		w.out.WriteString("Title:\n")
	}
	w.field("Title", entry.Title)
	w.field("Author", entry.Author)
	w.out.WriteString(entry.Level.Text())
}

func (w *Writer) sokoban(entry Entry) error {
	// A title that could be read as a field or a rule needs a field of its own.
	asComment := w.format == XSB && parse.IsPlainTitle(entry.Title)
	if asComment {
		fmt.Fprintf(&w.out, "; %s\n", entry.Title)
	}
	for row := range strings.Lines(entry.Level.Text()) {
		if row == "\n" {
			row = "-\n" // a blank line would end the board
		}
		w.out.WriteString(row)
	}
	w.notes = 0
	if !asComment {
		w.field("Title", entry.Title)
	}
	w.field("Author", entry.Author)
	if w.format != SOK {
		return nil
	}
	w.field("ID", CleanText(entry.ID))
	route, err := ReadRoute([]byte(entry.Route), games.MaxMoves)
	if route != "" {
		w.out.WriteString("\nSolution\n")
		w.notes = 0
	}
	for line := range slices.Chunk([]byte(route), routeLineLength) {
		fmt.Fprintf(&w.out, "%s\n", line)
	}
	return err
}

func (w *Writer) field(name, value string) {
	if value != "" {
		fmt.Fprintf(&w.out, "%s: %s\n", name, value)
		w.notes++
	}
}
