// Package plan works out an order in which to fill the targets, and measures
// how far along it a position is. A plan is advice: nothing is pruned by it.
package plan

import (
	"ssh-arcade/games/sokoban/solver/internal/board"
)

// role is what a square is to a stage.
type role uint8

const (
	idle     role = iota
	required      // has to hold a box before the stage counts
	wanted        // is filled in the stage, in any order
	awkward       // a box here is cut off from the later targets by the stage
)

type stage struct {
	roles    []role // by cell
	required int
	before   int // the steps of all earlier stages
}

// Plan is a sequence of stages, with a count of one position's boxes.
type Plan struct {
	stages  []stage
	tallies [][4]int // by stage and role
}

// Loose returns the plan that fills the targets in any order.
func Loose(b *board.Board, targets []board.Cell) *Plan {
	roles := make([]role, b.Size())
	for _, c := range targets {
		roles[c] = wanted
	}
	return &Plan{stages: []stage{{roles: roles}}, tallies: make([][4]int, 1)}
}

// Load counts the boxes of a position.
func (p *Plan) Load(boxes []board.Cell) {
	clear(p.tallies)
	for _, box := range boxes {
		p.Count(box, 1)
	}
}

// Count adds a box to the count, or with -1 takes it out.
func (p *Plan) Count(box board.Cell, change int) {
	for i := range p.stages {
		p.tallies[i][p.stages[i].roles[box]] += change
	}
}

// Progress returns the steps of the plan that are done, and the boxes that are
// in the way of the next, with one more box than was counted (or Wall for none).
func (p *Plan) Progress(extra board.Cell) (done, inTheWay int) {
	next := -1
	for i := len(p.stages) - 1; ; i-- {
		s := &p.stages[i]
		if p.tallies[i][required]+1 < s.required {
			continue
		}
		tally := p.tallies[i]
		tally[s.roles[extra]]++
		if tally[required] < s.required {
			continue
		}
		if next < 0 {
			next = tally[awkward]
		}
		if tally[wanted] > 0 || i == 0 {
			return s.before + tally[wanted], next
		}
	}
}
