package main

import (
	"embed"
	"fmt"
	"strconv"
	"strings"
)

// seedFiles has a seed and a title to a line, easiest first. The seeds were
// chosen from the surveys that docs/generator.md lists.
//
//go:embed seeds
var seedFiles embed.FS

var packs = []pack{
	{name: "tutorial", title: "Tutorial", about: "One idea at a time. Start here."},
	{name: "stockroom", title: "Stockroom", about: "Two or three boxes, and not much room.", grade: easy},
	{name: "dockside", title: "Dockside", about: "Three or four boxes that get in the way.", grade: medium},
	{name: "coldstore", title: "Cold Store", about: "Four or five boxes. Plan before you push.", grade: hard},
	{name: "nightshift", title: "Night Shift", about: "Five to seven boxes in long, tangled jobs.", grade: hardest},
	{name: "longhaul", title: "Long Haul", about: "Two or three boxes, and a long way to go.", grade: hauls},
	{name: "doorways", title: "Doorways", about: "Rooms joined by narrow doors. Keep a way back.", grade: doors},
	{name: "mosaic", title: "Mosaic", about: "Symmetric patterns, to be taken apart with care.", grade: patterns},
	{name: "strongroom", title: "Strongroom", about: "One store room, to be filled in the right order.", grade: stores},
}

func (p pack) recipes() ([]recipe, error) {
	if !p.grade.generated() {
		return tutorial, nil
	}
	text, err := seedFiles.ReadFile("seeds/" + p.name + ".txt")
	if err != nil {
		return nil, err
	}
	var recipes []recipe
	for line := range strings.Lines(string(text)) {
		number, title, _ := strings.Cut(strings.TrimSpace(line), " ")
		seed, err := strconv.ParseUint(number, 10, 64)
		if err != nil {
			return nil, fmt.Errorf("the seeds of %s: %w", p.name, err)
		}
		recipes = append(recipes, recipe{title: title, seed: seed})
	}
	return recipes, nil
}
