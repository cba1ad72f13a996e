package levels

import (
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"sync"

	"ssh-arcade/games"
	"ssh-arcade/levels/internal/parse"
)

// diskFile gives the boards of a host's file. It keeps only their places.
type diskFile struct {
	path    string
	options parse.Options

	mu      sync.Mutex
	indexed fs.FileInfo // the file as it was when spans were found
	spans   map[Key]parse.Span
}

// board reads one board. Its errors are shown to players, so they hold no path.
func (f *diskFile) board(key Key) (games.Level, error) {
	// Opening a pipe that has taken the file's place would wait forever.
	now, err := os.Stat(f.path)
	if errors.Is(err, fs.ErrNotExist) || err == nil && !now.Mode().IsRegular() {
		return nil, fmt.Errorf("%w: it has been removed", ErrChanged)
	}
	var file *os.File
	if err == nil {
		file, err = os.Open(f.path)
	}
	if err != nil {
		return nil, fmt.Errorf("its file cannot be read: %w", withoutPath(err))
	}
	defer file.Close()
	if span, ok := f.locate(key, file, now); ok {
		// Times and sizes can lie; the key cannot.
		if level, err := span.Read(file); err == nil && KeyOf(level) == key {
			return level, nil
		}
	}
	return nil, fmt.Errorf("%w since the arcade read it", ErrChanged)
}

// locate returns the place of a board. After an edit the file is searched once
// more, so that the boards that only moved stay playable.
func (f *diskFile) locate(key Key, file io.Reader, now fs.FileInfo) (parse.Span, bool) {
	f.mu.Lock()
	defer f.mu.Unlock()
	if now.Size() != f.indexed.Size() || !now.ModTime().Equal(f.indexed.ModTime()) || !os.SameFile(now, f.indexed) {
		data, err := io.ReadAll(io.LimitReader(file, parse.MaxFileSize+1))
		if err != nil {
			return parse.Span{}, false
		}
		f.indexed, f.spans = now, map[Key]parse.Span{}
		// Whatever is found before an error is still checked by its key.
		_, _ = parse.Scan(data, f.options, func(r parse.Record) {
			if r.Level != nil {
				f.spans[KeyOf(r.Level)] = r.Span
			}
		})
	}
	span, ok := f.spans[key]
	return span, ok
}

func withoutPath(err error) error {
	if pathErr, ok := errors.AsType[*fs.PathError](err); ok {
		return pathErr.Err
	}
	return err
}
