package deadlock

import (
	"ssh-arcade/games/sokoban/solver/internal/board"
	"ssh-arcade/games/sokoban/solver/internal/budget"
)

// Walls treats the boxes that are frozen on goals as walls, and looks for the
// boxes and goals that those cut off.
type Walls struct {
	board   *board.Board
	meter   *budget.Meter
	freezer *Freezer
	floor   board.Floor
	sides   *board.Sides
	travel  *board.Travel
	loose   []board.Cell
}

// NewWalls returns a Walls for a board.
func NewWalls(b *board.Board, meter *budget.Meter) *Walls {
	return &Walls{
		board: b, meter: meter, freezer: NewFreezer(b),
		floor: make(board.Floor, b.Size()), sides: board.NewSides(b), travel: board.NewTravel(b),
	}
}

// Lost returns the frozen boxes among and around the suspects, valid until the
// next call, and whether they leave a box without a goal or a goal without a box.
func (w *Walls) Lost(p *board.Position, suspects ...board.Cell) (frozen []board.Cell, lost bool) {
	frozen = w.freezer.Frozen(p.Floor, suspects...)
	if len(frozen) == 0 {
		return nil, false
	}
	copy(w.floor, w.board.Empty)
	for _, box := range frozen {
		w.floor[box] = 0
	}
	w.meter.Work(board.SpreadWork * w.sides.Survey(w.floor, p.Key.Player()))
	w.spread(board.Pull, w.board.Goals)
	for _, box := range p.Key.Boxes() {
		if !w.board.IsGoal[box] && w.travel.Seen[box] == 0 {
			return frozen, true
		}
	}
	w.spread(board.Push, p.Key.Boxes())
	for _, goal := range w.board.Goals {
		if !p.HasBox(goal) && w.travel.Seen[goal] == 0 {
			return frozen, true
		}
	}
	return frozen, false
}

func (w *Walls) spread(sense board.Sense, from []board.Cell) {
	w.loose = w.loose[:0]
	for _, c := range from {
		if w.floor[c] != 0 {
			w.loose = append(w.loose, c)
		}
	}
	w.travel.Spread(w.floor, w.sides, sense, w.loose)
}
