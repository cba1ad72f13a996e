package measure

import (
	"slices"

	"ssh-arcade/games"
	"ssh-arcade/games/grid"
	"ssh-arcade/games/maze"
)

// FirstTries returns the steps that eight explorers take to win a dark maze,
// fewest first, or false if the cat corners one of them. Their habits go round
// the compass, both ways from each point.
func FirstTries(level *maze.Level) ([]int, bool) {
	var tries []int
	for _, d := range grid.Dirs() {
		right, back, left := (d+1)%4, d.Opposite(), (d+3)%4
		for _, habit := range [][4]grid.Dir{{d, right, back, left}, {d, left, back, right}} {
			e := explorer{tiles: level.Grid(), habit: habit, view: level.Start(), at: startHunt(level)}
			if !e.play() {
				return nil, false
			}
			tries = append(tries, e.steps)
		}
	}
	slices.Sort(tries)
	return tries, true
}

// An explorer is new to a maze, and plans only over the squares seen so far: to
// cheese or the open granary if a way is known, or else to the nearest unseen
// square. Unlike a person, it foresees the cat's moves even out of sight.
type explorer struct {
	tiles *grid.Grid
	habit [4]grid.Dir // the order in which equal ways are preferred
	view  games.State
	at    hunt
	steps int
}

func (e *explorer) play() (won bool) {
	for !e.view.Won() {
		way, target := e.plan()
		if way == nil {
			return false
		}
		// Once the target looks different, it has been seen or taken.
		for before := e.view.Tile(target); len(way) > 0 && e.view.Tile(target) == before; way = way[1:] {
			e.view, _ = e.view.Step(way[0])
			e.at, _ = e.at.step(way[0])
			e.steps++
		}
	}
	return true
}

func (e *explorer) wants(p grid.Point) bool {
	return e.view.Tile(p) == grid.Cheese || e.view.Tile(p) == grid.Granary
}

// plan searches breadth first, among the moves that are safe.
func (e *explorer) plan() (way []grid.Dir, target grid.Point) {
	type lead struct {
		at  hunt
		way []grid.Dir
	}
	hasAim := slices.ContainsFunc(e.tiles.Find(grid.Cheese, grid.Granary), e.wants)
	known := map[[2]grid.Point]bool{}
	for leads := []lead{{at: e.at}}; len(leads) > 0 && (hasAim || way == nil); leads = leads[1:] {
		from := leads[0]
		for _, d := range e.habit {
			to, onward := from.at.Player().Step(d), append(slices.Clip(from.way), d)
			if e.view.Tile(to) == grid.Unseen {
				if way == nil {
					way, target = onward, to
				}
				continue
			}
			next, safe := from.at.step(d)
			if !safe || known[[2]grid.Point{to, next.cat}] {
				continue
			}
			if e.wants(to) {
				return onward, to
			}
			known[[2]grid.Point{to, next.cat}] = true
			leads = append(leads, lead{next, onward})
		}
	}
	return way, target
}
