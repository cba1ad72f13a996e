package plan

import (
	"slices"

	"ssh-arcade/games/sokoban/solver/internal/board"
	"ssh-arcade/games/sokoban/solver/internal/budget"
)

// sources shares out the squares that boxes start on, one to each box taken off
// the board. An earlier box gives way if it had another choice.
type sources struct {
	meter    *budget.Meter
	isSource []bool
	holder   [][]board.Cell // by source: all the choices of the box that has it
	asked    []bool
	choices  []board.Cell
}

func newSources(b *board.Board, cells []board.Cell, meter *budget.Meter) *sources {
	size := b.Size()
	s := &sources{
		meter: meter, isSource: make([]bool, size), holder: make([][]board.Cell, size), asked: make([]bool, size),
	}
	for _, c := range cells {
		s.isSource[c] = true
	}
	return s
}

// available reports whether claim would succeed.
func (s *sources) available(stops []board.Stop) bool {
	return len(stops) > 0 && s.seat(s.among(stops), false)
}

// claim gives a box one of the sources among its stops, if it can.
func (s *sources) claim(stops []board.Stop) bool {
	choices := slices.Clone(s.among(stops))
	return s.meter.Hold(2*len(choices)) && s.seat(choices, true)
}

// among starts a request, and returns the sources among some stops.
func (s *sources) among(stops []board.Stop) []board.Cell {
	clear(s.asked)
	s.choices = s.choices[:0]
	for _, stop := range stops {
		if s.isSource[stop.Box] {
			s.choices = append(s.choices, stop.Box)
		}
	}
	return s.choices
}

func (s *sources) seat(choices []board.Cell, commit bool) bool {
	if !s.meter.Work(len(choices)) {
		return false
	}
	for _, vacantOnly := range [...]bool{true, false} {
		for _, c := range choices {
			if s.asked[c] || vacantOnly && s.holder[c] != nil {
				continue
			}
			s.asked[c] = true
			if s.holder[c] == nil || s.seat(s.holder[c], commit) {
				if commit {
					s.holder[c] = choices
				}
				return true
			}
		}
	}
	return false
}
