package generate

import "ssh-arcade/games/grid"

// haulPlan lays a road of straight stretches, with a place to turn at each bend.
type haulPlan struct{ freePlan }

// size is the floor to aim for.
func (p haulPlan) size() int { return p.all.count() / 2 }

func (p haulPlan) draw() room {
	x, y := p.from(1, 2), p.from(1, p.height-2)
	depot := p.turningPlace(x, y)
	r := room{floor: depot}
	for way, tries := grid.Right, 0; r.floor.count() < p.size() && tries < maxTries; tries++ {
		at, road := p.square(x, y), squares{}
		for range p.from(3, 7) {
			if next := at + p.offset(way); p.rectangle(1, 1, p.width-2, p.height-2).has(next) {
				at, road = next, road.or(only(next))
			}
		}
		if road.without(r.floor).count() >= 2 {
			x, y = p.place(at)
			r.floor = r.floor.or(road).or(p.turningPlace(x, y))
		}
		way = grid.Dir(p.below(4))
	}
	return r.withGoals(p.frame, depot, p.boxes, p.dice).withoutNooks(p.frame)
}

// turningPlace returns the squares round a bend, less a corner or two.
func (p haulPlan) turningPlace(x, y int) squares {
	block := p.rectangle(x-1, y-1, 3, 3)
	corners := block.without(p.beside(only(p.square(x, y)))).without(only(p.square(x, y)))
	return block.without(p.pick(corners))
}

func (p haulPlan) alter(r room) room {
	next := p.freePlan.alter(r)
	excess := func(r room) int { return max(r.floor.count()-p.size(), p.size()-r.floor.count(), p.size()/12) }
	if excess(next) > excess(r) {
		return r
	}
	return next
}
