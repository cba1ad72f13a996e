package board

import (
	"slices"

	"ssh-arcade/games/grid"
	"ssh-arcade/games/sokoban"
)

// Key names a position: the player's cell, then the boxes in ascending order.
type Key []Cell

// Player returns the player's cell.
func (k Key) Player() Cell { return k[0] }

// Boxes returns the boxes' cells.
func (k Key) Boxes() []Cell { return k[1:] }

// Moved writes into dst the position with one box, and the player, moved.
func (k Key) Moved(dst Key, from, to, player Cell) Key {
	dst = append(dst[:0], player)
	placed := false
	for _, box := range k.Boxes() {
		if !placed && to <= box {
			dst, placed = append(dst, to), true
		}
		if box != from {
			dst = append(dst, box)
		}
	}
	if !placed {
		dst = append(dst, to)
	}
	return dst
}

// KeyOf names a position of the board's level.
func (b *Board) KeyOf(state *sokoban.State) Key {
	key := make(Key, 1, len(b.Goals)+1)
	for c := Cell(1); int(c) < b.Size(); c++ {
		if p := b.Point(c); state.HasBox(p) {
			key = append(key, c)
		} else if p == state.Player() {
			key[0] = c
		}
	}
	return key
}

// Astray counts the boxes that are not on a goal.
func (b *Board) Astray(boxes []Cell) int {
	astray := 0
	for _, box := range boxes {
		if !b.IsGoal[box] {
			astray++
		}
	}
	return astray
}

// Step is one push, or one pull, of the box on a cell from one of its sides.
type Step struct {
	Box  Cell
	Side grid.Dir
}

// Position is a position laid out on the floor.
type Position struct {
	*Board
	Key   Key
	Floor Floor
}

// NewPosition lays out a copy of a position.
func NewPosition(b *Board, key Key) *Position {
	p := &Position{Board: b, Floor: slices.Clone(b.Empty)}
	p.Load(key)
	return p
}

// Load replaces the position with a copy of another.
func (p *Position) Load(key Key) {
	if len(p.Key) > 0 {
		for _, box := range p.Key.Boxes() {
			p.Floor[box] = 1
		}
	}
	p.Key = append(p.Key[:0], key...)
	for _, box := range key.Boxes() {
		p.Floor[box] = 0
	}
}

// HasBox reports whether a box stands on c.
func (p *Position) HasBox(c Cell) bool { return p.Floor[c] == 0 && c != Wall }

// Shift moves a box on the floor alone, to try a move. Shift it back before
// the next Load.
func (p *Position) Shift(from, to Cell) { p.Floor[from], p.Floor[to] = 1, 0 }

// Ahead returns where a push takes its box.
func (b *Board) Ahead(push Step) Cell { return b.Next[push.Box][Push.Heading(push.Side)] }

// Pushes appends the pushes within the player's reach that strand no box.
func (p *Position) Pushes(pushes []Step, reach *Reach) []Step {
	for _, box := range p.Key.Boxes() {
		for side := range grid.Dir(4) {
			to := p.Next[box][Push.Heading(side)]
			if p.Floor[to] != 0 && reach.Has(p.Next[box][side]) && p.Live[to].Has(side) {
				pushes = append(pushes, Step{box, side})
			}
		}
	}
	return pushes
}
