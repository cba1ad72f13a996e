package levels_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"ssh-arcade/games"
	"ssh-arcade/games/grid"
	"ssh-arcade/games/sokoban"
)

// straightHome reports whether a level can be won by taking each box in turn to
// a goal, and never touching it again. Every order and every path is tried, the
// shortest among them.
func straightHome(level *sokoban.Level) bool {
	start := level.Start().(*sokoban.State)
	return homeward{}.wins(start, start.Boxes())
}

// homeward holds the positions, between one box and the next, already tried.
type homeward map[string]bool

func (tried homeward) wins(from *sokoban.State, untouched []grid.Point) bool {
	if from.Won() {
		return true
	}
	key := fmt.Sprint(from.Player(), from.Boxes(), untouched)
	if tried[key] {
		return false
	}
	tried[key] = true
	for i, box := range untouched {
		rest := slices.Delete(slices.Clone(untouched), i, i+1)
		for _, state := range deliveries(from, box) {
			if tried.wins(state, rest) {
				return true
			}
		}
	}
	return false
}

// deliveries returns every position in which one box has just been pushed onto
// a goal, and no other has moved.
func deliveries(from *sokoban.State, box grid.Point) []*sokoban.State {
	type visit struct {
		state *sokoban.State
		box   grid.Point
	}
	var found []*sokoban.State
	seen := map[[2]grid.Point]bool{}
	for queue := []visit{{from, box}}; len(queue) > 0; queue = queue[1:] {
		for _, d := range grid.Dirs() {
			state, outcome := queue[0].state.Step(d)
			next := visit{state.(*sokoban.State), queue[0].box}
			if outcome == games.Pushed {
				if state.Player() != next.box {
					continue
				}
				next.box = next.box.Step(d)
				if from.Level().IsGoal(next.box) {
					found = append(found, next.state)
				}
			}
			if key := [2]grid.Point{state.Player(), next.box}; !seen[key] {
				seen[key] = true
				queue = append(queue, next)
			}
		}
	}
	return found
}

func TestStraightHome(t *testing.T) {
	for _, c := range []struct {
		name, rows string
		want       bool
	}{
		{"one box", "######|#@$ .#|######", true},
		{"in one order only", "########|#      #|#@$ $..#|########", true},
		{"a box already home", "#######|#@$ .*#|#######", true},
		{"a box must make way", "######|#+$  #|##$  #| # ###| #.#| ###", false},
		{"a box must leave its goal and wait", "#####|#  .#|#  $####|#    *@#|########", false},
		{"no win", "######|#$@ .#|######", false},
	} {
		if got := straightHome(parseWarehouse(t, strings.ReplaceAll(c.rows, "|", "\n"))); got != c.want {
			t.Errorf("%s: got %t", c.name, got)
		}
	}
}
