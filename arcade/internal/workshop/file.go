package workshop

import (
	"bytes"
	"cmp"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"unicode/utf8"

	"ssh-arcade/arcade/internal/atomicfile"
	"ssh-arcade/levels"
	"ssh-arcade/levels/levelfile"
)

// Export writes one level in a file format; the empty one is the game's text form.
// A route is written after a Sokoban board, where the format has room for one.
func Export(level levels.Level, route string, format levelfile.Format) ([]byte, error) {
	var out bytes.Buffer
	entry := levelfile.Entry{Number: 1, Title: level.Title, Author: level.Author, Level: level.Board, Route: route}
	err := levelfile.Write(&out, &levelfile.File{Levels: []levelfile.Entry{entry}}, cmp.Or(format, level.Game.Editor.Format))
	return out.Bytes(), err
}

// File is the place on the player's own computer where the editor saves. Only a
// local arcade has one: nothing that comes over SSH may name a path.
type File struct {
	// Path is what the editor offers to save as.
	Path string
	// known is what Path held when it was read or saved, if that was nothing but this level.
	known  []byte
	binary bool
	author string
}

// plainLine matches the lines that saving would write again, so that none is lost.
var plainLine = regexp.MustCompile(`^\s*([#.MGoC$*@+ _-]*|(Title|Author|Time|Dark):.*)\s*$`)

// OpenFile reads a file of one level. If saving over it would lose something,
// such as comments or a format that is only read, Path is another name.
func OpenFile(path string, options levelfile.Options) (*File, levelfile.Entry, error) {
	parsed, err := options.ReadFile(path)
	switch {
	case err != nil:
		return nil, levelfile.Entry{}, err
	case len(parsed.Levels) == 0:
		return nil, levelfile.Entry{}, fmt.Errorf("line %d: %s", parsed.Problems[0].Line, parsed.Problems[0].Message)
	}
	data, err := os.ReadFile(path)
	entry := parsed.Levels[0]
	f := &File{Path: path, known: data, author: entry.Author}
	plain := len(parsed.Levels) == 1 && len(parsed.Problems) == 0
	packed, _ := Export(levels.Describe(levels.ID{}, entry.Title, "", entry.Level), "", levelfile.Maze)
	f.binary = bytes.Equal(packed, data)
	if !f.binary {
		plain = plain && utf8.Valid(data) // saving would change any other encoding
		for line := range bytes.Lines(data) {
			plain = plain && plainLine.Match(line)
		}
	}
	if !plain {
		f.Path, f.known = freeName(strings.TrimSuffix(path, filepath.Ext(path))+"-edited"), nil
	}
	return f, entry, err
}

func freeName(base string) string {
	for n, name := 2, base+".txt"; ; n, name = n+1, fmt.Sprintf("%s-%d.txt", base, n) {
		if _, err := os.Lstat(name); err != nil {
			return name
		}
	}
}

// Save writes a draft atomically: in the binary form if the name ends in .maze,
// and otherwise as text. It replaces no file but the level's own.
func (f *File) Save(path string, d Draft) error {
	level, err := d.Level()
	if err != nil {
		return fmt.Errorf("only a legal level can be saved, and %w", err)
	}
	own := f.known != nil && path == f.Path
	switch current, err := os.ReadFile(path); {
	case path == "":
		return errors.New("the file needs a name")
	case errors.Is(err, fs.ErrNotExist):
	case !own:
		return fmt.Errorf("there is a file %s already; choose another name", path)
	case !bytes.Equal(current, f.known):
		return fmt.Errorf("something else has changed %s; choose another name", path)
	}
	var format levelfile.Format
	if own && f.binary || strings.EqualFold(filepath.Ext(path), ".maze") {
		format = levelfile.Maze
	}
	level.Title, level.Author = d.Title, f.author
	data, err := Export(level, "", format)
	if err == nil {
		err = atomicfile.Write(path, data, 0o644)
	}
	if err == nil {
		f.Path, f.known, f.binary = path, data, format == levelfile.Maze
	}
	return err
}
