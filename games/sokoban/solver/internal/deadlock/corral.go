package deadlock

import (
	"ssh-arcade/games/grid"
	"ssh-arcade/games/sokoban/solver/internal/board"
	"ssh-arcade/games/sokoban/solver/internal/budget"
)

// sprawl is the size past which a corral is not built again from each of its
// areas, which would take quadratic time.
const sprawl = 100

// Corrals narrows the choice of pushes by PI-corrals. A corral is floor that
// boxes fence off from the player. Suppose that it has to be opened some time,
// and that every push which could be the first to move its fence goes inwards
// and can be made now. Then that push may as well come first, at no cost in
// pushes; and if there is no such push, the position is lost.
type Corrals struct {
	position *board.Position
	meter    *budget.Meter
	member   []bool // the corral being built, and its boxes
	members  []board.Cell
	tried    []bool
	pushes   []board.Step
	best     []board.Step
}

// NewCorrals returns a Corrals that follows a position as it changes.
func NewCorrals(p *board.Position, meter *budget.Meter) *Corrals {
	return &Corrals{position: p, meter: meter, member: make([]bool, p.Size()), tried: make([]bool, p.Size())}
}

// Forced returns the fewest pushes of which one may as well come next, valid
// until the next call, or false if no corral narrows the choice.
func (c *Corrals) Forced(reach *board.Reach) (pushes []board.Step, found bool) {
	clear(c.tried)
	for seed, beyond := range reach.Beyond {
		if beyond == 0 || c.tried[seed] {
			continue
		}
		if c.build(reach, board.Cell(seed)) && (!found || len(c.pushes) < len(c.best)) {
			c.best, c.pushes, found = c.pushes, c.best, true
		}
		if len(c.members) > sprawl {
			c.markTried()
		}
		if found && len(c.best) == 0 || !c.meter.Work(len(c.members)) {
			break
		}
	}
	return c.best, found
}

func (c *Corrals) markTried() {
	for _, m := range c.members {
		c.tried[m] = true
	}
}

// build grows a corral from a seed, taking in whatever neighbouring boxes and
// areas stand in the way of its fence, and reports whether it forces a push.
func (c *Corrals) build(reach *board.Reach, seed board.Cell) bool {
	p := c.position
	for _, m := range c.members {
		c.member[m] = false
	}
	c.members, c.pushes = c.members[:0], c.pushes[:0]
	c.join(seed)
	c.markTried()
	unfinished := false
	for i := 0; i < len(c.members); i++ { //nolint:intrange // the loop appends
		m := c.members[i]
		unfinished = unfinished || p.IsGoal[m] != p.HasBox(m)
		if p.HasBox(m) && !c.fence(reach, m) {
			return false
		}
	}
	// A push noted early may have been ruled out by a box that joined later.
	legal := c.pushes[:0]
	for _, push := range c.pushes {
		if !p.HasBox(p.Ahead(push)) {
			legal = append(legal, push)
		}
	}
	c.pushes = legal
	return unfinished
}

// fence notes the pushes of one of the corral's boxes, or reports false if the
// player can push it along or out.
func (c *Corrals) fence(reach *board.Reach, box board.Cell) bool {
	p := c.position
	for side := range grid.Dir(4) {
		push := board.Step{Box: box, Side: side}
		stand, to := p.Next[box][side], p.Ahead(push)
		switch {
		case stand == board.Wall || c.member[stand] || !p.Live[to].Has(side) || c.member[to] && p.HasBox(to):
		case !reach.Has(stand):
			c.join(stand)
		case reach.Has(to):
			return false
		default:
			c.join(to)
			c.pushes = append(c.pushes, push)
		}
	}
	return true
}

// join adds a box, or a whole area with the boxes around it.
func (c *Corrals) join(start board.Cell) {
	if c.member[start] {
		return
	}
	p := c.position
	c.member[start] = true
	c.members = append(c.members, start)
	for i := len(c.members) - 1; i < len(c.members); i++ {
		if p.Floor[c.members[i]] == 0 {
			continue
		}
		for _, n := range &p.Next[c.members[i]] {
			if n != board.Wall && !c.member[n] {
				c.member[n] = true
				c.members = append(c.members, n)
			}
		}
	}
}
