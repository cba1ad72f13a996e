// Command mazepack writes the built-in pack of mazes to standard output:
//
//	go run ./levels/internal/mazepack > levels/packs/maze.txt
//
// Scores are kept by a level's content, so a changed maze starts a new board.
package main

import (
	"fmt"
	"os"
	"strings"

	"ssh-arcade/games/grid"
	"ssh-arcade/games/maze"
)

const header = `Title: Maze
Author: SSH Arcade
Description: Run the mouse to the granary before the time is up, in thirty generated mazes.
`

// maxSeeds bounds the search for a maze that fits its recipe.
const maxSeeds = 20_000

// A recipe asks for a maze whose shortest route takes so many steps and passes
// so many junctions.
type recipe struct {
	title            string
	width, height    int
	steps, junctions int
}

// The screen shows 13x7 tiles with its largest sprites, 19x9 with the medium
// ones and 39x21 with the smallest; larger mazes scroll.
var recipes = []recipe{
	{"First Crumb", 13, 7, 17, 2},
	{"Behind the Skirting", 13, 7, 21, 2},
	{"The Pantry", 15, 9, 23, 3},
	{"Flour Sacks", 15, 9, 25, 3},
	{"Milk Churns", 17, 9, 28, 3},
	{"The Hen House", 17, 9, 32, 4},
	{"Cabbage Patch", 19, 9, 35, 4},
	{"Apple Loft", 19, 9, 39, 5},
	{"Bean Rows", 21, 11, 41, 5},
	{"The Woodpile", 23, 11, 42, 6},
	{"Sleeping Cat", 23, 13, 47, 6},
	{"Turnip Cellar", 25, 13, 52, 7},
	{"Under the Stable", 27, 13, 53, 7},
	{"Hay Bales", 27, 15, 58, 8},
	{"The Cheese Room", 29, 15, 63, 8},
	{"Bramble Hedge", 31, 15, 68, 9},
	{"Pumpkin Vines", 31, 17, 69, 9},
	{"The Old Mill", 33, 17, 74, 10},
	{"Mole's Tunnels", 35, 17, 79, 10},
	{"Cider Press", 35, 19, 84, 11},
	{"Scarecrow's Corner", 37, 19, 89, 12},
	{"Dry Stone Walls", 39, 19, 98, 13},
	{"Threshing Floor", 39, 21, 103, 14},
	{"Barley Field", 45, 23, 111, 15},
	{"Rabbit Warren", 49, 27, 123, 16},
	{"Owl Light", 55, 29, 139, 18},
	{"The Long Orchard", 61, 33, 156, 20},
	{"Sunflower Forest", 65, 37, 172, 22},
	{"Harvest Moon", 71, 41, 193, 24},
	{"The Great Granary", 75, 45, 217, 27},
}

func main() {
	text, err := pack()
	if err == nil {
		_, err = fmt.Print(text)
	}
	if err != nil {
		fmt.Fprintln(os.Stderr, "mazepack:", err)
		os.Exit(1)
	}
}

func pack() (string, error) {
	var text strings.Builder
	text.WriteString(header)
	for i, r := range recipes {
		// Seeds of its own keep a maze from repeating another of the same size.
		level, err := r.find(uint64(i) * maxSeeds)
		if err != nil {
			return "", fmt.Errorf("%s: %w", r.title, err)
		}
		fmt.Fprintf(&text, "\nTitle: %s\n%s", r.title, level.Text())
	}
	return text.String(), nil
}

// find returns the first maze that fits the recipe, from a seed onwards.
func (r recipe) find(firstSeed uint64) (*maze.Level, error) {
	for seed := firstSeed; seed < firstSeed+maxSeeds; seed++ {
		level, err := maze.Generate(r.width, r.height, seed)
		if err != nil {
			return nil, err
		}
		route, _ := level.Shortest()
		if len(route) == r.steps && junctions(level, route) == r.junctions {
			fmt.Fprintln(os.Stderr, seed)
			return level, nil
		}
	}
	return nil, fmt.Errorf("none of %d seeds gives %d steps and %d junctions", maxSeeds, r.steps, r.junctions)
}

// junctions counts the squares on a route, after the first, that offer a choice.
func junctions(level *maze.Level, route string) int {
	count, at := 0, level.Mouse()
	for _, letter := range route[:len(route)-1] {
		step, _ := grid.DirOf(letter)
		at = at.Step(step)
		exits := 0
		for _, d := range grid.Dirs() {
			if level.Open(at.Step(d)) {
				exits++
			}
		}
		if exits > 2 {
			count++
		}
	}
	return count
}
