package main

import (
	"fmt"
	"io"
	"strings"

	"ssh-arcade/games/maze"
)

const randomHeader = `Title: Maze
Author: SSH Arcade
Description: Thirty generated mazes, from gentle to larger than the screen.
`

// A randomMaze is a title and the arguments of maze.Generate.
type randomMaze struct {
	title         string
	width, height int
	seed          uint64
}

// The seeds come from a search for shortest routes that grow steadily, in steps
// and in junctions passed; a test keeps them so.
var randomMazes = []randomMaze{
	{"First Crumb", 13, 7, 10},
	{"Behind the Skirting", 13, 7, 20000},
	{"The Pantry", 15, 9, 40011},
	{"Flour Sacks", 15, 9, 60004},
	{"Milk Churns", 17, 9, 80149},
	{"The Hen House", 17, 9, 100027},
	{"Cabbage Patch", 19, 9, 120125},
	{"Apple Loft", 19, 9, 140177},
	{"Bean Rows", 21, 11, 160227},
	{"The Woodpile", 23, 11, 180134},
	{"Sleeping Cat", 23, 13, 200198},
	{"Turnip Cellar", 25, 13, 220096},
	{"Under the Stable", 27, 13, 240012},
	{"Hay Bales", 27, 15, 260009},
	{"The Cheese Room", 29, 15, 280302},
	{"Bramble Hedge", 31, 15, 300142},
	{"Pumpkin Vines", 31, 17, 320043},
	{"The Old Mill", 33, 17, 340299},
	{"Mole's Tunnels", 35, 17, 360188},
	{"Cider Press", 35, 19, 380760},
	{"Scarecrow's Corner", 37, 19, 400857},
	{"Dry Stone Walls", 39, 19, 421307},
	{"Threshing Floor", 39, 21, 440771},
	{"Barley Field", 45, 23, 460037},
	{"Rabbit Warren", 49, 27, 480735},
	{"Owl Light", 55, 29, 500289},
	{"The Long Orchard", 61, 33, 520231},
	{"Sunflower Forest", 65, 37, 545321},
	{"Harvest Moon", 71, 41, 560639},
	{"The Great Granary", 75, 45, 599851},
}

// writeRandomPack writes the pack named maze, which is made as the endless mazes are.
func writeRandomPack(out io.Writer) error {
	var text strings.Builder
	text.WriteString(randomHeader)
	for _, r := range randomMazes {
		level, err := maze.Generate(r.width, r.height, r.seed)
		if err != nil {
			return fmt.Errorf("%s: %w", r.title, err)
		}
		fmt.Fprintf(&text, "\nTitle: %s\n%s", r.title, level.Text())
	}
	_, err := io.WriteString(out, text.String())
	return err
}
