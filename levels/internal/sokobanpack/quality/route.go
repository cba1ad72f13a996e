// Package quality judges Sokoban levels for the built-in packs. It uses the
// rules alone, and so is a check on the generator.
package quality

import (
	"errors"
	"fmt"
	"slices"

	"ssh-arcade/games"
	"ssh-arcade/games/grid"
	"ssh-arcade/games/sokoban"
)

// Figures describes a winning route.
type Figures struct {
	Boxes, Moves, Pushes int
	// Stints counts the runs of pushes on one box.
	Stints int
	// Away counts the pushes that take a box farther from the nearest goal.
	Away int
	// DoorPushes counts the times that a box enters one of the Doors.
	DoorPushes int
	// Unused counts the squares of Floor on which nothing ever stands.
	Floor, Unused int
}

// Good reports whether the route pushes away from the goals, and leaves no more
// than an eighth of the floor unused.
func (f Figures) Good() bool { return f.Away > 0 && 8*f.Unused <= f.Floor }

// GoodWithRoom is Good for a level with room in it, where a fifth of the floor may be spare.
func (f Figures) GoodWithRoom() bool { return f.Away > 0 && 5*f.Unused <= f.Floor }

// Measure plays a LURD route, which must win.
func Measure(level *sokoban.Level, route string) (Figures, error) {
	state := level.Start().(*sokoban.State)
	f := Figures{Boxes: len(state.Boxes()), Moves: len(route)}
	toGoal := stepsToGoal(level)
	used := map[grid.Point]bool{state.Player(): true}
	doors, _ := Doors(level)
	var lastBox grid.Point
	for i, letter := range route {
		d, ok := grid.DirOf(letter)
		next, outcome := state.Step(d)
		if !ok || outcome == games.Blocked {
			return Figures{}, fmt.Errorf("move %d, %q, cannot be made", i+1, letter)
		}
		state = next.(*sokoban.State)
		at := state.Player()
		used[at] = true
		if outcome != games.Pushed {
			continue
		}
		f.Pushes++
		if at != lastBox {
			f.Stints++
		}
		lastBox = at.Step(d)
		used[lastBox] = true
		if toGoal[lastBox] > toGoal[at] {
			f.Away++
		}
		if slices.Contains(doors, lastBox) {
			f.DoorPushes++
		}
	}
	if !state.Won() {
		return Figures{}, errors.New("the route does not win")
	}
	f.Floor, f.Unused = len(toGoal), len(toGoal)-len(used)
	return f, nil
}

// stepsToGoal gives each square of floor its distance on foot from a goal.
func stepsToGoal(level *sokoban.Level) map[grid.Point]int {
	queue := level.Grid().Find(grid.Goal, grid.BoxOnGoal, grid.PlayerOnGoal)
	steps := map[grid.Point]int{}
	for _, goal := range queue {
		steps[goal] = 0
	}
	for ; len(queue) > 0; queue = queue[1:] {
		for _, d := range grid.Dirs() {
			next := queue[0].Step(d)
			if _, seen := steps[next]; !seen && level.Inside(next) {
				steps[next] = steps[queue[0]] + 1
				queue = append(queue, next)
			}
		}
	}
	return steps
}
