package maze

import (
	"ssh-arcade/games"
	"ssh-arcade/games/grid"
)

// state is the mouse's place in a maze.
type state struct {
	level *Level
	mouse grid.Point
}

func (s state) Player() grid.Point { return s.mouse }

func (s state) Won() bool { return s.mouse == s.level.granary }

func (state) Lost() bool { return false }

func (s state) Tile(p grid.Point) grid.Tile {
	switch p {
	case s.mouse:
		return grid.Mouse
	case s.level.mouse:
		return grid.Floor
	default:
		return s.level.tiles.Tile(p)
	}
}

func (s state) Step(d grid.Dir) (games.State, games.Outcome) {
	to := s.mouse.Step(d)
	if !s.level.Open(to) {
		return s, games.Blocked
	}
	return state{s.level, to}, games.Walked
}

func (s state) Unstep(d grid.Dir, _ games.Outcome) games.State {
	return state{s.level, s.mouse.Step(d.Opposite())}
}

// Glide follows the corridor round its bends, to the next junction, a dead end
// or the granary.
func (s state) Glide(d grid.Dir) []grid.Dir {
	var steps []grid.Dir
	for p := s.mouse.Step(d); s.level.Open(p); p = p.Step(d) {
		steps = append(steps, d)
		onward, single := s.level.onlyWayOn(p, d)
		// Back at the start means a ring with no junction in it.
		if !single || p == s.level.granary || p == s.mouse {
			break
		}
		d = onward
	}
	return steps
}

// onlyWayOn returns the exit from p, entered heading d, if there is just one
// besides the way back.
func (l *Level) onlyWayOn(p grid.Point, d grid.Dir) (onward grid.Dir, single bool) {
	exits := 0
	for _, exit := range grid.Dirs() {
		if exit != d.Opposite() && l.Open(p.Step(exit)) {
			onward = exit
			exits++
		}
	}
	return onward, exits == 1
}
