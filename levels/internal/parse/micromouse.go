package parse

import (
	"bytes"
	"errors"
	"fmt"
	"slices"
	"strings"
	"time"

	"ssh-arcade/games"
	"ssh-arcade/games/grid"
)

// A contest maze has thin walls between its cells. Here each cell, wall and
// post becomes a tile, so cell (x, y) is tile (2x+1, 2y+1).

const posts = "o+"

// isPostRow reports whether a line is like "o---o   o".
func isPostRow(text string) bool {
	text = strings.TrimSpace(text)
	return len(text) >= len("o--o--o") && only(text[:1]+text[len(text)-1:], posts) && only(text, posts+"- ")
}

// isCellRow reports whether a line is like "| S |   |".
func isCellRow(text string) bool {
	return strings.Contains(text, "|") && only(text, "|SG \t")
}

// micromouseAt returns the contest maze whose top wall is at c, if there is one.
func micromouseAt(c cursor) *board {
	if !isPostRow(c.text) || !isCellRow(c.next().text) && !isPostRow(c.next().next().text) {
		return nil
	}
	rows, height, last, hasCells := []row{{c.number, c.text}}, 1, c, false
	for next := c.next(); ; next = next.next() {
		// A row with a mistake is taken too, so that it is reported.
		text := strings.TrimSpace(next.text)
		if height%2 == 1 && !isCellRow(text) && (!isPostRow(next.next().text) || !only(text, "SG ") && text[0] != '|') ||
			height%2 == 0 && (text == "" || !only(text[:1], posts)) {
			break
		}
		if height%2 == 1 && text == "" && hasCells && !strings.Contains(strings.TrimSpace(last.text), " ") {
			break // a blank line under a closed wall parts two mazes
		}
		if height++; height <= grid.MaxSide {
			rows = append(rows, row{next.number, next.text})
		}
		last, hasCells = next, hasCells || isCellRow(text)
		// Prose in a ruled table is not a maze.
		if height == 2 && !only(text, "|SG ") && strings.Count(text, " ")*2 < len(text) {
			return nil
		}
	}
	if height < 2 {
		return nil
	}
	build := func(limit time.Duration, b *budget) (games.Level, *Fault) {
		if height > len(rows) {
			return nil, tooTall(c.number, height)
		}
		b.spend(len(c.text) * height)
		return buildMicromouse(dedent(rows), limit)
	}
	return &board{first: c, last: last, line: c.number, isMaze: true, build: build}
}

func buildMicromouse(rows []row, limit time.Duration) (games.Level, *Fault) {
	line, top := rows[0].line, rows[0].text
	pitch := strings.IndexAny(top[1:], posts) + 1
	if pitch < 2 || (len(top)-1)%pitch != 0 {
		return nil, faultAt(line, "the posts of the top wall are not evenly spaced")
	}
	if len(rows)%2 == 0 {
		return nil, faultAt(rows[len(rows)-1].line, "the maze is cut short: it has no bottom row of posts")
	}
	width := 2*(len(top)-1)/pitch + 1
	if err := grid.CheckSize(width, len(rows)); err != nil {
		return nil, faultAt(line, "%v", err)
	}
	tiles := grid.New(width, len(rows), grid.Floor)
	for y, r := range rows {
		if len(r.text) > len(top) || y%2 == 0 && len(r.text) < len(top) {
			return nil, faultAt(r.line, "row %d is not as wide as the top wall", y+1)
		}
		for column, c := range r.text {
			p := grid.Point{X: column/pitch*2 + min(column%pitch, 1), Y: y}
			tile, ok := micromouseTile(p, c)
			if !ok {
				return nil, faultAt(r.line, "%q is out of place at row %d, column %d", c, y+1, column+1)
			}
			if tile != grid.Floor {
				tiles.Set(p, tile)
			}
		}
	}
	if err := placeContestPieces(tiles); err != nil {
		return nil, faultAt(line, "%v", err)
	}
	return newMaze(tiles, limit, line)
}

func micromouseTile(p grid.Point, c rune) (grid.Tile, bool) {
	postColumn, postRow := p.X%2 == 0, p.Y%2 == 0
	switch {
	case postColumn && postRow:
		return grid.Wall, strings.ContainsRune(posts+" ", c)
	case c == ' ':
		return grid.Floor, true
	case postRow:
		return grid.Wall, c == '-'
	case postColumn:
		return grid.Wall, c == '|'
	case c == 'S':
		return grid.Mouse, true
	default:
		return grid.Granary, c == 'G'
	}
}

// maxGoals is the size of the largest goal area in contests, with room to spare.
const maxGoals = 16

// placeContestPieces leaves one mouse and one granary. A contest run ends on
// entering the goal area, so the granary is the cell of it that is reached first.
func placeContestPieces(tiles *grid.Grid) error {
	width, height := tiles.Size()
	if corner := (grid.Point{X: 1, Y: height - 2}); len(tiles.Find(grid.Mouse)) == 0 {
		tiles.Set(corner, grid.Mouse)
	}
	goals := tiles.Find(grid.Granary)
	if len(goals) > maxGoals {
		return fmt.Errorf("the maze has %d goal cells; the limit is %d", len(goals), maxGoals)
	}
	for _, p := range goals {
		tiles.Set(p, grid.Floor)
	}
	if len(goals) == 0 {
		for _, p := range tiles.Find(grid.Floor) {
			if isMiddleCell(p.X, width) && isMiddleCell(p.Y, height) {
				goals = append(goals, p)
			}
		}
	}
	if len(goals) == 0 {
		return errors.New("the start is in the middle, so the goal has to be marked with G")
	}
	mouse := tiles.Find(grid.Mouse)[0]
	steps := make(map[grid.Point]int, len(goals))
	for _, goal := range goals {
		steps[goal] = width * height
		if path, ok := grid.Path(width, height, mouse, goal, func(p grid.Point) bool { return tiles.Tile(p) != grid.Wall }); ok {
			steps[goal] = len(path)
		}
	}
	tiles.Set(slices.MinFunc(goals, func(a, b grid.Point) int { return steps[a] - steps[b] }), grid.Granary)
	return nil
}

func isMiddleCell(tile, tiles int) bool { return tile%2 == 1 && tile >= tiles/2-1 && tile <= tiles/2+1 }

const mazSide = 16

// isMaz reports whether data is wall bits, four to a byte, and not just blank text.
func isMaz(data []byte) bool {
	return len(data) >= mazSide && len(data) <= 4*mazSide*mazSide && len(bytes.Trim(data, "\x00\t\n\r")) > 0 &&
		!slices.ContainsFunc(data, func(b byte) bool { return b > 0x0f })
}

func readMaz(data []byte) (games.Level, error) {
	if len(data) != mazSide*mazSide {
		return nil, fmt.Errorf("a micromouse .maz file has %d bytes, and this one has %d", mazSide*mazSide, len(data))
	}
	tiles := grid.New(2*mazSide+1, 2*mazSide+1, grid.Floor)
	for p := range tiles.All {
		if p.X%2 == 0 && p.Y%2 == 0 {
			tiles.Set(p, grid.Wall)
		}
	}
	for i, walls := range data {
		cell := grid.Point{X: 2*(i/mazSide) + 1, Y: 2*(mazSide-1-i%mazSide) + 1}
		// The bits go clockwise from north, as the directions do.
		for bit, d := range grid.Dirs() {
			if walls&(1<<bit) != 0 {
				tiles.Set(cell.Step(d), grid.Wall)
			}
		}
	}
	if err := placeContestPieces(tiles); err != nil {
		return nil, err
	}
	level, fault := newMaze(tiles, 0, 1)
	if fault != nil {
		return nil, errors.New(fault.Message)
	}
	return level, nil
}
