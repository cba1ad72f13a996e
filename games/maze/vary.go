package maze

import (
	"errors"
	"math/rand/v2"
	"slices"

	"ssh-arcade/games/grid"
)

const (
	// generatedDark is a square more with a cat, so that there is room to turn from it.
	generatedDark = 3
	// maxTries and triesWork end the search for a cat that is in the way.
	maxTries, triesWork = 200, 4 * MaxWork
)

// GenerateKind makes the maze of Generate into one of a kind. For cheese or a cat it opens
// more loops, since a maze with few has no order to choose and no way round.
func GenerateKind(width, height int, seed uint64, kind Kind) (*Level, error) {
	level, err := Generate(width, height, seed)
	if err == nil && kind.Has(Cheese|Cat) {
		level, err = withPieces(level, kind, dice{rand.NewPCG(seed, uint64(kind&^Dark))})
	}
	switch {
	case err != nil || !kind.Has(Dark):
		return level, err
	case kind.Has(Cat):
		return level.InDark(generatedDark + 1)
	default:
		return level.InDark(generatedDark)
	}
}

// withPieces tries until the cat forces a detour. The smallest mazes may have to do with one that can be passed.
func withPieces(plain *Level, kind Kind, dice dice) (*Level, error) {
	var passable *Level
	for try, work := 0, 0; try < maxTries && work < triesWork; try++ {
		tiles, cramped := plain.Grid(), try >= maxTries/2
		openDeadEnds(tiles, dice)
		if kind.Has(Cheese) {
			scatterCheese(tiles, cramped, dice)
		}
		catless, err := New(tiles, 0)
		switch {
		case err == nil && catless.shortest == "": // some cheese lies behind the granary
			continue
		case err != nil || !kind.Has(Cat):
			return catless, err
		case cramped:
			tiles.Set(dice.pick(tiles.Find(grid.Floor)), grid.Cat)
		default:
			tiles.Set(dice.pick(catless.floorAlongRoute()), grid.Cat)
		}
		level, err := New(tiles, 0)
		if err != nil {
			work += MaxWork
			continue
		}
		work += catless.work + level.work
		switch detour := len(level.shortest) - len(catless.shortest); {
		case level.shortest == "" || level.cat == noCat:
		case detour > 0:
			return level, nil
		default:
			passable = level
		}
	}
	if passable == nil {
		return nil, errors.New("no way to place the pieces could be won; try another size or seed")
	}
	return passable, nil
}

// pick returns one of some squares, or one off the board if there is none.
func (d dice) pick(squares []grid.Point) grid.Point {
	if len(squares) == 0 {
		return noCat
	}
	return squares[d.below(len(squares))]
}

// openDeadEnds digs every other dead end on through the wall at its end.
func openDeadEnds(tiles *grid.Grid, dice dice) {
	for _, p := range tiles.Find(grid.Floor) {
		exits := tiles.Exits(p)
		if len(exits) != 1 || dice.below(2) == 0 {
			continue
		}
		ahead := exits[0].Opposite()
		if wall := p.Step(ahead); tiles.Tile(wall.Step(ahead)) == grid.Floor {
			tiles.Set(wall, grid.Floor)
		}
	}
}

// scatterCheese puts down three to six pieces, or one if cramped, each on the loneliest of a few squares.
func scatterCheese(tiles *grid.Grid, cramped bool, dice dice) {
	const least, most, floorEach, choices = 3, 6, 150, 6
	floor, taken := tiles.Find(grid.Floor), tiles.Find(grid.Mouse, grid.Granary)
	room := func(p grid.Point) int {
		nearest := far
		for _, q := range taken {
			nearest = min(nearest, p.SquaredDistance(q))
		}
		return nearest
	}
	pieces := min(least+len(floor)/floorEach, most, len(floor)/2)
	if cramped {
		pieces = 1
	}
	for range pieces {
		best := dice.pick(floor)
		for range choices - 1 {
			if p := dice.pick(floor); room(p) > room(best) {
				best = p
			}
		}
		tiles.Set(best, grid.Cheese)
		taken, floor = append(taken, best), slices.DeleteFunc(floor, func(p grid.Point) bool { return p == best })
	}
}

// floorAlongRoute returns the free squares of the shortest route, but for its first third.
func (l *Level) floorAlongRoute() (squares []grid.Point) {
	p := l.mouse
	for i, letter := range l.shortest {
		d, _ := grid.DirOf(letter)
		p = p.Step(d)
		if i >= len(l.shortest)/3 && l.tiles.Tile(p) == grid.Floor {
			squares = append(squares, p)
		}
	}
	return squares
}
