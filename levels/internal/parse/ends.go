package parse

import (
	"errors"
	"slices"
	"strings"
	"unicode"

	"ssh-arcade/games"
	"ssh-arcade/games/grid"
	"ssh-arcade/games/maze"
)

// A maze's ends are its start and its goal: the mouse and the granary.

const markThem = "mark the start M and the goal G"

// markPairs are the letters with which people mark a start and a goal.
var markPairs = []string{"MG", "SG", "SE", "SF", "ST", "SD", "SX", "SZ", "ME", "AB", "AZ"}

// endMarks tells which of a maze's marks is the start, if they are a known pair.
func endMarks(marks []rune) (start, goal rune, ok bool) {
	if len(marks) != 2 {
		return 0, 0, false
	}
	for i, start := range marks {
		goal := marks[1-i]
		if max(start, goal) <= unicode.MaxASCII &&
			slices.Contains(markPairs, strings.ToUpper(string([]rune{start, goal}))) {
			return start, goal, true
		}
	}
	return 0, 0, false
}

func (b *builder) assumeMarks(start, goal rune) {
	if start != 'M' || goal != 'G' {
		b.assume("%c is read as the start and %c as the goal", start, goal)
	}
}

// marksIn returns the first few characters of rows that are not part of plain.
func marksIn(rows []row, plain string) []rune {
	const most = 5
	var marks []rune
	for _, r := range rows {
		for _, c := range r.text {
			if len(marks) < most && !strings.ContainsRune(plain, c) {
				marks = append(marks, c)
			}
		}
	}
	return marks
}

// doorsOf returns a tile of each gap in the outer wall, in reading order.
// Without a wall in each corner there is no outer wall.
func doorsOf(tiles *grid.Grid) []grid.Point {
	width, height := tiles.Size()
	var doors []grid.Point
	for p, tile := range tiles.All {
		onSide, onTopOrBottom := p.X == 0 || p.X == width-1, p.Y == 0 || p.Y == height-1
		switch {
		case tile == grid.Wall:
		case onSide && onTopOrBottom:
			return nil
		case onSide && tiles.Tile(p.Step(grid.Up)) == grid.Wall, onTopOrBottom &&
			tiles.Tile(p.Step(grid.Left)) == grid.Wall:
			doors = append(doors, p)
		}
	}
	return doors
}

// placeAtDoors puts the ends that a maze lacks in its doors, if there is just
// one free door for each.
func (b *builder) placeAtDoors(tiles *grid.Grid) bool {
	marked := tiles.Find(grid.Mouse, grid.Granary)
	doors := slices.DeleteFunc(doorsOf(tiles), func(door grid.Point) bool {
		return slices.ContainsFunc(marked, func(p grid.Point) bool { return p.SquaredDistance(door) <= 1 })
	})
	missing := slices.DeleteFunc([]grid.Tile{grid.Mouse, grid.Granary}, func(end grid.Tile) bool {
		return len(tiles.Find(end)) > 0
	})
	if len(doors) != len(missing) {
		return false
	}
	for i, end := range missing {
		tiles.Set(doors[i], end)
		name := "start"
		if end == grid.Granary {
			name = "goal"
		}
		b.assume("no %s is marked, so it is assumed in the door at %s", name, doors[i].Place())
	}
	return true
}

// steps returns the length of the shortest way between two tiles, if there is one.
func steps(tiles *grid.Grid, from, to grid.Point) (int, bool) {
	path, found := tiles.Path(from, to, tiles.Open)
	return len(path), found && tiles.Open(from)
}

func (b *builder) newMaze(tiles *grid.Grid, line int) (games.Level, *Fault) {
	level, err := maze.New(tiles, b.limit)
	if errors.Is(err, maze.ErrTooLarge) {
		b.budget.searched += maze.MaxWork
	}
	if err == nil {
		b.budget.searched += level.Work()
		level, err = level.InDark(b.dark)
	}
	if err != nil {
		return nil, faultAt(line, "%v", err)
	}
	return level, nil
}
