package daily

import (
	"cmp"
	"slices"
	"strings"

	"ssh-arcade/games"
	"ssh-arcade/games/sokoban"
	"ssh-arcade/levels"
)

// Resembles reports whether a board has the boxes and goals of today's Sokoban
// level, however it is turned, mirrored, shifted or walled.
func (c *Calendar) Resembles(board games.Level) (levels.ID, bool) {
	today, known := c.Known(c.Today().ID(sokoban.Rules()))
	if !known || board.Rules() != today.Game {
		return levels.ID{}, false
	}
	original := pieces(today.Board, 0)
	for symmetry := range 8 {
		if slices.Equal(original, pieces(board, symmetry)) {
			return today.ID, true
		}
	}
	return levels.ID{}, false
}

type piece struct {
	x, y int
	tile rune
}

// pieces lists the boxes and goals in order, counted from the first. The bits of
// symmetry mirror x, mirror y and swap the two.
func pieces(board games.Level, symmetry int) []piece {
	var list []piece
	for y, row := range strings.Split(strings.ReplaceAll(board.Text(), "+", "."), "\n") {
		for x, tile := range row {
			if !strings.ContainsRune("$.*", tile) {
				continue
			}
			p := piece{x * (1 - 2*(symmetry&1)), y * (1 - symmetry&2), tile}
			if symmetry&4 != 0 {
				p.x, p.y = p.y, p.x
			}
			list = append(list, p)
		}
	}
	slices.SortFunc(list, func(a, b piece) int { return cmp.Or(a.y-b.y, a.x-b.x) })
	for i := range slices.Backward(list) {
		list[i].x, list[i].y = list[i].x-list[0].x, list[i].y-list[0].y
	}
	return list
}
