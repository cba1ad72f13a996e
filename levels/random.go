package levels

import (
	"fmt"

	"ssh-arcade/games/maze"
)

// RandomSize is an endless pack of mazes, in which level N is the maze of seed N.
type RandomSize struct {
	Pack, Title   string
	Width, Height int
}

// RandomSizes returns the packs of random mazes, smallest first.
func RandomSizes() []RandomSize {
	return []RandomSize{
		{"random-small", "Small", 19, 9},
		{"random-medium", "Medium", 29, 15},
		{"random-large", "Large", 39, 21},
		{"random-huge", "Huge", 61, 41},
	}
}

func randomSize(pack string) (RandomSize, bool) {
	for _, size := range RandomSizes() {
		if size.Pack == pack {
			return size, true
		}
	}
	return RandomSize{}, false
}

func (size RandomSize) level(id ID) (Level, error) {
	if id.Number < 1 {
		return Level{}, fmt.Errorf("%w: pack %s has levels from 1 up", ErrNotFound, size.Pack)
	}
	board, err := maze.Generate(size.Width, size.Height, uint64(id.Number))
	if err != nil {
		return Level{}, fmt.Errorf("cannot make %s: %w", id, err)
	}
	return Describe(id, size.Title+" random maze", "", board), nil
}
