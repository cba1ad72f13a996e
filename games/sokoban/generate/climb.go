package generate

import (
	"context"

	"ssh-arcade/games/sokoban"
)

const (
	// The budget is shared out so that at least this many rooms are searched.
	minRooms = 200
	// These bound one room's search, and with it the memory.
	minPositions, maxPositions = 1 << 10, 1 << 17
	// What it costs, in nodes, to draw a room and to set up its search.
	drawCost, setupCost = 8, 200
	// firstRooms is the number of random rooms that compete to be improved.
	firstRooms = 30
	// maxSetback is the loss of score that a step may bring at first. It falls
	// to nothing as the budget is spent.
	maxSetback = 60
)

// A climb improves a room by small changes, and remembers the best puzzle seen.
type climb struct {
	site
	plan         plan
	judge        judge
	whim         whim
	nodes, spent int
	scores       map[room]int
	best         puzzle
}

// newClimb is for a tight room of any shape.
func newClimb(o Options, d dice) *climb {
	s := site{newFrame(o.Width-2, o.Height-2), d, o.Boxes}
	c := &climb{site: s, plan: freePlan{s}, nodes: o.Nodes}
	if o.squares() <= wordSize {
		c.judge = newNarrowSearch(s.frame, o.Stints, o.positions(minRooms))
	} else {
		search := newSearch(s.frame, newSymmetry(s.frame), o.positions(minRooms))
		c.judge = &wideJudge{search: search, taste: tight, maxStints: o.Stints}
	}
	return c
}

// run spends the budget. If it finds nothing fit to play, c.best is not fit.
func (c *climb) run(ctx context.Context) error {
	c.scores = map[room]int{}
	var current room
	var height int
	for drawn := 0; c.spent < c.nodes; {
		if err := ctx.Err(); err != nil {
			return err
		}
		c.spent += drawCost
		next, setback := c.propose(current, drawn < firstRooms)
		if !next.sound(c.frame, c.boxes) {
			continue
		}
		if score := c.score(next); drawn == 0 || score >= height-setback {
			current, height = next, score
		}
		drawn++
	}
	return nil
}

// find is run, with an error if it finds nothing.
func (c *climb) find(ctx context.Context) error {
	err := c.run(ctx)
	if err == nil && !c.best.fit() {
		return ErrNotFound
	}
	return err
}

// propose returns the next room to try, and by how much it may be worse.
func (c *climb) propose(current room, afresh bool) (room, int) {
	if afresh {
		return c.plan.draw(), 0
	}
	left := max(0, int64(c.nodes-c.spent))
	allowed := int(maxSetback * left / int64(c.nodes))
	return c.plan.alter(current), c.below(c.below(allowed+1) + 1)
}

func (c *climb) score(r room) int {
	if score, known := c.scores[r]; known {
		return score
	}
	p, cost := c.judge.judge(r)
	c.spent += setupCost + cost
	p.score += c.whim.score(r)
	if p.fit() && (!c.best.fit() || p.score > c.best.score) {
		c.best = p
	}
	c.scores[r] = p.score
	return p.score
}

// start picks the player's square in the best puzzle, off the goals if possible.
func (c *climb) start() squares {
	if player := c.pick(c.best.reach.without(c.best.goals)); !player.empty() {
		return player
	}
	return only(c.best.reach.first())
}

func (c *climb) level() (*sokoban.Level, error) {
	return c.best.level(c.frame, c.best.boxes, c.start())
}
