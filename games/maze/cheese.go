package maze

import (
	"math"
	"math/bits"
	"slices"

	"ssh-arcade/games"
	"ssh-arcade/games/grid"
)

// Cheese: the granary is shut, like a wall, until the mouse has stood on every piece.

// MaxCheese is the most pieces in a maze. Each one doubles the search for the best tour.
const MaxCheese = 12

// cheeseSet has a bit for each of a level's pieces.
type cheeseSet uint16

func (l *Level) allCheese() cheeseSet { return 1<<len(l.cheese) - 1 }

// cheeseAt returns the piece that starts on p, or none.
func (l *Level) cheeseAt(p grid.Point) cheeseSet {
	if l.tiles.Tile(p) != grid.Cheese {
		return 0
	}
	return 1 << slices.Index(l.cheese, p)
}

// Collected returns how many pieces of cheese the mouse has, out of how many.
func Collected(position games.State) (pieces, total int) {
	s, isMaze := position.(state)
	if !isMaze {
		return 0, 0
	}
	total = len(s.level.cheese)
	return total - bits.OnesCount16(uint16(s.left)), total
}

// far is more steps than any tour takes, and can be added to itself.
const far = math.MaxInt32 / 2

// bestTour returns the shortest walk over every piece and then to the granary, or nil.
func (l *Level) bestTour() []grid.Dir {
	stops := append(slices.Clone(l.cheese), l.granary)
	stepsTo := make([][]int32, len(stops))
	for i, stop := range stops {
		stepsTo[i] = l.stepsTo(stop)
	}
	// This is Held and Karp's table: rest[left][i] is the length of the tour from piece i, with some pieces left.
	rest := make([][MaxCheese]int32, l.allCheese()+1)
	next := func(from grid.Point, left cheeseSet) (stop int, steps int32) {
		square := l.tiles.Index(from)
		if left == 0 {
			return len(l.cheese), stepsTo[len(l.cheese)][square]
		}
		steps = far
		for i := range l.cheese {
			if left&(1<<i) != 0 && stepsTo[i][square]+rest[left&^(1<<i)][i] < steps {
				stop, steps = i, stepsTo[i][square]+rest[left&^(1<<i)][i]
			}
		}
		return stop, steps
	}
	for left := range l.allCheese() {
		for i, piece := range l.cheese {
			_, rest[left][i] = next(piece, left)
		}
	}
	l.work = len(rest)*len(l.cheese)/4 + len(stops)*len(stepsTo[0])/4

	var tour []grid.Dir
	for at := l.start(); at.mouse != l.granary; {
		stop, steps := next(at.mouse, at.left)
		if steps >= far {
			return nil
		}
		for at.mouse != stops[stop] {
			d := l.downhill(at.mouse, stepsTo[stop])
			at, _ = l.step(at, d)
			tour = append(tour, d)
		}
	}
	return tour
}

// stepsTo returns the distance of every square from one, by ways that do not lead through the granary.
func (l *Level) stepsTo(goal grid.Point) []int32 {
	width, height := l.Size()
	steps := slices.Repeat([]int32{far}, width*height)
	steps[l.tiles.Index(goal)] = 0
	for queue := []grid.Point{goal}; len(queue) > 0; queue = queue[1:] {
		for _, d := range grid.Dirs() {
			if p := queue[0].Step(d); l.Open(p) && p != l.granary && steps[l.tiles.Index(p)] == far {
				steps[l.tiles.Index(p)] = steps[l.tiles.Index(queue[0])] + 1
				queue = append(queue, p)
			}
		}
	}
	return steps
}

// downhill returns a step from p that shortens its distance, which must be neither zero nor far.
func (l *Level) downhill(p grid.Point, steps []int32) grid.Dir {
	dirs := grid.Dirs()
	return dirs[slices.IndexFunc(dirs[:], func(d grid.Dir) bool {
		return l.Open(p.Step(d)) && steps[l.tiles.Index(p.Step(d))] < steps[l.tiles.Index(p)]
	})]
}
