package maze

import (
	"errors"
	"slices"
	"sync"

	"ssh-arcade/games/grid"
)

const (
	// maxPositions bounds a search, to about 15 MB.
	maxPositions = 200_000
	// manyPositions is where a search starts to count as large.
	manyPositions = 10_000
	// MaxWork is more than the Work of any maze.
	MaxWork = 2 * maxPositions
)

// ErrTooLarge refuses a maze whose par cannot be proved.
var ErrTooLarge = errors.New("too many positions to prove a shortest route; use less cheese or floor")

// largeSearch lets one run at a time, so that a crowd of editors cannot fill the memory.
var largeSearch sync.Mutex

// findShortest sets the par. Darkness changes no route.
func (l *Level) findShortest() (err error) {
	var route []grid.Dir
	if l.Kind().Has(Cheese | Cat) {
		route, l.work, err = l.search()
	} else {
		route, _ = l.tiles.Path(l.mouse, l.granary, l.Open)
	}
	l.shortest = grid.Letters(route)
	return err
}

// visit is a position that a search has reached, by a step from an earlier visit.
type visit struct {
	at   position
	from int32
	by   grid.Dir
}

// search is A*, guided by the best tour. A step either keeps to a best tour or
// loses two steps on it, so two stacks do for the queue. Without a cat it never strays.
func (l *Level) search() (route []grid.Dir, work int, err error) {
	best := newTours(l)
	if best.steps(l.start()) >= far {
		return nil, best.work(), nil
	}
	var visits, later []visit
	known := map[position]bool{}
	for now := []visit{{at: l.start().pack()}}; len(now)+len(later) > 0; {
		if len(now) == 0 {
			now, later = later, now
		}
		v := now[len(now)-1]
		now = now[:len(now)-1]
		at := v.at.unpack()
		switch {
		case known[v.at]:
			continue
		case at.mouse == l.granary:
			return routeTo(v, visits), best.work() + len(visits), nil
		case len(visits) == maxPositions:
			return nil, MaxWork, ErrTooLarge
		case len(visits) == manyPositions:
			largeSearch.Lock()
			defer largeSearch.Unlock()
		}
		known[v.at], visits = true, append(visits, v)
		toGo := best.steps(at)
		// The way ahead is stacked last and tried first, which spares the route needless turns.
		for _, d := range [...]grid.Dir{v.by.Opposite(), (v.by + 1) % 4, (v.by + 3) % 4, v.by} {
			next, moved := l.step(at, d)
			switch step := (visit{next.pack(), int32(len(visits) - 1), d}); {
			case !moved || next.caught() || known[step.at]:
			case best.steps(next) < toGo:
				now = append(now, step)
			default:
				later = append(later, step)
			}
		}
	}
	return nil, best.work() + len(visits), nil
}

func routeTo(last visit, visits []visit) []grid.Dir {
	route := []grid.Dir{last.by}
	for i := last.from; i > 0; i = visits[i].from {
		route = append(route, visits[i].by)
	}
	slices.Reverse(route)
	return route
}

// position is places in one word. No coordinate passes a byte, even with one added for noCat.
type position uint64

func (p places) pack() position {
	point := func(p grid.Point) position { return position(p.X+1)<<8 | position(p.Y+1) }
	return position(p.left)<<32 | point(p.mouse)<<16 | point(p.cat)
}

func (p position) unpack() places {
	point := func(p position) grid.Point { return grid.Point{X: int(uint8(p>>8)) - 1, Y: int(uint8(p)) - 1} }
	return places{mouse: point(p >> 16), cat: point(p), left: cheeseSet(p >> 32)}
}
