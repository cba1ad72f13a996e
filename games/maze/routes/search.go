package routes

import (
	"ssh-arcade/games/grid"
	"ssh-arcade/games/maze"
)

// Search is the classic backtracking search, one visible step at a time. It
// keeps its route on a stack, tries east, south, west and north in that order,
// and retreats when none of them leads to a new square. The route that it finds
// is seldom the shortest. A Search is not safe for concurrent use.
type Search struct {
	level    *maze.Level
	marks    []mark // row by row
	stack    []grid.Dir
	head     grid.Point
	steps    int
	explored int
}

type mark uint8

const (
	unseen mark = iota
	onRoute
	abandoned
)

var searchOrder = [...]grid.Dir{grid.Right, grid.Down, grid.Left, grid.Up}

// NewSearch starts a search on the mouse's square.
func NewSearch(level *maze.Level) *Search {
	width, height := level.Size()
	s := &Search{level: level, marks: make([]mark, width*height), head: level.Mouse(), explored: 1}
	s.markHead(onRoute)
	return s
}

// Step advances or retreats by one square. Once the search is done, it changes
// nothing and returns false.
func (s *Search) Step() bool {
	if s.Done() {
		return false
	}
	s.steps++
	if d, ok := s.wayOn(); ok {
		s.stack, s.head = append(s.stack, d), s.head.Step(d)
		s.markHead(onRoute)
		s.explored++
		return true
	}
	s.markHead(abandoned)
	last := len(s.stack) - 1
	s.stack, s.head = s.stack[:last], s.head.Step(s.stack[last].Opposite())
	return true
}

// Done reports whether the search has reached the granary, or is back at the
// start with nothing left to try.
func (s *Search) Done() bool {
	_, more := s.wayOn()
	return s.Found() || len(s.stack) == 0 && !more
}

// Found reports whether the search has reached the granary.
func (s *Search) Found() bool { return s.head == s.level.Granary() }

// Head returns the square that the search stands on.
func (s *Search) Head() grid.Point { return s.head }

// Route returns a copy of the walk from the mouse to the head.
func (s *Search) Route() string { return grid.Letters(s.stack) }

// Explored reports whether the search has ever stood on p.
func (s *Search) Explored(p grid.Point) bool { return s.markAt(p) != unseen }

// OnRoute reports whether p is on the walk from the mouse to the head, ends
// included.
func (s *Search) OnRoute(p grid.Point) bool { return s.markAt(p) == onRoute }

// Steps returns the number of advances and retreats so far.
func (s *Search) Steps() int { return s.steps }

// ExploredCount returns the number of explored squares, the first included.
func (s *Search) ExploredCount() int { return s.explored }

func (s *Search) wayOn() (grid.Dir, bool) {
	for _, d := range searchOrder {
		if next := s.head.Step(d); s.level.Open(next) && !s.Explored(next) {
			return d, true
		}
	}
	return 0, false
}

func (s *Search) markAt(p grid.Point) mark {
	if !s.level.Open(p) {
		return unseen
	}
	return s.marks[s.index(p)]
}

func (s *Search) markHead(m mark) { s.marks[s.index(s.head)] = m }

func (s *Search) index(p grid.Point) int {
	width, _ := s.level.Size()
	return p.Y*width + p.X
}
