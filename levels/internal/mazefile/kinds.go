package mazefile

import (
	"errors"
	"time"

	"ssh-arcade/games/grid"
	"ssh-arcade/games/maze"
)

// kinds is what version 2 adds. Squares past a count are zero.
type kinds struct {
	Dark          uint8
	Cats, Cheeses uint8
	Cat           [1]square
	Cheese        [12]square
}

type square struct{ X, Y uint8 }

func kindsOf(level *maze.Level) kinds {
	k, tiles := kinds{Dark: uint8(level.Dark())}, level.Grid()
	list := func(piece grid.Tile, into []square) uint8 {
		found := tiles.Find(piece)
		for i, p := range found {
			into[i] = square{uint8(p.X), uint8(p.Y)}
		}
		return uint8(len(found))
	}
	k.Cats = list(grid.Cat, k.Cat[:])
	k.Cheeses = list(grid.Cheese, k.Cheese[:])
	return k
}

// build adds the pieces to the tiles, and makes the maze.
func (k kinds) build(tiles *grid.Grid, limit time.Duration) (*maze.Level, error) {
	place := func(piece grid.Tile, squares []square, count uint8) bool {
		for _, s := range squares[:min(int(count), len(squares))] {
			p := grid.Point{X: int(s.X), Y: int(s.Y)}
			if tiles.Tile(p) != grid.Floor {
				return false
			}
			tiles.Set(p, piece)
		}
		return int(count) <= len(squares)
	}
	if !place(grid.Cat, k.Cat[:], k.Cats) || !place(grid.Cheese, k.Cheese[:], k.Cheeses) {
		return nil, errors.New("the cat and the cheese are not each on a cell of path")
	}
	level, err := maze.New(tiles, limit)
	if err != nil {
		return nil, err
	}
	return level.InDark(int(k.Dark))
}
