// Package quality judges Sokoban levels for the built-in packs. It uses the
// rules alone, and so is a check on the generator.
package quality

import (
	"errors"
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
	attempt, err := games.Follow(level, route)
	if err != nil {
		return Figures{}, err
	}
	if !attempt.State().Won() {
		return Figures{}, errors.New("the route does not win")
	}
	f := Figures{Boxes: level.Boxes(), Moves: len(route), Pushes: attempt.Score().Pushes}
	tiles, at := level.Grid(), level.Start().Player()
	toGoal := tiles.Flood(level.Inside, tiles.Find(grid.Goal, grid.BoxOnGoal, grid.PlayerOnGoal)...)
	used := map[grid.Point]bool{at: true}
	doors, _ := Doors(level)
	var lastBox grid.Point
	for _, m := range attempt.Log() {
		at = at.Step(m.Dir)
		used[at] = true
		if !m.Push {
			continue
		}
		if at != lastBox {
			f.Stints++
		}
		lastBox = at.Step(m.Dir)
		used[lastBox] = true
		if toGoal.To(lastBox) > toGoal.To(at) {
			f.Away++
		}
		if slices.Contains(doors, lastBox) {
			f.DoorPushes++
		}
	}
	f.Floor, f.Unused = len(toGoal.Reached), len(toGoal.Reached)-len(used)
	return f, nil
}
