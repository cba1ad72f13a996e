package quality

import (
	"ssh-arcade/games/grid"
	"ssh-arcade/games/sokoban"
)

// OrdersPerWin returns how many orders of filling the goals there are for each one that works. An order works if
// each goal in turn can be reached by a box from some starting square, with only the filled goals in its way.
// It is infinite if boxes have to be moved on from goal to goal.
func OrdersPerWin(level *sokoban.Level) float64 {
	goals := level.Grid().Find(grid.Goal, grid.BoxOnGoal, grid.PlayerOnGoal)
	s := store{level, goals, map[uint]uint{}, map[uint]float64{0: 1}}
	all := 1.0
	for n := range s.goals {
		all *= float64(n + 1)
	}
	return all / s.orders(1<<len(s.goals)-1)
}

// A store keeps what is known of each set of filled goals, which has a bit for each goal.
type store struct {
	level    *sokoban.Level
	goals    []grid.Point
	fillable map[uint]uint
	counted  map[uint]float64
}

// orders counts the ways to fill a set of goals.
func (s store) orders(filled uint) float64 {
	count, known := s.counted[filled]
	if known {
		return count
	}
	for rest := filled; rest != 0; rest &= rest - 1 {
		if last := rest & -rest; s.next(filled^last)&last != 0 {
			count += s.orders(filled ^ last)
		}
	}
	s.counted[filled] = count
	return count
}

// next returns the goals that one more box can be pushed to.
func (s store) next(filled uint) uint {
	goals, known := s.fillable[filled]
	if known {
		return goals
	}
	tiles := s.level.Grid()
	for i, goal := range s.goals {
		if filled>>i&1 != 0 {
			tiles.Set(goal, grid.Wall)
		}
	}
	reached := pushable(tiles)
	for i, goal := range s.goals {
		if reached[tiles.Index(goal)] {
			goals |= 1 << i
		}
	}
	s.fillable[filled] = goals
	return goals
}

// pushable says of each square whether any one box, alone in the room, can be pushed there.
func pushable(tiles *grid.Grid) []bool {
	type visit struct{ player, box grid.Point }
	width, height := tiles.Size()
	reached, seen := make([]bool, width*height), make([]bool, width*height*width*height)
	var queue []visit
	add := func(v visit) {
		if tiles.Tile(v.player) == grid.Wall || tiles.Tile(v.box) == grid.Wall {
			return
		}
		if key := tiles.Index(v.player)*len(reached) + tiles.Index(v.box); !seen[key] {
			seen[key], reached[tiles.Index(v.box)], queue = true, true, append(queue, v)
		}
	}
	for _, box := range tiles.Find(grid.Box, grid.BoxOnGoal) {
		for _, d := range grid.Dirs() {
			add(visit{box.Step(d), box})
		}
	}
	for ; len(queue) > 0; queue = queue[1:] {
		for _, d := range grid.Dirs() {
			next := visit{queue[0].player.Step(d), queue[0].box}
			if next.player == next.box {
				next.box = next.box.Step(d)
			}
			add(next)
		}
	}
	return reached
}
