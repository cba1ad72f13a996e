package generate

// patternPlan keeps walls and goals symmetric.
type patternPlan struct {
	site
	symmetry symmetry
}

func (p patternPlan) draw() room {
	r := room{loose: p.all}
	for 5*r.floor.count() < 4*p.all.count() {
		r.floor = r.floor.or(p.symmetry.of(p.patch(2, 4, 2, 4)))
	}
	for range p.all.count() / 8 / len(p.symmetry) {
		r.floor = r.floor.without(p.symmetry.of(p.pick(r.floor)))
	}
	return p.withAllGoals(r)
}

func (p patternPlan) withAllGoals(r room) room {
	for try := 0; try < maxTries && r.goals.count() < p.boxes; try++ {
		if goals := r.goals.or(p.symmetry.of(r.newGoal(p.frame, p.all, p.dice))); goals.count() <= p.boxes {
			r.goals = goals
		}
	}
	return r.withoutNooks(p.frame)
}

func (p patternPlan) alter(r room) room {
	next := r
	if p.below(3) == 0 {
		next.goals = r.goals.without(p.symmetry.of(p.pick(r.goals)))
	} else {
		next.floor = r.floor.xor(p.symmetry.of(r.wallChange(p.frame, p.dice)))
	}
	next = p.withAllGoals(next)
	if floor := next.floor.count(); 5*floor < 3*p.all.count() && floor < r.floor.count() {
		return r
	}
	return next
}
