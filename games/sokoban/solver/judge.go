package solver

import (
	"context"
	"slices"

	"ssh-arcade/games/grid"
	"ssh-arcade/games/sokoban"
	"ssh-arcade/games/sokoban/solver/internal/assign"
	"ssh-arcade/games/sokoban/solver/internal/board"
	"ssh-arcade/games/sokoban/solver/internal/budget"
	"ssh-arcade/games/sokoban/solver/internal/deadlock"
)

// examineLimits is worth about 100 ms on any board.
var examineLimits = budget.Limits{Work: 6_000_000, Bytes: 16 << 20}

// Cause is the reason why a position cannot be won.
type Cause string

// The causes, from the cheapest to find to the dearest.
const (
	// DeadSquare is a box that could reach no goal even if it were alone.
	DeadSquare Cause = "dead square"
	// Frozen is a box that walls and other boxes hold for good, either off the
	// goals or where it cuts off another box or goal.
	Frozen Cause = "frozen"
	// Matching is a set of boxes that cannot each have a goal of their own.
	Matching Cause = "matching"
	// Corral is a fence of boxes that the player has to open and cannot.
	Corral Cause = "corral"
	// Exhausted means that a search tried everything. It blames no box.
	Exhausted Cause = "exhausted"
)

// Loss is the proof that a position cannot be won.
type Loss struct {
	Cause Cause
	// Boxes are those at fault, row by row, where that is known.
	Boxes []grid.Point
}

// Judge finds the lost positions of one level. It never raises a false alarm,
// but it may miss a loss. It is immutable, and safe for concurrent use.
type Judge struct {
	board *board.Board
}

// NewJudge returns a judge for the positions of a level. Its time and memory
// are linear in the size of the board.
func NewJudge(level *sokoban.Level) *Judge { return &Judge{board.New(level)} }

// Glance looks for dead squares and frozen boxes. It is quick enough to call
// on every key.
func (j *Judge) Glance(state *sokoban.State) (Loss, bool) {
	return j.glance(j.board.KeyOf(state))
}

// Examine looks for every cause of loss. It takes up to about 100 ms, and less
// if it finds a win or the context ends.
func (j *Judge) Examine(ctx context.Context, state *sokoban.State) (Loss, bool) {
	return j.examine(state, budget.New(ctx, examineLimits))
}

func (j *Judge) examine(state *sokoban.State, meter *budget.Meter) (Loss, bool) {
	key := j.board.KeyOf(state)
	if loss, lost := j.glance(key); lost || state.Won() {
		return loss, lost
	}
	toGoals, ok := assign.NewDistances(j.board, j.board.Goals, board.Push, meter)
	if !ok {
		return Loss{}, false
	}
	if loss, lost := newInspector(j.board, toGoals, meter).inspect(key); lost {
		return loss, true
	}
	if (search{j.board, key, toGoals, meter, 0}).exhausts() {
		return Loss{Cause: Exhausted}, true
	}
	return Loss{}, false
}

func (j *Judge) glance(key board.Key) (Loss, bool) {
	var stranded []board.Cell
	for _, box := range key.Boxes() {
		if j.board.Stranded(box, key.Player()) {
			stranded = append(stranded, box)
		}
	}
	if len(stranded) > 0 {
		return blame(j.board, DeadSquare, stranded), true
	}
	frozen := deadlock.NewFreezer(j.board).Frozen(board.NewPosition(j.board, key).Floor, key.Boxes()...)
	if astray := slices.DeleteFunc(frozen, func(c board.Cell) bool { return j.board.IsGoal[c] }); len(astray) > 0 {
		return blame(j.board, Frozen, astray), true
	}
	return Loss{}, false
}

func blame(b *board.Board, cause Cause, boxes []board.Cell) Loss {
	loss := Loss{Cause: cause}
	for _, box := range slices.Sorted(slices.Values(boxes)) {
		loss.Boxes = append(loss.Boxes, b.Point(box))
	}
	return loss
}
