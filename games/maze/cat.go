package maze

import (
	"cmp"
	"fmt"
	"slices"

	"ssh-arcade/games/grid"
)

// Cat: after each step of the mouse it takes one towards it, sideways if it can, or else up or down.
// It never steps away, so a wall can hold it. The run is lost when the two share a square.

// maxPositions bounds the search for a safe route, to about 10 MB.
const maxPositions = 200_000

// ErrTooLarge refuses a maze whose shortest safe route cannot be proved.
var ErrTooLarge = fmt.Errorf("the mouse, the cat and the cheese can stand in over %d ways, "+
	"too many to prove a shortest route: use less cheese or less open floor", maxPositions)

var noCat = grid.Point{X: -1, Y: -1}

// chase returns the cat's next square. It keeps out of the granary, so a mouse that gets there is safe.
func (l *Level) chase(cat, mouse grid.Point) grid.Point {
	if cat == noCat || mouse == l.granary {
		return cat
	}
	sideways := grid.Point{X: cat.X + cmp.Compare(mouse.X, cat.X), Y: cat.Y}
	upOrDown := grid.Point{X: cat.X, Y: cat.Y + cmp.Compare(mouse.Y, cat.Y)}
	for _, p := range [...]grid.Point{sideways, upOrDown} {
		if p != cat && l.Open(p) && p != l.granary {
			return p
		}
	}
	return cat
}

// safeRoute searches breadth first for the shortest route that wins, or nil.
func (l *Level) safeRoute() ([]grid.Dir, error) {
	type visit struct {
		at   packedPlaces
		from int32
		by   grid.Dir
	}
	visits := []visit{{at: l.start().pack()}}
	known := map[packedPlaces]struct{}{visits[0].at: {}}
	defer func() { l.work = len(visits) }()
	for i := 0; i < len(visits); i++ {
		for _, d := range grid.Dirs() {
			next, moved := l.step(visits[i].at.unpack(), d)
			if _, again := known[next.pack()]; !moved || again || next.caught() {
				continue
			}
			if next.mouse == l.granary {
				route := []grid.Dir{d}
				for v := int32(i); v > 0; v = visits[v].from {
					route = append(route, visits[v].by)
				}
				slices.Reverse(route)
				return route, nil
			}
			if len(visits) == maxPositions {
				return nil, ErrTooLarge
			}
			known[next.pack()] = struct{}{}
			visits = append(visits, visit{next.pack(), int32(i), d})
		}
	}
	return nil, nil
}

// packedPlaces is places, with a cat, in one word: no coordinate passes a byte.
type packedPlaces uint64

func (p places) pack() packedPlaces {
	return packedPlaces(p.left)<<32 |
		packedPlaces(p.mouse.X)<<24 | packedPlaces(p.mouse.Y<<16|p.cat.X<<8|p.cat.Y)
}

func (p packedPlaces) unpack() places {
	point := func(word packedPlaces) grid.Point { return grid.Point{X: int(uint8(word >> 8)), Y: int(uint8(word))} }
	return places{mouse: point(p >> 16), cat: point(p), left: cheeseSet(p >> 32)}
}
