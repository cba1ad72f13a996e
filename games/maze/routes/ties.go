package routes

import (
	"context"
	"math/big"

	"ssh-arcade/games/maze"
)

// OnlyShortest reports whether just the shortest routes of a maze are counted
// and listed. Cheese and a cat make the mouse double back, so the others have no end.
func OnlyShortest(level *maze.Level) bool { return level.Kind().Has(maze.Cheese | maze.Cat) }

func countTies(ctx context.Context, level *maze.Level) Total {
	ties, found := level.Ties(ctx)
	if !found {
		return Total{Routes: big.NewInt(1)}
	}
	return Total{Routes: ties.Count(), Exact: true}
}

// tieLister gives the level's Shortest, and then its equals if they can be found.
type tieLister struct {
	level *maze.Level
	given int
	ties  *maze.Ties
}

func (l *tieLister) next() (string, bool) {
	first, solvable := l.level.Shortest()
	l.given++
	if l.given == 1 || !solvable {
		return first, solvable
	}
	if l.given == 2 {
		l.ties, _ = l.level.Ties(context.Background()) // its positions bound it
	}
	if l.ties == nil {
		return "", false
	}
	route, ok := l.ties.Next()
	if route == first {
		return l.ties.Next()
	}
	return route, ok
}
