package sokoban

import (
	"slices"

	"ssh-arcade/games"
	"ssh-arcade/games/grid"
)

// State is an immutable Sokoban position.
type State struct {
	level  *Level
	player grid.Point
	boxes  []uint64 // a bit per grid index; shared between positions until a push
	astray int      // boxes that are not on a goal
	pushes int
}

func startOf(level *Level) *State {
	s := &State{
		level:  level,
		player: level.tiles.Player(),
		boxes:  make([]uint64, (len(level.inside)+63)/64),
		astray: len(level.tiles.Find(grid.Box)),
	}
	for _, p := range level.tiles.Find(grid.Box, grid.BoxOnGoal) {
		s.flip(p)
	}
	return s
}

// Level returns the level that the position belongs to.
func (s *State) Level() *Level { return s.level }

// Player returns where the player stands.
func (s *State) Player() grid.Point { return s.player }

// HasBox reports whether a box stands on p.
func (s *State) HasBox(p grid.Point) bool {
	if !s.level.tiles.Contains(p) {
		return false
	}
	i := s.level.tiles.Index(p)
	return s.boxes[i/64]&(1<<(i%64)) != 0
}

// Boxes returns the boxes in play, row by row. Decoration is left out.
func (s *State) Boxes() []grid.Point {
	var boxes []grid.Point
	for p := range s.level.tiles.All {
		if s.HasBox(p) && s.level.Inside(p) {
			boxes = append(boxes, p)
		}
	}
	return boxes
}

// Astray returns the number of boxes that are not on a goal.
func (s *State) Astray() int { return s.astray }

// Tile returns what p shows.
func (s *State) Tile(p grid.Point) grid.Tile {
	if !s.level.Inside(p) {
		return s.level.tiles.Tile(p)
	}
	plain, onGoal := grid.Floor, grid.Goal
	switch {
	case p == s.player:
		plain, onGoal = grid.Player, grid.PlayerOnGoal
	case s.HasBox(p):
		plain, onGoal = grid.Box, grid.BoxOnGoal
	}
	if s.level.IsGoal(p) {
		return onGoal
	}
	return plain
}

// Won reports whether every goal holds a box. A level that starts that way is
// won only after a push.
func (s *State) Won() bool { return s.astray == 0 && s.pushes > 0 }

// Lost is false: a position that cannot be won can still be played, and undone.
func (*State) Lost() bool { return false }

// Free reports whether the player could walk onto p without pushing.
func (s *State) Free(p grid.Point) bool { return s.level.Inside(p) && !s.HasBox(p) }

// Step walks one square, or pushes the box that stands there.
func (s *State) Step(d grid.Dir) (games.State, games.Outcome) {
	to := s.player.Step(d)
	if !s.level.Inside(to) || s.HasBox(to) && !s.Free(to.Step(d)) {
		return s, games.Blocked
	}
	next := *s
	next.player = to
	if !s.HasBox(to) {
		return &next, games.Walked
	}
	next.moveBox(to, to.Step(d))
	next.pushes++
	return &next, games.Pushed
}

// Unstep takes back the step that led to this position.
func (s *State) Unstep(d grid.Dir, outcome games.Outcome) games.State {
	before := *s
	before.player = s.player.Step(d.Opposite())
	if outcome == games.Pushed {
		before.moveBox(s.player.Step(d), s.player)
		before.pushes--
	}
	return &before
}

// Glide walks straight on until a wall or a box is in the way.
func (s *State) Glide(d grid.Dir) []grid.Dir {
	var steps []grid.Dir
	for p := s.player.Step(d); s.Free(p); p = p.Step(d) {
		steps = append(steps, d)
	}
	return steps
}

// WalkTo returns a shortest walk to p that pushes nothing, if there is one.
func (s *State) WalkTo(p grid.Point) ([]grid.Dir, bool) {
	return s.level.tiles.Path(s.player, p, s.Free)
}

func (s *State) moveBox(from, to grid.Point) {
	s.boxes = slices.Clone(s.boxes)
	s.flip(from)
	s.flip(to)
	if s.level.IsGoal(from) {
		s.astray++
	}
	if s.level.IsGoal(to) {
		s.astray--
	}
}

func (s *State) flip(p grid.Point) {
	i := s.level.tiles.Index(p)
	s.boxes[i/64] ^= 1 << (i % 64)
}
