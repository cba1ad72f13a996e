package parse

import (
	"strings"

	"ssh-arcade/games"
	"ssh-arcade/games/grid"
)

// buildDrawnMaze makes a maze of rows with # for walls.
func (b *builder) buildDrawnMaze(rows []row, drawn size) (games.Level, *Fault) {
	if cells, spaced := withoutSpacing(rows); spaced {
		rows, drawn.width = cells, (drawn.width+1)/2
		b.assume("every second column is empty, so it is read as spacing between the cells")
	}
	n, marks := *mazeText, marksIn(rows, mazePlain)
	if start, goal, ok := endMarks(marks); ok {
		n.tiles[start], n.tiles[goal] = grid.Mouse, grid.Granary
		b.assumeMarks(start, goal)
	}
	tiles, fault := n.read(rows, drawn)
	if fault != nil {
		return nil, fault
	}
	if len(marks) == 0 && !b.placeAtDoors(tiles) {
		return nil, faultAt(rows[0].line, "the board has no player and no mouse; for a maze, %s", markThem)
	}
	return b.newMaze(tiles, rows[0].line)
}

// withoutSpacing returns the rows of a maze that is printed like "# # . #", if it is.
func withoutSpacing(rows []row) ([]row, bool) {
	if len(rows) < 2 || len(strings.Fields(rows[0].text)) < 3 {
		return nil, false
	}
	cells := make([]row, len(rows))
	for y, r := range rows {
		var kept []rune
		for x, c := range []rune(r.text) {
			if x%2 == 0 {
				kept = append(kept, c)
			} else if c != ' ' {
				return nil, false
			}
		}
		cells[y] = row{r.line, string(kept)}
	}
	return cells, true
}
