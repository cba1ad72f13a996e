package measure

import (
	"ssh-arcade/games"
	"ssh-arcade/games/grid"
	"ssh-arcade/games/maze"
)

// hunt is a position in the lit maze, with the square of its cat if it has one.
type hunt struct {
	games.State
	cat grid.Point
}

func startHunt(level *maze.Level) hunt {
	h := hunt{State: level.Lit().Start()}
	for _, p := range level.Grid().Find(grid.Cat) {
		h.cat = p
	}
	return h
}

// step reports false for a move that is blocked or fatal.
func (h hunt) step(d grid.Dir) (hunt, bool) {
	state, outcome := h.Step(d)
	next := hunt{state, h.cat}
	for _, d := range grid.Dirs() {
		if state.Tile(h.cat.Step(d)) == grid.Cat {
			next.cat = h.cat.Step(d)
		}
	}
	return next, outcome != games.Blocked && !state.Lost()
}

// Chase returns on how many steps of the shortest safe route the cat moves, and
// ends up close to the mouse. It is low where the cat only sits in the way.
func Chase(level *maze.Level) int {
	const near = 6
	route, _ := level.Shortest()
	at, steps := startHunt(level), 0
	for _, letter := range route {
		d, _ := grid.DirOf(letter)
		next, _ := at.step(d)
		if next.cat != at.cat && next.cat.Beeline(next.Player()) <= near {
			steps++
		}
		at = next
	}
	return steps
}
