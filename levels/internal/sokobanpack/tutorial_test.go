package main

import (
	"fmt"
	"slices"
	"testing"

	"ssh-arcade/games"
	"ssh-arcade/games/grid"
	"ssh-arcade/games/sokoban"
)

// A push moves the box at from, and leaves the position after.
type push struct {
	from  grid.Point
	way   grid.Dir
	after *sokoban.State
}

func (p push) to() grid.Point { return p.from.Step(p.way) }

// explore returns the pushes that can be reached by allowed pushes alone, and
// whether an allowed one wins.
func explore(start *sokoban.State, allowed func(push) bool) (pushes []push, won bool) {
	seen := map[string]bool{}
	for queue := []*sokoban.State{start}; len(queue) > 0; queue = queue[1:] {
		won = won || queue[0].Won()
		for _, d := range grid.Dirs() {
			state, outcome := queue[0].Step(d)
			p := push{state.Player(), d, state.(*sokoban.State)}
			if outcome == games.Pushed {
				pushes = append(pushes, p)
				if !allowed(p) {
					continue
				}
			}
			if key := fmt.Sprint(p.from, p.after.Boxes()); !seen[key] {
				seen[key] = true
				queue = append(queue, p.after)
			}
		}
	}
	return pushes, won
}

// A lesson says whether a level needs an idea.
type lesson func(start *sokoban.State) bool

// needs is the lesson of a kind of push without which there is no win.
func needs(kind func(push) bool) lesson {
	return func(start *sokoban.State) bool {
		_, won := explore(start, func(p push) bool { return !kind(p) })
		return !won
	}
}

// punishes is the lesson of a kind of push that is open at once, and loses.
func punishes(kind func(push) bool) lesson {
	return func(start *sokoban.State) bool {
		first, _ := explore(start, func(push) bool { return false })
		return slices.ContainsFunc(first, func(p push) bool {
			_, won := explore(p.after, anyPush)
			return kind(p) && !won
		})
	}
}

func anyPush(push) bool    { return true }
func ontoGoal(p push) bool { return p.after.Level().IsGoal(p.to()) }
func offGoal(p push) bool  { return p.after.Level().IsGoal(p.from) }
func intoCorner(p push) bool {
	wall := func(d grid.Dir) bool { return !p.after.Level().Inside(p.to().Step(d)) }
	return (wall(grid.Up) || wall(grid.Down)) && (wall(grid.Left) || wall(grid.Right))
}

func awayFromGoals(p push) bool {
	nearest := func(box grid.Point) int {
		least := 2 * grid.MaxSide
		for _, goal := range p.after.Level().Grid().Find(grid.Goal, grid.BoxOnGoal, grid.PlayerOnGoal) {
			least = min(least, max(goal.X-box.X, box.X-goal.X)+max(goal.Y-box.Y, box.Y-goal.Y))
		}
		return least
	}
	return nearest(p.to()) > nearest(p.from)
}

func needsTwoSides(start *sokoban.State) bool {
	for _, d := range grid.Dirs() {
		if !needs(func(p push) bool { return p.way != d })(start) {
			return false
		}
	}
	return true
}

// needsParking holds if there is no win that leaves a box alone only on a goal
// or where it began.
func needsParking(start *sokoban.State) bool {
	return needs(func(p push) bool {
		return slices.ContainsFunc(p.after.Boxes(), func(box grid.Point) bool {
			return box != p.to() && !start.HasBox(box) && !start.Level().IsGoal(box)
		})
	})(start)
}

func TestEachTutorialLevelNeedsItsIdea(t *testing.T) {
	lessons := map[string]lesson{
		"Push":               needs(anyPush),
		"Walk Round":         needsTwoSides,
		"Corners Are Fatal":  punishes(intoCorner),
		"Make Way":           needsParking,
		"Away from the Goal": needs(awayFromGoals),
		"Order Matters":      punishes(ontoGoal),
		"Off the Goal":       func(s *sokoban.State) bool { return s.Astray() < len(s.Boxes()) && needs(offGoal)(s) },
		"Past the Goal":      func(s *sokoban.State) bool { return s.Astray() == len(s.Boxes()) && needs(offGoal)(s) },
		"Park a Box":         needsParking,
	}
	for i, r := range tutorial {
		level, err := sokoban.Parse(r.board)
		if err != nil {
			t.Fatal(err)
		}
		start := level.Start().(*sokoban.State)
		if taught, ok := lessons[r.title]; !ok || !taught(start) {
			t.Errorf("%s does not need its idea", r.title)
		}
		// The first level has no other idea, which shows that each check can fail.
		for title, taught := range lessons {
			if i == 0 && title != r.title && taught(start) {
				t.Errorf("%s passes for %s", r.title, title)
			}
		}
	}
}
