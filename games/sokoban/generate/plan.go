package generate

import "ssh-arcade/games/grid"

// maxTries bounds the attempts to fit one more piece into a room.
const maxTries = 400

// A plan draws rooms of one kind, and makes small changes that keep them so. Its rooms need not be sound.
type plan interface {
	draw() room
	alter(room) room
}

// A site is what every plan works with.
type site struct {
	*frame
	dice
	boxes int
}

// patch returns a rectangle of a random size, at a random place within the frame.
func (s site) patch(minWidth, maxWidth, minHeight, maxHeight int) squares {
	width, height := min(s.from(minWidth, maxWidth), s.width), min(s.from(minHeight, maxHeight), s.height)
	return s.rectangle(s.from(0, s.width-width), s.from(0, s.height-height), width, height)
}

// freePlan allows any shape.
type freePlan struct{ site }

// draw joins small rectangles until there is space to work in, and puts the goals close together.
func (p freePlan) draw() room {
	var r room
	size := min(12+3*p.boxes, p.all.count()*4/5)
	for r.floor.count() < size {
		patch := p.pick(p.all)
		for range 2 + p.below(2) {
			patch = patch.or(p.step(patch, grid.Dir(p.below(4))).and(p.all))
		}
		if r.floor.empty() || p.beside(patch).meets(r.floor) {
			r.floor = r.floor.or(patch)
		}
	}
	return r.withGoals(p.frame, p.all, p.boxes, p.dice).withoutNooks(p.frame)
}

func (p freePlan) alter(r room) room {
	rock, fillable := p.all.without(r.floor), r.floor.without(r.goals)
	edge := p.beside(r.floor).and(rock)
	switch p.below(8) {
	case 0:
		r.floor = r.floor.or(p.pick(edge))
	case 1: // A single square would often be a nook.
		dug := p.pick(edge)
		r.floor = r.floor.or(dug).or(p.pick(p.beside(dug).and(rock)))
	case 2, 3:
		r.floor = r.floor.without(p.pick(fillable))
	case 4:
		wall := p.pick(edge)
		r.floor = r.floor.xor(wall.or(p.pick(p.beside(wall).and(fillable))))
	case 5: // Sliding the room makes space on its other side.
		way := grid.Dir(p.below(4))
		r = room{floor: p.step(r.floor, way).and(p.all), goals: p.step(r.goals, way).and(p.all)}
	default:
		r = r.withGoalMoved(p.frame, p.all, p.dice)
	}
	return r.withoutNooks(p.frame)
}
