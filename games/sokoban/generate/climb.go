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
	frame
	options Options
	dice    dice
	whim    whim
	search  *search
	spent   int
	scores  map[room]int
	best    puzzle
}

func newClimb(options Options, d dice) *climb {
	f := newFrame(options.Width-2, options.Height-2)
	return &climb{
		frame: f, options: options, dice: d, scores: map[room]int{},
		search: newSearch(f, min(max(options.Nodes/minRooms, minPositions), maxPositions)),
	}
}

// run spends the budget. If it finds nothing fit to play, c.best is not fit.
func (c *climb) run(ctx context.Context) error {
	var current room
	var height int
	for drawn := 0; c.spent < c.options.Nodes; {
		if err := ctx.Err(); err != nil {
			return err
		}
		c.spent += drawCost
		next, setback := c.propose(current, drawn < firstRooms)
		if !next.sound(c.frame, c.options.Boxes) || next.floor == next.goals {
			continue
		}
		if score := c.score(next); drawn == 0 || score >= height-setback {
			current, height = next, score
		}
		drawn++
	}
	return nil
}

// propose returns the next room to try, and by how much it may be worse.
func (c *climb) propose(current room, afresh bool) (room, int) {
	if afresh {
		return randomRoom(c.frame, c.options.Boxes, c.dice), 0
	}
	left := max(0, int64(c.options.Nodes-c.spent))
	allowed := int(maxSetback * left / int64(c.options.Nodes))
	return current.altered(c.frame, c.dice), c.dice.below(c.dice.below(allowed+1) + 1)
}

func (c *climb) score(r room) int {
	if score, known := c.scores[r]; known {
		return score
	}
	positions := c.search.explore(r, c.options.Stints)
	c.spent += setupCost + len(positions)
	p := bestPuzzle(c.frame, r, positions)
	p.score += c.whim.score(r)
	if p.fit() && (!c.best.fit() || p.score > c.best.score) {
		c.best = p
	}
	c.scores[r] = p.score
	return p.score
}

// level builds the best puzzle, with the player off the goals if possible.
func (c *climb) level() (*sokoban.Level, error) {
	start := c.best.start
	player := c.dice.pick(start.reach &^ c.best.goals)
	if player == 0 {
		player = start.reach.first()
	}
	return c.best.level(c.frame, start.boxes, player)
}
