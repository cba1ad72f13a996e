package explore

// place is a point in feature space. Apart from done, less is better.
type place struct {
	done     int // steps of the packing plan
	inTheWay int // boxes that the plan's current stage would cut off
	areas    int // separate areas of floor
	gates    int // boxes that close a passage
}

// beats reports whether p is at least as good as other in every way.
func (p place) beats(other place) bool {
	return p.done >= other.done && p.inTheWay <= other.inTheWay && p.areas <= other.areas && p.gates <= other.gates
}

// features describe a position: its place, and what breaks ties there.
type features struct {
	place
	clashes  int // pairs of boxes of which one bars the other
	distance int // pushes in the cheapest matching
}

// scoreBits holds any score.
const scoreBits = 48

// score orders positions, the most promising lowest. Distance only breaks ties.
func (f *features) score() uint64 {
	const distanceBits = 20
	trouble := 1<<20 + 4*(f.inTheWay+f.areas-f.done) + 2*f.gates + f.clashes
	return uint64(trouble)<<distanceBits | uint64(min(max(f.distance, 0), 1<<distanceBits-1))
}

// advice is a set of kinds of progress. The best haul of each kind costs a scout
// no weight.
type advice uint8

// advise returns the kinds of progress that going from f to next makes.
func (f *features) advise(next *features) advice {
	var kinds advice
	open, kept := next.areas <= f.areas, next.done >= f.done
	for i, progress := range [...]bool{
		next.done > f.done && open,
		next.areas < f.areas,
		next.gates < f.gates && open,
		next.clashes < f.clashes && open,
		next.inTheWay < f.inTheWay && open && kept,
		next.done > f.done,
		next.distance < f.distance && open && kept,
	} {
		if progress {
			kinds |= 1 << i
		}
	}
	return kinds
}
