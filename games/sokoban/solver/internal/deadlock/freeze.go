// Package deadlock proves positions lost. Every test here may miss a loss, and
// none may claim one falsely.
package deadlock

import (
	"ssh-arcade/games/grid"
	"ssh-arcade/games/sokoban/solver/internal/board"
)

// Freezer finds boxes that hold each other in place for good.
type Freezer struct {
	board    *board.Board
	suspect  []bool
	suspects []board.Cell
	recheck  []board.Cell
}

// NewFreezer returns a Freezer for a board.
func NewFreezer(b *board.Board) *Freezer {
	return &Freezer{board: b, suspect: make([]bool, b.Size())}
}

// Lost reports whether a box is frozen together with one that is off its goal.
func (f *Freezer) Lost(floor board.Floor, box board.Cell) bool {
	return f.hemmed(floor, box) && f.board.Astray(f.Frozen(floor, box)) > 0
}

// Frozen returns the frozen boxes among and around the given ones, valid until
// the next call. It supposes that every hemmed-in box is frozen, then frees
// those that the other suspects do not hold.
func (f *Freezer) Frozen(floor board.Floor, boxes ...board.Cell) []board.Cell {
	f.suspects = f.suspects[:0]
	for _, box := range boxes {
		f.accuse(floor, box)
	}
	for i := 0; i < len(f.suspects); i++ { //nolint:intrange // the loop appends
		for _, n := range &f.board.Next[f.suspects[i]] {
			f.accuse(floor, n)
		}
	}
	f.recheck = append(f.recheck[:0], f.suspects...)
	for len(f.recheck) > 0 {
		box := f.recheck[len(f.recheck)-1]
		f.recheck = f.recheck[:len(f.recheck)-1]
		around := &f.board.Next[box]
		if f.suspect[box] &&
			(!f.held(around[grid.Up], around[grid.Down]) || !f.held(around[grid.Left], around[grid.Right])) {
			f.suspect[box] = false
			f.recheck = append(f.recheck, around[:]...)
		}
	}
	frozen := f.suspects[:0]
	for _, box := range f.suspects {
		if f.suspect[box] {
			f.suspect[box] = false
			frozen = append(frozen, box)
		}
	}
	return frozen
}

func (f *Freezer) accuse(floor board.Floor, c board.Cell) {
	if floor[c] == 0 && c != board.Wall && !f.suspect[c] && f.hemmed(floor, c) {
		f.suspect[c] = true
		f.suspects = append(f.suspects, c)
	}
}

// hemmed reports whether a box has no useful push as the floor stands.
func (f *Freezer) hemmed(floor board.Floor, box board.Cell) bool {
	around := &f.board.Next[box]
	up, right, down, left := around[0], around[1], around[2], around[3]
	return (floor[up]&floor[down] == 0 || f.board.Dead(up) && f.board.Dead(down)) &&
		(floor[left]&floor[right] == 0 || f.board.Dead(left) && f.board.Dead(right))
}

// held reports whether walls, suspects or dead squares rule out the axis of a
// box that stands between a and b.
func (f *Freezer) held(a, b board.Cell) bool {
	return a == board.Wall || b == board.Wall || f.suspect[a] || f.suspect[b] ||
		f.board.Dead(a) && f.board.Dead(b)
}
