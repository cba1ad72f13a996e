package workshop

import (
	"bytes"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"regexp"
	"strings"

	"ssh-arcade/arcade/internal/atomicfile"
	"ssh-arcade/games/maze"
	"ssh-arcade/levels"
	"ssh-arcade/levels/levelfile"
)

// Export writes one level in a file format; the empty one is the game's text form.
func Export(level levels.Level, format levelfile.Format) ([]byte, error) {
	if format == "" {
		if format = levelfile.SOK; level.Game == maze.Rules() {
			format = levelfile.Text
		}
	}
	var out bytes.Buffer
	entry := levelfile.Entry{Number: 1, Title: level.Title, Author: level.Author, Level: level.Board}
	err := levelfile.Write(&out, &levelfile.File{Levels: []levelfile.Entry{entry}}, format)
	return out.Bytes(), err
}

// File is the place on the player's own computer where the editor saves. Only a
// local arcade has one: nothing that comes over SSH may name a path.
type File struct {
	// Path is what the editor offers to save as.
	Path string
	// owned is set when Path holds nothing but an earlier form of this level.
	owned  bool
	binary bool
	author string
}

// plainLine matches the lines that saving would write again, so that none is lost.
var plainLine = regexp.MustCompile(`^\s*([#.MG$*@+ _-]*|(Title|Author|Time):.*)\s*$`)

// OpenFile reads a file of one level. If saving over it would lose something,
// such as comments or a format that is only read, Path is another name.
func OpenFile(path string) (*File, levelfile.Entry, error) {
	parsed, err := levelfile.ReadFile(path)
	switch {
	case err != nil:
		return nil, levelfile.Entry{}, err
	case len(parsed.Levels) == 0:
		return nil, levelfile.Entry{}, fmt.Errorf("line %d: %s", parsed.Problems[0].Line, parsed.Problems[0].Message)
	}
	data, err := os.ReadFile(path)
	entry := parsed.Levels[0]
	f := &File{Path: path, owned: len(parsed.Levels) == 1 && len(parsed.Problems) == 0, author: entry.Author}
	packed, _ := Export(levels.Describe(levels.ID{}, entry.Title, "", entry.Level), levelfile.Maze)
	if f.binary = bytes.Equal(packed, data); !f.binary {
		for line := range bytes.Lines(data) {
			f.owned = f.owned && plainLine.Match(line)
		}
	}
	if !f.owned {
		f.Path = strings.TrimSuffix(path, filepath.Ext(path)) + "-edited.txt"
	}
	return f, entry, err
}

// Save writes a draft atomically: in the binary form if the name ends in .maze,
// and otherwise as text. It replaces no file but the level's own.
func (f *File) Save(path string, d Draft) error {
	level, err := d.Level()
	if err != nil {
		return fmt.Errorf("only a legal level can be saved, and %w", err)
	}
	own := f.owned && path == f.Path
	if _, err := os.Lstat(path); path == "" {
		return errors.New("the file needs a name")
	} else if !own && !errors.Is(err, fs.ErrNotExist) {
		return fmt.Errorf("%s is there already; choose another name", path)
	}
	var format levelfile.Format
	if own && f.binary || strings.EqualFold(filepath.Ext(path), ".maze") {
		format = levelfile.Maze
	}
	level.Title, level.Author = d.Title, f.author
	data, err := Export(level, format)
	if err == nil {
		err = atomicfile.Write(path, data, 0o644)
	}
	if err == nil {
		f.Path, f.owned, f.binary = path, true, format == levelfile.Maze
	}
	return err
}
