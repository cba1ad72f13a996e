package maze

import (
	"math"
	"slices"

	"ssh-arcade/games/grid"
)

// far is more steps than any tour takes, and can be added to itself.
const far = math.MaxInt32 / 2

// tours knows the fewest steps that win from any position, if the cat is left out.
type tours struct {
	level     *Level
	toGranary []int32
	toCheese  [][]int32
	// after is Held and Karp's table: after[left][i] is the steps from piece i, with some pieces left.
	after [][MaxCheese]int32
}

func newTours(l *Level) *tours {
	t := &tours{level: l, toGranary: l.stepsTo(l.granary), after: make([][MaxCheese]int32, l.allCheese()+1)}
	for _, piece := range l.cheese {
		t.toCheese = append(t.toCheese, l.stepsTo(piece))
	}
	for left := range l.allCheese() {
		for i, piece := range l.cheese {
			t.after[left][i] = t.steps(places{mouse: piece, left: left})
		}
	}
	return t
}

// steps is far if there is no way to win.
func (t *tours) steps(at places) int32 {
	square := t.level.tiles.Index(at.mouse)
	if at.left == 0 {
		return t.toGranary[square]
	}
	fewest := int32(far)
	for i, toPiece := range t.toCheese {
		if at.left&(1<<i) != 0 {
			fewest = min(fewest, toPiece[square]+t.after[at.left&^(1<<i)][i])
		}
	}
	return fewest
}

// work is what the tables took to fill, in units of one position of a search.
func (t *tours) work() int { return (len(t.after) + len(t.toGranary)) * (len(t.toCheese) + 1) / 8 }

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
