package parse

import (
	"slices"

	"ssh-arcade/games/grid"
)

// Some programs save a maze of thin walls as two tables: the walls beside its
// cells, and those under them. Each alone would pass for a small maze.

// secondWallTable returns the table after first, if the two look like one such maze.
func secondWallTable(first *table, hasHeader bool) *table {
	c := textAfter(first.last)
	labeled := !c.done() && !isBitRow(firstRowOn(c))
	if labeled {
		if noteOf(c).key == titleKey || numbersOn(c) != nil {
			return nil
		}
		c = textAfter(c)
	}
	second := tableAt(c)
	if second == nil || max(first.height, second.height) > grid.MaxSide {
		return nil
	}
	wider, taller := second.width-first.width, second.height-first.height
	if wider != -taller || max(wider, taller) > 1 {
		return nil
	}
	a, aFault := new(builder).matrixOf(first)
	b, bFault := new(builder).matrixOf(second)
	if aFault != nil || bFault != nil || !a.isAllBits() || !b.isAllBits() || a.frame() != "" && b.frame() != "" {
		return nil
	}
	if hasHeader && !labeled || wider != 0 && !labeled || closeTwoSides(a, b) || closeTwoSides(b, a) {
		return second
	}
	return nil
}

func (m *matrix) isAllBits() bool { return m.count("0")+m.count("1") == m.width*m.height }

// closeTwoSides reports whether one table has the wall of a maze's side, and the
// other the matching wall of its top or bottom.
func closeTwoSides(beside, under *matrix) bool {
	solid := func(column, cells []string) bool { return len(slices.Compact(slices.Concat(column, cells))) == 1 }
	return solid(beside.column(beside.width-1), under.cells[under.height-1]) || solid(beside.column(0), under.cells[0])
}

func twoWallTables(first, second *table) *Fault {
	return faultAt(first.first.number, "the tables at lines %d and %d look like the side walls and the bottom walls "+
		"of one maze, a format that is not read; if they are two mazes, put a Title: line above each",
		first.first.number, second.first.number)
}
