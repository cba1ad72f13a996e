package maze

import (
	"slices"

	"ssh-arcade/games"
	"ssh-arcade/games/grid"
)

// places is all that decides how a run can go on.
type places struct {
	mouse, cat grid.Point
	left       cheeseSet
}

func (l *Level) start() places { return places{l.mouse, l.cat, l.allCheese()} }

func (p places) caught() bool { return p.cat == p.mouse }

// enters reports whether the mouse can step on p.
func (l *Level) enters(at places, p grid.Point) bool {
	return l.Open(p) && (p != l.granary || at.left == 0)
}

// step is the whole rule of a move: the mouse steps, takes any cheese, and the cat steps.
func (l *Level) step(at places, d grid.Dir) (next places, moved bool) {
	to := at.mouse.Step(d)
	if !l.enters(at, to) || at.caught() {
		return at, false
	}
	return places{mouse: to, left: at.left &^ l.cheeseAt(to), cat: l.chase(at.cat, to)}, true
}

// state is a position in a maze that is dark, or has cheese or a cat.
type state struct {
	level *Level
	places
	sight *sight
	past  past
}

func (s state) Player() grid.Point { return s.mouse }

func (s state) Won() bool { return s.mouse == s.level.granary }

func (s state) Lost() bool { return s.caught() }

func (s state) Tile(p grid.Point) grid.Tile {
	switch t := s.level.tiles.Tile(p); {
	case t == grid.Void:
		return t
	case s.sight.hides(p):
		return grid.Unseen
	case p == s.cat && s.level.inSight(s.mouse, p):
		return grid.Cat
	case p == s.mouse:
		return grid.Mouse
	case t == grid.Granary && s.left != 0:
		return grid.ShutGranary
	case t == grid.Mouse, t == grid.Cat, t == grid.Cheese && s.left&s.level.cheeseAt(p) == 0:
		return grid.Floor
	default:
		return t
	}
}

func (s state) Step(d grid.Dir) (games.State, games.Outcome) {
	at, moved := s.level.step(s.places, d)
	if !moved {
		return s, games.Blocked
	}
	next := state{level: s.level, places: at, sight: s.sight.entering(s.level, at.mouse)}
	next.past = s.past.push(changeBetween(s, next))
	return next, games.Walked
}

func (s state) Unstep(d grid.Dir, _ games.Outcome) games.State {
	var c change
	s.past, c = s.past.pop()
	back := s.mouse.Step(d.Opposite())
	if c&catMoved != 0 {
		s.cat = s.cat.Step(grid.Dir(c & catDir).Opposite())
	}
	if c&tookCheese != 0 {
		s.left |= s.level.cheeseAt(s.mouse)
	}
	if c&firstVisit != 0 {
		s.sight = s.sight.leaving(s.level, s.mouse, back)
	}
	s.mouse = back
	return s
}

// Glide follows the corridor round its bends, to the next junction, a dead end,
// the granary or some news. Only its first step, which the player chose, can be fatal.
// It turns on nothing that the mouse has not seen by then.
func (s state) Glide(d grid.Dir) []grid.Dir {
	var steps []grid.Dir
	for at := s.places; ; {
		next, moved := s.level.step(at, d)
		if !moved || next.caught() && len(steps) > 0 {
			return steps
		}
		steps = append(steps, d)
		onward, single := s.level.onlyWayOn(next, d)
		// Back at the start means a ring with no junction in it.
		if !single || next.mouse == s.level.granary || next.mouse == s.mouse || s.news(at, next) {
			return steps
		}
		at, d = next, onward
	}
}

// news reports whether a step of a run from s takes cheese, or brings a piece into sight.
func (s state) news(from, to places) bool {
	l := s.level
	found := func(piece grid.Point) bool { return s.sight.hides(piece) && l.inSight(to.mouse, piece) }
	catAppears := to.cat != noCat && l.inSight(to.mouse, to.cat) && !l.inSight(from.mouse, from.cat)
	return to.left != from.left || catAppears || found(l.granary) || slices.ContainsFunc(l.cheese, found)
}

// onlyWayOn returns the mouse's exit from a square that it entered heading d, if
// there is just one besides the way back.
func (l *Level) onlyWayOn(at places, d grid.Dir) (onward grid.Dir, single bool) {
	exits := 0
	for _, exit := range grid.Dirs() {
		if exit != d.Opposite() && l.enters(at, at.mouse.Step(exit)) {
			onward = exit
			exits++
		}
	}
	return onward, exits == 1
}
