package maze

import (
	"ssh-arcade/games"
	"ssh-arcade/games/grid"
)

// plainState is the state of a plain maze, in a sixth of the bytes. Every step
// allocates one, and with a crowd of mice that decides how often keys wait for the collector.
type plainState struct {
	level *Level
	x, y  int32
}

func (s plainState) at(p grid.Point) plainState { return plainState{s.level, int32(p.X), int32(p.Y)} }

func (s plainState) whole() state {
	return state{level: s.level, places: places{mouse: s.Player(), cat: noCat}}
}

func (s plainState) Player() grid.Point { return grid.Point{X: int(s.x), Y: int(s.y)} }

func (s plainState) Won() bool { return s.Player() == s.level.granary }

func (plainState) Lost() bool { return false }

func (s plainState) Tile(p grid.Point) grid.Tile {
	switch t := s.level.tiles.Tile(p); {
	case p == s.Player():
		return grid.Mouse
	case t == grid.Mouse:
		return grid.Floor
	default:
		return t
	}
}

func (s plainState) Step(d grid.Dir) (games.State, games.Outcome) {
	next, moved := s.level.step(s.whole().places, d)
	if !moved {
		return s, games.Blocked
	}
	return s.at(next.mouse), games.Walked
}

func (s plainState) Unstep(d grid.Dir, _ games.Outcome) games.State {
	return s.at(s.Player().Step(d.Opposite()))
}

func (s plainState) Glide(d grid.Dir) []grid.Dir { return s.whole().Glide(d) }
