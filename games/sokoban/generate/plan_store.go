package generate

import "ssh-arcade/games/grid"

// storePlan puts all the goals in a cramped store room, and the boxes in a yard outside its door.
type storePlan struct{ site }

func (p storePlan) draw() room {
	var r room
	for try := 0; try < maxTries && (r.bay.count() < p.boxes*3/2+3 || r.bay.count() > 2*p.boxes+4); try++ {
		r.bay = p.patch(3, 6, 3, 6)
	}
	r.loose = p.all.without(p.around(r.bay))
	r.gaps = p.between(r.bay, r.loose)
	yard := p.yard(r)
	doors := p.pick(p.between(r.bay, yard))
	if p.below(2) == 0 {
		doors = doors.or(p.pick(p.between(r.bay, yard).without(p.around(doors))))
	}
	r.floor = r.bay.or(yard).or(doors)
	r = p.cramped(r.withGoals(p.frame, r.bay, p.boxes, p.dice))
	for range yard.count() / 6 {
		cluttered := r
		cluttered.floor = r.floor.without(p.pick(yard.without(p.around(doors))))
		if p.pinches(cluttered.floor) <= p.pinches(r.floor) && cluttered.sound(p.frame, p.boxes) {
			r = cluttered
		}
	}
	if p.waves(r) == 0 {
		return room{}
	}
	return r.withoutNooks(p.frame)
}

// yard joins rectangles, the first of them beside the store.
func (p storePlan) yard(r room) (yard squares) {
	for try := 0; try < maxTries && 10*yard.count() < 7*r.loose.count(); try++ {
		patch := p.patch(3, 5, 2, 4)
		joined := p.beside(patch).and(yard).count() >= 2 || yard.empty() && !p.between(r.bay, patch).empty()
		if joined && patch.without(r.loose).empty() {
			yard = yard.or(patch)
		}
	}
	return yard
}

// cramped moves the store's goals and walls about, so that fewer orders of filling it work.
func (p storePlan) cramped(r room) room {
	merit := func(r room) int {
		if !r.sound(p.frame, p.boxes) {
			return -1 << 20
		}
		return 12*p.waves(r) + 5*p.pairs(r.goals) - 2*p.corners(r.floor) - 10*p.pinches(r.floor) - r.floor.count()
	}
	best := merit(r)
	for range 150 {
		next := r
		if p.below(3) > 0 {
			next = r.withGoalMoved(p.frame, r.bay, p.dice)
		} else {
			next.floor = r.floor.xor(p.pick(r.bay.without(r.goals)))
		}
		next = next.withoutNooks(p.frame)
		if m := merit(next); m >= best {
			r, best = next, m
		}
	}
	return r
}

// waves empties the full store, each time of all the boxes that could be pulled out next, and counts the times.
// The more it takes, the stricter the order of filling. It is zero if some box cannot come out.
func (p storePlan) waves(r room) (waves int) {
	for boxes := r.goals; !boxes.empty(); waves++ {
		outside := p.flood(r.floor.and(r.loose).first(), r.floor.without(boxes))
		left := boxes
		for box := range boxes.and(p.beside(outside)).each {
			if p.comesOut(r, r.floor.without(boxes).or(only(box)), box, outside) {
				left = left.without(only(box))
			}
		}
		if left == boxes {
			return 0
		}
		boxes = left
	}
	return waves
}

// comesOut reports whether a box can be pulled over the open squares into the yard.
func (p storePlan) comesOut(r room, open squares, box int, reach squares) bool {
	var seen [4]squares // where the box has been, by the way that it came
	var pull func(box int, reach squares) bool
	pull = func(box int, reach squares) bool {
		for _, d := range grid.Dirs() {
			to, player := box+p.offset(d), box+2*p.offset(d)
			if !reach.has(to) || !reach.has(player) || seen[d].has(to) {
				continue
			}
			seen[d] = seen[d].or(only(to))
			if r.loose.has(to) || pull(to, p.flood(player, open.without(only(to)))) {
				return true
			}
		}
		return false
	}
	return pull(box, reach)
}

func (p storePlan) alter(r room) room {
	next := r
	next.floor = r.floor.xor(r.wallChange(p.frame, p.dice))
	next = next.withoutNooks(p.frame)
	if yard := next.floor.and(r.loose).count(); 2*yard < r.loose.count() && yard < r.floor.and(r.loose).count() {
		return r
	}
	return next
}
