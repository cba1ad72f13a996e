package generate

import (
	"context"

	"ssh-arcade/games/grid"
	"ssh-arcade/games/sokoban"
	"ssh-arcade/games/sokoban/solver"
)

const (
	gradedWidth, gradedHeight = 7, 5 // inside the wall
	gradedPositions           = 1 << 12
	// gradedPatience is how many changes a room gets before another is drawn.
	gradedPatience = 60
)

// Grade is the exact difficulty of a small level.
type Grade struct {
	// Boxes is two or three.
	Boxes int
	// Stints and Moves are the least that a win needs. The win of the fewest stints has Pushes, or one more.
	Stints, Pushes, Moves int
	// Effort is how many positions the solver expands, give or take a fifth. It measures how much a level misleads.
	Effort int
}

// Graded makes a level of a grade, and a route that wins it in the fewest moves. Where Level looks for the best
// level within a budget, this takes the first that fits. For a grade that no level has, it runs until ctx ends.
func Graded(ctx context.Context, seed [32]byte, grade Grade) (*sokoban.Level, string, error) {
	f, d := newFrame(gradedWidth, gradedHeight), newDice(seed)
	s, plan := newNarrowSearch(f, grade.Stints, gradedPositions), freePlan{site{f, d, grade.Boxes}}
	var current room
	var depth uint16
	for try := 0; ctx.Err() == nil; try++ {
		if try%gradedPatience == 0 || depth == 0 {
			current, depth = plan.draw(), 0
		}
		next := plan.alter(current)
		if !next.sound(f, grade.Boxes) || !grade.suits(next) {
			continue
		}
		s.explore(next)
		if reached := s.positions[len(s.positions)-1].stints; reached >= depth {
			current, depth = next, reached
		}
		boxes, player := grade.start(s, word(next.goals.low), d)
		if player.empty() {
			continue
		}
		level, err := next.level(f, boxes, player)
		if err != nil {
			return nil, "", err
		}
		if route, fits := grade.solve(ctx, level); fits {
			return level, route, nil
		}
	}
	return nil, "", ctx.Err()
}

// solve returns a shortest route, and whether finding it took the grade's effort.
func (g Grade) solve(ctx context.Context, level *sokoban.Level) (route string, fits bool) {
	least, most := g.Effort-g.Effort/5, g.Effort+g.Effort/5
	options := solver.Options{Goal: solver.FewestMoves, MaxNodes: 2 * most}
	result := solver.Solve(ctx, level.Start().(*sokoban.State), options)
	return result.Route, result.Optimal && result.Nodes >= least && result.Nodes <= most
}

// suits keeps rooms to one size, since more floor is more to think about.
func (g Grade) suits(r room) bool {
	least := 10 + 3*g.Boxes
	return r.floor.count() >= least && r.floor.count() <= least+3
}

// start picks a position of the grade. The player is none if the room has no such position.
func (g Grade) start(s *narrowSearch, goals word, d dice) (boxes, player squares) {
	var atPar map[word]word
	fitting := 0
	for _, p := range s.positions {
		spare := int(p.pushes) - g.Pushes
		if int(p.stints) != g.Stints || spare < 0 || spare > 1 || p.unmoved != 0 || (p.boxes&goals).count() > 1 {
			continue
		}
		if atPar == nil {
			atPar = s.wonIn(goals, g.Moves)
		}
		if places := atPar[p.boxes] & p.reach &^ goals; places != 0 {
			fitting++
			if d.below(fitting) == 0 {
				boxes, player = p.boxes.squares(), d.pick(places.squares())
			}
		}
	}
	return boxes, player
}

// wonIn returns, for each placing of the boxes, the player's squares from which the shortest win has a number of moves.
func (s *narrowSearch) wonIn(goals word, moves int) map[word]word {
	layer, next := map[word]word{goals: s.floor &^ goals}, map[word]word{}
	seen := map[word]word{goals: layer[goals]}
	add := func(boxes, players word) {
		if players &^= seen[boxes]; players != 0 {
			seen[boxes] |= players
			next[boxes] |= players
		}
	}
	for range moves {
		for boxes, players := range layer {
			free := s.floor &^ boxes
			add(boxes, s.nextTo(players)&free)
			for _, d := range grid.Dirs() {
				pullers := players & s.moved(boxes, d) & s.moved(free, d.Opposite())
				for ; pullers != 0; pullers &= pullers - 1 {
					puller := pullers & -pullers
					add(boxes^s.moved(puller, d.Opposite())^puller, s.moved(puller, d))
				}
			}
		}
		layer, next = next, layer
		clear(next)
	}
	return layer
}
