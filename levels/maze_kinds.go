package levels

import (
	"strings"

	"ssh-arcade/games"
	"ssh-arcade/games/maze"
)

var mazeLessons = map[maze.Kind]string{
	maze.Dark:   "You see only so far, and remember what you have seen.",
	maze.Cheese: "The granary opens once you have all the cheese. Choose your order.",
	maze.Cat:    "The cat steps when you do: towards you, sideways first. Hedges hold it.",

	maze.Dark | maze.Cheese:            "You see only so far. Find all the cheese, and the granary opens.",
	maze.Dark | maze.Cat:               "You see only so far. The cat steps towards you when you do, sideways first.",
	maze.Cheese | maze.Cat:             "Take all the cheese. The cat steps towards you when you do, sideways first.",
	maze.Dark | maze.Cheese | maze.Cat: "Find all the cheese in the dark. The cat steps towards you, sideways first.",
}

func mazeKind(board games.Level) Kind { return describeMazeKind(board.(*maze.Level).Kind()) }

func describeMazeKind(kind maze.Kind) Kind {
	return Kind{Name: strings.Join(kind.Names(), ", "), Lesson: mazeLessons[kind], Dark: kind&maze.Dark != 0}
}

// mazeVariants leaves the combinations out of the daily, where there is only one attempt.
func mazeVariants() (variants []Variant) {
	const dark, cheese, cat = maze.Dark, maze.Cheese, maze.Cat
	for _, kind := range []maze.Kind{dark, cheese, cat, dark | cheese, cheese | cat, dark | cat, dark | cheese | cat} {
		variants = append(variants, Variant{describeMazeKind(kind), freshMaze(kind), len(kind.Names()) == 1})
	}
	return variants
}
