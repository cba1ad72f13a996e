package parse

import (
	"cmp"
	"fmt"
	"slices"

	"ssh-arcade/games"
	"ssh-arcade/games/grid"
)

// Some people write 0 for a wall and some 1, so the shape of a matrix has to tell.

var bothDigits = []Digit{"0", "1"}

// tiles reads a matrix with one digit as the wall.
func (m *matrix) tiles(wall Digit) *grid.Grid {
	tiles := grid.New(m.width, m.height, grid.Floor)
	for p := range tiles.All {
		switch m.cells[p.Y][p.X] {
		case string(wall):
			tiles.Set(p, grid.Wall)
		case m.start:
			tiles.Set(p, grid.Mouse)
		case m.goal:
			tiles.Set(p, grid.Granary)
		}
	}
	return tiles
}

func (m *matrix) count(d Digit) int {
	total := 0
	for _, cells := range m.cells {
		total += count(cells, func(cell string) bool { return cell == string(d) })
	}
	return total
}

// frame returns the digit that is on nearly all of the edge, if one is.
func (m *matrix) frame() Digit {
	if m.height < 2 {
		return ""
	}
	top, bottom := m.cells[0], m.cells[m.height-1]
	edge := slices.Concat(top, bottom, m.column(0)[1:m.height-1], m.column(m.width - 1)[1:m.height-1])
	corners := []string{top[0], top[m.width-1], bottom[0], bottom[m.width-1]}
	// A small matrix has so little edge that a gap in a corner counts against it.
	const small = 4
	for _, d := range bothDigits {
		gaps := count(edge, func(cell string) bool { return cell == string(d.other()) })
		cornersFit := count(corners, func(cell string) bool { return cell == string(d) }) == len(corners)
		if gaps <= max(2, len(edge)/8) && (cornersFit || min(m.width, m.height) > small) {
			return d
		}
	}
	return ""
}

// looksLikeObstacles reports whether a digit's cells are so few, or so much to
// one side, that the frame round them may as well be an open field.
func (m *matrix) looksLikeObstacles(d Digit) bool {
	cells, inside := m.count(d), (m.width-2)*(m.height-2)
	if cells < 2 || 2*cells >= inside {
		return false
	}
	sides := [][]string{m.cells[1], m.cells[m.height-2], m.column(1), m.column(m.width - 2)}
	isBare := func(side []string) bool { return !slices.Contains(side[1:len(side)-1], string(d)) }
	return 5*cells < inside || m.start == "" && slices.ContainsFunc(sides, isBare)
}

// wallDigit returns the digit that makes the better maze as its wall, and why.
// It returns none if both are equally good.
func (m *matrix) wallDigit() (wall Digit, why string) {
	if m.count("0") < 2 && m.start == "" {
		return "0", "the other reading has no path"
	}
	if frame := m.frame(); frame != "" {
		if m.looksLikeObstacles(frame.other()) {
			return "", ""
		}
		return frame, "it makes the outer wall"
	}
	for _, wall := range bothDigits {
		_, crosses := steps(m.tiles(wall), grid.Point{}, grid.Point{X: m.width - 1, Y: m.height - 1})
		if crosses && m.start == "" {
			return wall, "that leaves a path from corner to corner"
		}
	}
	switch zero, one := m.room("0"), m.room("1"); {
	case zero == 0 && one == 0:
		return "0", "neither reading has a route"
	case zero >= 2*one:
		return "0", "the other reading has little or no path between the ends"
	case one >= 2*zero:
		return "1", "the other reading has little or no path between the ends"
	default:
		return "", ""
	}
}

// room counts the cells that the mouse can reach. It is zero if the granary is not among them.
func (m *matrix) room(wall Digit) int {
	tiles := m.tiles(wall)
	if m.start == "" && !placeInMiddle(tiles) {
		return 0
	}
	flood := tiles.Flood(tiles.Open, tiles.Player())
	if !flood.Has(tiles.Find(grid.Granary)[0]) {
		return 0
	}
	return len(flood.Reached)
}

// placeInMiddle puts the granary nearest the bottom right, and the mouse nearest
// the center; of equally near cells, the first in reading order.
func placeInMiddle(tiles *grid.Grid) bool {
	width, height := tiles.Size()
	path := tiles.Find(grid.Floor)
	if len(path) < 2 {
		return false
	}
	// Distances are in half cells, since the center can lie between two.
	nearest := func(target grid.Point) grid.Point {
		distance := func(p grid.Point) int { return target.SquaredDistance(grid.Point{X: 2 * p.X, Y: 2 * p.Y}) }
		return slices.MinFunc(path, func(a, b grid.Point) int { return distance(a) - distance(b) })
	}
	granary := nearest(grid.Point{X: 2 * (width - 1), Y: 2 * (height - 1)})
	path = slices.DeleteFunc(path, func(p grid.Point) bool { return p == granary })
	tiles.Set(granary, grid.Granary)
	tiles.Set(nearest(grid.Point{X: width - 1, Y: height - 1}), grid.Mouse)
	return true
}

func (b *builder) assumeWall(wall Digit, why string) {
	if b.walls == "" {
		b.assume("%s is read as wall and %s as path, since %s (--walls %[2]s turns that round)", wall, wall.other(),
			why)
	}
}

func (b *builder) buildMatrix(m *matrix) (games.Level, *Fault) {
	line, wall := m.lines[0], b.walls
	if wall == "" {
		var why string
		wall, why = m.wallDigit()
		if wall == "" {
			return nil, faultAt(line,
				"either 0 or 1 could be the wall of this matrix; say which with --walls 0 or --walls 1")
		}
		b.assumeWall(wall, why)
	}
	tiles := m.tiles(wall)
	if m.start != "" || m.frame() == wall && b.placeAtDoors(tiles) {
		return b.newMaze(tiles, line)
	}
	if !placeInMiddle(tiles) {
		return nil, faultAt(line, "the matrix needs at least two cells of path (%s), for the mouse and the granary; "+
			"if %[1]s is its wall, add --walls %[1]s", wall.other())
	}
	b.assume("no ends are marked, so the start is assumed nearest the center, at %s, and the goal nearest the "+
		"bottom right, at %s (to move them, write M and G in their cells)",
		tiles.Find(grid.Mouse)[0].Place(), tiles.Find(grid.Granary)[0].Place())
	return b.newMaze(tiles, line)
}

// buildBetween takes the ends from a header, if just one way to read them gives a route.
func (b *builder) buildBetween(m *matrix, h header) (games.Level, *Fault) {
	type reading struct {
		ends
		wall Digit
	}
	var good []reading
	known := cmp.Or(b.walls, m.frame())
	for _, wall := range bothDigits {
		tiles := m.tiles(wall)
		for _, e := range h.readings(m) {
			if _, joined := steps(tiles, e.start, e.goal); joined && known != wall.other() {
				good = append(good, reading{e, wall})
			}
		}
	}
	subject := "the header on " + nameLines(h.lines)
	if len(good) != 1 {
		trouble := "no route joins them"
		if len(good) > 1 {
			trouble = fmt.Sprintf("they can be read in %d ways", len(good))
		}
		return nil, faultAt(h.lines[0].number, "%s seems to give a start and a goal, but %s; "+
			"remove them, and in the matrix %s", subject, trouble, markThem)
	}
	r := good[0]
	b.assumeWall(r.wall, "that gives a route between the header's places")
	b.assume("%s is read as giving the start and the goal (%s): %s, and %s", subject, r.how, r.start.Place(),
		r.goal.Place())
	tiles := m.tiles(r.wall)
	tiles.Set(r.start, grid.Mouse)
	tiles.Set(r.goal, grid.Granary)
	return b.newMaze(tiles, m.lines[0])
}
