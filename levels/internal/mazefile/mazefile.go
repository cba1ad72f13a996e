// Package mazefile reads and writes the binary .maze file, whose layout is in
// docs/levels.md.
package mazefile

import (
	"bytes"
	"encoding/binary"
	"errors"
	"fmt"
	"hash/crc32"
	"time"

	"ssh-arcade/games/grid"
	"ssh-arcade/games/maze"
)

const (
	// The magic does not survive a transfer that treats the file as text.
	magic = "\x89MAZE\r\n\x1a"
	// A plain maze is written as the first version, which every release reads.
	plainVersion, kindsVersion = 1, 2
	checksumSize               = 4
)

var errCut = errors.New("the .maze file is cut short")

// header follows the magic. After it come the title, the author, the cells, in
// version 2 the kinds, and the checksum.
type header struct {
	Version               uint8
	Width, Height         uint8
	MouseX, MouseY        uint8
	GranaryX, GranaryY    uint8
	Seconds               uint32
	TitleSize, AuthorSize uint16
}

func (h header) bodySize() int {
	size := int(h.TitleSize) + int(h.AuthorSize) + h.cellsSize()
	if h.Version == kindsVersion {
		size += binary.Size(kinds{})
	}
	return size
}

func (h header) cellsSize() int { return (int(h.Width)*int(h.Height) + 7) / 8 }

// Saved is what a file holds. The title and the author are under 64 KiB each.
type Saved struct {
	Title, Author string
	Maze          *maze.Level
}

// Is reports whether data is a .maze file, even a cut or damaged one.
func Is(data []byte) bool {
	if len(data) < len(magic) {
		return len(data) > 0 && magic[:len(data)] == string(data)
	}
	wrong := 0
	for i := range len(magic) {
		if data[i] != magic[i] {
			wrong++
		}
	}
	return wrong <= 1 || bytes.HasPrefix(data, []byte(magic[:5]))
}

// Encode returns the file for a maze.
func Encode(s Saved) ([]byte, error) {
	tiles, mouse, granary := s.Maze.Grid(), s.Maze.Mouse(), s.Maze.Granary()
	width, height := tiles.Size()
	version := uint8(plainVersion)
	if s.Maze.Kind() != maze.Plain {
		version = kindsVersion
	}
	data, err := binary.Append([]byte(magic), binary.BigEndian, header{
		Version: version,
		Width:   uint8(width), Height: uint8(height),
		MouseX: uint8(mouse.X), MouseY: uint8(mouse.Y),
		GranaryX: uint8(granary.X), GranaryY: uint8(granary.Y),
		Seconds:   uint32(s.Maze.OwnLimit() / time.Second),
		TitleSize: uint16(len(s.Title)), AuthorSize: uint16(len(s.Author)),
	})
	if err != nil {
		return nil, fmt.Errorf("encoding the .maze header: %w", err)
	}
	cells := make([]byte, (width*height+7)/8)
	for _, p := range tiles.Find(grid.Wall) {
		i := tiles.Index(p)
		cells[i/8] |= 0x80 >> (i % 8)
	}
	data = append(append(data, s.Title+s.Author...), cells...)
	if version == kindsVersion {
		data, err = binary.Append(data, binary.BigEndian, kindsOf(s.Maze))
	}
	return binary.BigEndian.AppendUint32(data, crc32.ChecksumIEEE(data)), err
}

// Decode reads a file for which Is holds.
func Decode(data []byte) (Saved, error) {
	h, body, err := unwrap(data)
	if err != nil {
		return Saved{}, err
	}
	title, body := body[:h.TitleSize], body[h.TitleSize:]
	author, cells := body[:h.AuthorSize], body[h.AuthorSize:]
	tiles := grid.New(int(h.Width), int(h.Height), grid.Floor)
	for p := range tiles.All {
		if i := tiles.Index(p); cells[i/8]&(0x80>>(i%8)) != 0 {
			tiles.Set(p, grid.Wall)
		}
	}
	mouse := grid.Point{X: int(h.MouseX), Y: int(h.MouseY)}
	granary := grid.Point{X: int(h.GranaryX), Y: int(h.GranaryY)}
	if mouse == granary || tiles.Tile(mouse) != grid.Floor || tiles.Tile(granary) != grid.Floor {
		return Saved{}, damaged("the mouse and the granary are not on two cells of path")
	}
	tiles.Set(mouse, grid.Mouse)
	tiles.Set(granary, grid.Granary)
	var k kinds
	if h.Version == kindsVersion {
		_, _ = binary.Decode(cells[h.cellsSize():], binary.BigEndian, &k) // unwrap has checked the length
	}
	level, err := k.build(tiles, time.Duration(h.Seconds)*time.Second)
	if errors.Is(err, maze.ErrTooLarge) {
		return Saved{}, err
	} else if err != nil {
		return Saved{}, damaged(err.Error())
	}
	return Saved{string(title), string(author), level}, nil
}

// unwrap checks the magic, the version, the length and the checksum.
func unwrap(data []byte) (h header, body []byte, err error) {
	start := len(magic) + binary.Size(h)
	if len(data) < start+checksumSize {
		return h, nil, errCut
	}
	if string(data[:len(magic)]) != magic {
		return h, nil, damaged("its first bytes are wrong; was it copied as text?")
	}
	if _, err := binary.Decode(data[len(magic):], binary.BigEndian, &h); err != nil {
		return h, nil, damaged(err.Error())
	}
	end := len(data) - checksumSize
	intact := crc32.ChecksumIEEE(data[:end]) == binary.BigEndian.Uint32(data[end:])
	size := start + h.bodySize() + checksumSize
	known := h.Version == plainVersion || h.Version == kindsVersion
	switch {
	case !known && intact:
		return h, nil, fmt.Errorf("the .maze file is of version %d; this program reads versions 1 and 2", h.Version)
	case !known:
		return h, nil, damaged(fmt.Sprintf("it claims version %d, and its checksum is wrong", h.Version))
	case len(data) < size:
		return h, nil, fmt.Errorf("%w or damaged: it has %d of %d bytes", errCut, len(data), size)
	case len(data) > size:
		return h, nil, damaged(fmt.Sprintf("it has %d bytes instead of %d", len(data), size))
	case !intact:
		return h, nil, damaged("its checksum is wrong")
	}
	return h, data[start:end], nil
}

func damaged(why string) error { return fmt.Errorf("the .maze file is damaged: %s", why) }
