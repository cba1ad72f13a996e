package levels

import (
	"fmt"
	"maps"
	"slices"

	"ssh-arcade/games"
)

// Endless is a pack in which level N is the random level of seed N.
type Endless struct {
	Pack, Title   string
	Width, Height int
	Make          func(seed uint64) (games.Level, error)
}

// endlessPacks returns those of every game.
func endlessPacks() (packs []Endless) {
	for _, name := range slices.Sorted(maps.Keys(defined)) {
		packs = append(packs, defined[name].Endless...)
	}
	return packs
}

// EndlessPack returns the endless pack with a name, if there is one.
func EndlessPack(name string) (Endless, bool) {
	for _, game := range defined {
		if i := slices.IndexFunc(game.Endless, func(e Endless) bool { return e.Pack == name }); i >= 0 {
			return game.Endless[i], true
		}
	}
	return Endless{}, false
}

func (e Endless) level(id ID) (Level, error) {
	if id.Number < 1 {
		return Level{}, fmt.Errorf("%w: pack %s has levels from 1 up", ErrNotFound, e.Pack)
	}
	board, err := e.Make(uint64(id.Number))
	if err != nil {
		return Level{}, fmt.Errorf("cannot make %s: %w", id, err)
	}
	return Describe(id, e.Title+" random "+board.Rules().Name, "", board), nil
}
