package grid

import "slices"

// Path returns a shortest walk between two squares of a width x height board,
// over the squares that open accepts. It reports false if there is none.
func Path(width, height int, from, to Point, open func(Point) bool) ([]Dir, bool) {
	bounds := Grid{width: width, height: height}
	if !bounds.Contains(from) || !bounds.Contains(to) {
		return nil, false
	}
	type visit struct {
		seen bool
		by   Dir
	}
	visits := make([]visit, width*height)
	visits[bounds.Index(from)].seen = true
	for queue := []Point{from}; len(queue) > 0 && queue[0] != to; queue = queue[1:] {
		for _, d := range Dirs() {
			next := queue[0].Step(d)
			if bounds.Contains(next) && !visits[bounds.Index(next)].seen && open(next) {
				visits[bounds.Index(next)] = visit{true, d}
				queue = append(queue, next)
			}
		}
	}
	if !visits[bounds.Index(to)].seen {
		return nil, false
	}
	var path []Dir
	for p := to; p != from; {
		d := visits[bounds.Index(p)].by
		path = append(path, d)
		p = p.Step(d.Opposite())
	}
	slices.Reverse(path)
	return path, true
}

// Letters spells a walk in lower-case LURD notation.
func Letters(path []Dir) string {
	letters := make([]byte, len(path))
	for i, d := range path {
		letters[i] = d.Letter()
	}
	return string(letters)
}
