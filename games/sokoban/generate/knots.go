package generate

import "math"

// knots knows how many stints any two boxes need when they are alone in a room. Those beyond
// one each are needed among more boxes too, so they tell a hard position without a search from it.
type knots struct {
	*search
	// latest has a position for two squares, and earlier leads to the others, in which the player is elsewhere.
	// Both hold indexes plus one.
	latest  [maxSquares][maxSquares]int32
	earlier []int32
}

func newKnots(f *frame) *knots {
	const maxPairs = 1 << 14
	return &knots{search: newSearch(f, newSymmetry(f), maxPairs)}
}

func (k *knots) learn(r room) {
	for i := range k.positions {
		clear(k.latest[k.positions[i].boxes.first()][:])
	}
	k.enter(r)
	for a := range r.goals.each {
		for b := range r.goals.each {
			if a < b {
				k.addWon(only(a).or(only(b)))
			}
		}
	}
	k.explore(math.MaxUint16, everything)
	k.earlier = k.earlier[:0]
	for i := range k.positions {
		boxes := k.positions[i].boxes
		latest := &k.latest[boxes.first()][boxes.without(only(boxes.first())).first()]
		k.earlier, *latest = append(k.earlier, *latest), int32(i+1)
	}
}

// extra returns the stints beyond two that the boxes at a and at b, which is higher, need.
func (k *knots) extra(a, b int, reach squares) int {
	for i := k.latest[a][b]; i > 0; i = k.earlier[i-1] {
		if p := &k.positions[i-1]; p.reach.meets(reach) {
			return max(0, int(p.stints)-2)
		}
	}
	return 0
}

// count pairs the boxes off, and adds up their extra stints.
// Every win has at least so many more stints than boxes to move.
func (k *knots) count(p *position) (total int) {
	for left := p.boxes; !left.empty(); {
		a, partner, most := left.first(), maxSquares, 0
		left = left.without(only(a))
		for b := range left.each {
			if extra := k.extra(a, b, p.reach); extra > most {
				partner, most = b, extra
			}
		}
		left, total = left.without(only(partner)), total+most
	}
	return total
}
