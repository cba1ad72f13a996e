package solver_test

import (
	"slices"
	"sync"
	"testing"

	"ssh-arcade/games/grid"
	"ssh-arcade/games/sokoban/solver"
)

func TestJudgeNamesCauseAndBoxes(t *testing.T) {
	for name, c := range map[string]struct {
		level   string
		cause   solver.Cause
		boxes   [][2]int
		instant bool
	}{
		"corner": {`
######
#$  .#
# $@.#
######`, solver.DeadSquare, [][2]int{{1, 1}}, true},
		"player on the wrong side": {`
#######
#.@$  #
#######`, solver.DeadSquare, [][2]int{{3, 1}}, true},
		"pair on a wall": {`
########
# $$ ..#
#   @  #
########`, solver.Frozen, [][2]int{{2, 1}, {3, 1}}, true},
		"two boxes for one goal": {`
########
# $ $ .#
#      #
#  .@  #
#      #
########`, solver.Matching, [][2]int{{2, 1}, {4, 1}}, false},
		"goal behind frozen boxes": {`
########
#.**   #
####   #
#    $ #
#*  @  #
########`, solver.Frozen, [][2]int{{2, 1}, {3, 1}}, false},
		"corral": {`
########
#  $  .#
#$#    #
#     @#
#.     #
########`, solver.Corral, [][2]int{{3, 1}, {1, 2}}, false},
		"no push at all": {"####\n#@*#\n####", solver.Exhausted, nil, false},
	} {
		t.Run(name, func(t *testing.T) {
			level := parse(t, c.level)
			judge := solver.NewJudge(level)
			if _, lost := judge.Glance(start(level)); lost != c.instant {
				t.Errorf("Glance says %v, want %v", lost, c.instant)
			}
			loss, lost := judge.Examine(t.Context(), start(level))
			same := slices.EqualFunc(loss.Boxes, c.boxes, func(p grid.Point, xy [2]int) bool {
				return [2]int{p.X, p.Y} == xy
			})
			if !lost || loss.Cause != c.cause || !same {
				t.Errorf("got %+v, %v; want %s at %v", loss, lost, c.cause, c.boxes)
			}
		})
	}
}

func TestJudgeIsSharedSafely(t *testing.T) {
	level := parse(t, warehouse)
	judge := solver.NewJudge(level)
	var all sync.WaitGroup
	for range 3 {
		all.Go(func() {
			if loss, lost := judge.Examine(t.Context(), start(level)); lost {
				t.Errorf("false alarm %+v", loss)
			}
		})
	}
	all.Wait()
}

func TestJudgeIsSilentOnAHugeBoard(t *testing.T) {
	for _, boxes := range []int{10, 7000} {
		level := hall(t, grid.MaxSide, boxes)
		if loss, lost := solver.NewJudge(level).Examine(t.Context(), start(level)); lost {
			t.Errorf("%d boxes: false alarm %+v", boxes, loss)
		}
	}
}
