package parse

import (
	"slices"
	"strings"
	"unicode"

	"ssh-arcade/games"
	"ssh-arcade/games/grid"
)

// A contest maze has thin walls between its cells. Here each cell, wall and
// post becomes a tile, so cell (x, y) is tile (2x+1, 2y+1).

const posts = "o+"

// isPostRow reports whether a line is like "o---o   o", if need be with a few
// other characters. Those are refused by name, so that no row is lost over them.
func isPostRow(text string) bool {
	text = strings.TrimSpace(text)
	if len(text) < len("o--o--o") || !only(text[:1]+text[len(text)-1:], posts) {
		return false
	}
	known := count([]byte(text), func(c byte) bool { return strings.IndexByte(posts+"- .?", c) >= 0 })
	return 3*known > 2*len(text)
}

// isCellRow reports whether a line is like "| S |   |".
func isCellRow(text string) bool {
	return strings.Contains(text, "|") && only(text, "|SG \t")
}

// micromouseAt returns the contest maze whose top wall is at c, if there is one.
func micromouseAt(c cursor) *board {
	if !isPostRow(c.text) || !isCellRow(c.next().text) && !isPostRow(c.next().next().text) || isRuledTable(c) {
		return nil
	}
	rows, height, last, hasCells := []row{{c.number, c.text}}, 1, c, false
	for next := c.next(); continuesMicromouse(next, height); next = next.next() {
		if next.text == "" && hasCells && !strings.Contains(strings.TrimSpace(last.text), " ") {
			break // a blank line under a closed wall parts two mazes
		}
		height++
		if height <= grid.MaxSide {
			rows = append(rows, row{next.number, next.text})
		}
		last, hasCells = next, hasCells || strings.Contains(next.text, "|")
	}
	if height < 2 {
		return nil
	}
	build := func(b *builder) (games.Level, *Fault) {
		if height > len(rows) {
			return nil, tooTall(c.number, height)
		}
		return b.buildMicromouse(dedent(rows))
	}
	return &board{first: c, last: last, line: c.number, isMaze: true, build: build}
}

// isRuledTable reports whether the posts at c are the top of a box of prose.
func isRuledTable(c cursor) bool {
	text, rule := c.next().text, strings.TrimSpace(c.next().next().text)
	inWord := func(r rune) bool { return r != 'S' && r != 'G' && (unicode.IsLetter(r) || unicode.IsDigit(r)) }
	hasGap := isPostRow(rule) && strings.Contains(rule, " ")
	return count([]rune(text), inWord) > 1 && 2*strings.Count(text, " ") < len(text) && !hasGap
}

// continuesMicromouse reports whether c is the next row of a maze of that
// height. A row with a mistake is taken too, so that it is reported.
func continuesMicromouse(c cursor, height int) bool {
	text := strings.TrimSpace(c.text)
	if height%2 == 0 {
		return text != "" && only(text[:1], posts)
	}
	if isCellRow(text) || strings.HasPrefix(text, "|") {
		return true
	}
	// Anything else between two rows of posts is a row, unless it can be the next maze's title.
	below := c.next().text
	return isPostRow(below) && (strings.Contains(text, "|") || only(text, "SG .?:") ||
		len(c.text) == len(below) && !isWordy(text))
}

func (b *builder) buildMicromouse(rows []row) (games.Level, *Fault) {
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
	if !b.budget.spend(width * len(rows)) {
		return nil, nil
	}
	start, goal, isPair := endMarks(marksIn(rows, posts+"-| "))
	if !isPair {
		start, goal = 'S', 'G'
	} else if start != 'S' || goal != 'G' {
		b.assumeMarks(start, goal)
	}
	tiles := grid.New(width, len(rows), grid.Floor)
	for y, r := range rows {
		for column, c := range r.text {
			p := grid.Point{X: column/pitch*2 + min(column%pitch, 1), Y: y}
			tile, ok := micromouseTile(p, c, start, goal)
			if !ok {
				return nil, faultAt(r.line, "%q is out of place at row %d, column %d: "+
					"this kind of maze has only posts, walls, spaces, S and G", c, y+1, column+1)
			}
			if tile != grid.Floor && tiles.Contains(p) {
				tiles.Set(p, tile)
			}
		}
		if len(r.text) > len(top) || y%2 == 0 && len(r.text) < len(top) {
			return nil, faultAt(r.line, "row %d is not as wide as the top wall", y+1)
		}
	}
	b.placeAtDoors(tiles)
	return b.buildContest(tiles, line, "mark the start S and the goal G")
}

func micromouseTile(p grid.Point, c, start, goal rune) (grid.Tile, bool) {
	postColumn, postRow := p.X%2 == 0, p.Y%2 == 0
	switch {
	case postColumn && postRow:
		return grid.Wall, strings.ContainsRune(posts+" ", c)
	case c == ' ':
		return grid.Floor, true
	case c == start:
		return grid.Mouse, true
	case c == goal:
		return grid.Granary, true
	case postRow:
		return grid.Wall, c == '-'
	default:
		return grid.Wall, postColumn && c == '|'
	}
}

// maxGoals is the size of the largest goal area in contests, with room to spare.
const maxGoals = 16

// buildContest leaves one mouse and one granary. A contest run ends on entering
// the goal area, so the granary is the cell of it that is reached first.
func (b *builder) buildContest(tiles *grid.Grid, line int, advice string) (games.Level, *Fault) {
	width, height := tiles.Size()
	var assumed []string
	if len(tiles.Find(grid.Mouse)) == 0 {
		corner := grid.Point{X: 1, Y: height - 2}
		if tiles.Tile(corner) == grid.Granary {
			return nil, faultAt(line, "the goal is at the bottom left, so the start has to be marked with S")
		}
		tiles.Set(corner, grid.Mouse)
		assumed = append(assumed, "no start is marked, so it is assumed at the bottom left")
	}
	goals := tiles.Find(grid.Granary)
	if len(goals) > maxGoals {
		return nil, faultAt(line, "the maze has %d goal cells; the limit is %d", len(goals), maxGoals)
	}
	if len(goals) == 0 {
		goals = slices.DeleteFunc(tiles.Find(grid.Floor), func(p grid.Point) bool {
			return !isMiddleCell(p.X, width) || !isMiddleCell(p.Y, height)
		})
		assumed = append(assumed, "no goal is marked, so it is assumed in the center")
	}
	if len(goals) == 0 {
		return nil, faultAt(line, "the start is in the middle, so the goal has to be marked with G")
	}
	if len(assumed) > 0 {
		b.assume("%s (to change that, %s)", strings.Join(assumed, "; "), advice)
	}
	mouse, nearest, fewest := tiles.Find(grid.Mouse)[0], goals[0], width*height
	for _, goal := range goals {
		tiles.Set(goal, grid.Floor)
		if n, joined := steps(tiles, mouse, goal); joined && n < fewest {
			nearest, fewest = goal, n
		}
	}
	tiles.Set(nearest, grid.Granary)
	return b.newMaze(tiles, line)
}

func isMiddleCell(tile, tiles int) bool { return tile%2 == 1 && tile >= tiles/2-1 && tile <= tiles/2+1 }
