package generate

// doorsPlan packs chambers together, one wall apart, and joins them by doors one square wide.
type doorsPlan struct{ site }

func (p doorsPlan) draw() room {
	var r room
	chambers := p.chambers()
	for i, chamber := range chambers {
		for _, other := range chambers[:i] {
			gaps := p.between(chamber, other)
			r.floor, r.gaps = r.floor.or(p.pick(gaps)), r.gaps.or(gaps)
		}
		r.floor, r.loose = r.floor.or(chamber), r.loose.or(chamber)
	}
	if len(chambers) < 3 {
		return room{}
	}
	// The goals are shared between two chambers, unless that would leave the boxes only one.
	first, second := chambers[p.below(len(chambers))], chambers[p.below(len(chambers))]
	if len(chambers) == 3 {
		second = first
	}
	r.bay = first.or(second)
	return r.withGoals(p.frame, first, p.boxes/2, p.dice).withGoals(p.frame, second, p.boxes-p.boxes/2, p.dice)
}

// chambers goes from left to right. Each column has one chamber, or two if the frame is high enough.
func (p doorsPlan) chambers() (chambers []squares) {
	const least = 3
	for left := 0; left+least <= p.width; {
		width := min(p.from(least, 5), p.width-left)
		if spare := p.height - 2*least - 1; spare >= 0 && p.below(2) == 0 {
			upper, shift := least+p.from(0, spare), p.below(min(width-least, 1)+1)
			chambers = append(chambers,
				p.rectangle(left+shift*p.below(2), 0, width-shift, upper),
				p.rectangle(left, upper+1, width, p.height))
		} else {
			height := min(p.from(least, 8-width), p.height)
			chambers = append(chambers, p.rectangle(left, p.from(0, p.height-height), width, height))
		}
		left += width + 1
	}
	return chambers
}

func (p doorsPlan) alter(r room) room {
	next := r
	switch p.below(8) {
	case 0, 1:
		next = r.withGoalMoved(p.frame, r.bay, p.dice)
	case 2, 3, 4: // A door closes, opens, or moves.
		if p.below(4) > 0 {
			next.floor = next.floor.without(p.pick(r.floor.and(r.gaps)))
		}
		if p.below(4) > 0 {
			next.floor = next.floor.or(p.pick(r.gaps.without(p.wallsWithDoors(next))))
		}
	default:
		next.floor = r.floor.xor(r.wallChange(p.frame, p.dice))
	}
	next = next.withoutNooks(p.frame)
	// With more wall in them, the chambers would turn into corridors.
	if 8*r.loose.without(next.floor).count() > r.loose.count() {
		return r
	}
	return next
}

// wallsWithDoors returns the gaps of each wall that has a door already.
func (p doorsPlan) wallsWithDoors(r room) (walls squares) {
	for door := range r.floor.and(r.gaps).each {
		walls = walls.or(p.flood(door, r.gaps))
	}
	return walls
}
