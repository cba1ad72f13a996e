package maze

import "ssh-arcade/games/grid"

// change is what a step did besides moving the mouse: all that Unstep cannot work out.
type change uint8

const (
	catDir   change = 0b11 // a grid.Dir, if catMoved
	catMoved change = 2 << iota
	tookCheese
	firstVisit
)

// past is an immutable stack of changes. It takes two bytes a step, where a chain of positions would take a hundred.
type past struct {
	older  *past
	recent [23]change
	count  uint8
}

func (p past) push(c change) past {
	if int(p.count) == len(p.recent) {
		p = past{older: new(p)}
	}
	p.recent[p.count] = c
	p.count++
	return p
}

func (p past) pop() (past, change) {
	if p.count == 0 {
		if p.older == nil {
			return p, 0
		}
		p = *p.older
	}
	p.count--
	return p, p.recent[p.count]
}

func changeBetween(before, after state) (c change) {
	for _, d := range grid.Dirs() {
		if before.cat.Step(d) == after.cat {
			c = catMoved | change(d)
		}
	}
	if after.left != before.left {
		c |= tookCheese
	}
	if after.sight != before.sight {
		c |= firstVisit
	}
	return c
}
