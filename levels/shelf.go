package levels

import (
	"bytes"
	"slices"

	"ssh-arcade/games"
	"ssh-arcade/levels/levelfile"
)

// source gives the boards of a pack's levels.
type source func(Key) (games.Level, error)

// inMemory is the source of a board that is always at hand.
func inMemory(board games.Level) source { return func(Key) (games.Level, error) { return board, nil } }

// Shelf is a pack, with the source of each of its levels. It does not change once it is made.
type Shelf struct {
	Pack
	sources []source
}

// NewShelf makes a pack of levels whose boards are at hand, and whose numbers rise.
func NewShelf(header Pack, list []Level) *Shelf {
	header.Levels = nil
	s := &Shelf{Pack: header}
	for _, level := range list {
		level.ID.Pack = s.Name
		s.add(level.Info, inMemory(level.Board))
	}
	return s
}

// ReadShelf makes a pack of the data of one file, which it keeps. The pack has no levels if all were refused.
// Its problems have no path.
func ReadShelf(name string, data []byte, options levelfile.Options) (*Shelf, []Problem, error) {
	h, err := newHostIndex(options)
	if err != nil {
		return nil, nil, err
	}
	file, err := h.index("", data)
	if err != nil {
		return nil, nil, err
	}
	// As a file, the boards may take far less room than unpacked.
	spans := file.spans
	file.from = func(key Key) (games.Level, error) { return spans[key].Read(bytes.NewReader(data)) }
	pack := h.newPack("", name, file.Header)
	pack.addFile(file)
	clear(h.taken) // that is the caller's to check
	h.finish()
	return &pack.Shelf, h.problems, nil
}

// Level returns the level at an index of Levels, with its board.
func (s *Shelf) Level(index int) (Level, error) {
	board, err := s.sources[index](s.Levels[index].Key)
	return Level{s.Levels[index], board}, err
}

// Beside returns the shelf, or a copy with a name such as name-2 if its own is taken.
func (s *Shelf) Beside(taken map[string]bool) *Shelf {
	if !taken[s.Name] {
		return s
	}
	renamed := *s
	renamed.Name, renamed.Levels = freeName(s.Name, taken), slices.Clone(s.Levels)
	for i := range renamed.Levels {
		renamed.Levels[i].ID.Pack = renamed.Name
	}
	return &renamed
}

func (s *Shelf) add(info Info, from source) {
	if len(s.Levels) == 0 {
		s.Game = info.Game
	}
	s.Levels, s.sources = append(s.Levels, info), append(s.sources, from)
}
