// Package maze holds the rules of the timed maze, in which a mouse runs for the
// granary, and makes random mazes. A maze may be dark, and have cheese and a cat.
package maze

import (
	"errors"
	"fmt"
	"strconv"
	"strings"
	"time"

	"ssh-arcade/games"
	"ssh-arcade/games/grid"
)

// MaxLimit is the longest time limit that a maze can set.
const MaxLimit = 24 * time.Hour

const limitPrefix, darkPrefix = "Time: ", "Dark: "

var (
	rules = &games.Rules{
		Name:    "maze",
		Version: 1,
		Metrics: []games.Metric{games.ByTime},
		Parse: func(text string) (games.Level, error) {
			level, err := Parse(text)
			if err != nil {
				return nil, err
			}
			return level, nil
		},
	}
	alphabet = grid.Alphabet{
		grid.Floor: '.', grid.Wall: '#', grid.Mouse: 'M', grid.Granary: 'G', grid.Cheese: 'o', grid.Cat: 'C',
	}
)

// Rules describes the maze game.
func Rules() *games.Rules { return rules }

// Level is a maze with one mouse and one granary. It need not have a route:
// Shortest tells. The edge of the grid is solid, with or without a wall.
type Level struct {
	tiles          *grid.Grid // those of the alphabet only
	mouse, granary grid.Point
	cheese         []grid.Point
	cat            grid.Point // or noCat
	dark           int        // how far the mouse sees; zero is everything
	ownLimit       time.Duration
	shortest       string // LURD; empty if there is no route
	work           int
}

// Parse reads a maze in the form that Text writes. Level files, with all their
// variety, are read by the levels packages.
func Parse(text string) (*Level, error) {
	seconds, text, err := cutNumber(text, limitPrefix)
	if err != nil {
		return nil, fmt.Errorf("the time limit %w of seconds", err)
	}
	radius, text, err := cutNumber(text, darkPrefix)
	if err != nil {
		return nil, fmt.Errorf("the dark radius %w", err)
	}
	tiles, err := alphabet.Parse(text)
	if err != nil {
		return nil, err
	}
	level, err := New(tiles, time.Duration(seconds)*time.Second)
	if err != nil {
		return nil, err
	}
	return level.InDark(radius)
}

// cutNumber takes off the first line if it has the prefix. Without one, the number is zero.
func cutNumber(text, prefix string) (number int, rest string, err error) {
	rest, found := strings.CutPrefix(text, prefix)
	if !found {
		return 0, text, nil
	}
	digits, rest, _ := strings.Cut(rest, "\n")
	n, err := strconv.ParseUint(digits, 10, 31)
	if err != nil {
		return 0, "", fmt.Errorf("%q is not a whole number", digits)
	}
	return int(n), rest, nil
}

// New makes a maze from tiles, in which Void counts as wall. The limit is in
// whole seconds; zero lets it follow from the shortest route.
func New(tiles *grid.Grid, limit time.Duration) (*Level, error) {
	if err := grid.CheckSize(tiles.Size()); err != nil {
		return nil, err
	}
	if limit < 0 || limit > MaxLimit || limit%time.Second != 0 {
		return nil, fmt.Errorf("the time limit must be a whole number of seconds, at most %.0f", MaxLimit.Seconds())
	}
	level := &Level{tiles: tiles.Clone(), cat: noCat, ownLimit: limit}
	for p, t := range tiles.All {
		if t == grid.Void {
			level.tiles.Set(p, grid.Wall)
		} else if _, known := alphabet[t]; !known {
			return nil, errors.New("a maze has no boxes, goals or player")
		}
	}
	err := level.findPieces()
	if err == nil {
		err = level.findShortest()
	}
	if err != nil {
		return nil, err
	}
	return level, nil
}

func (l *Level) findPieces() (err error) {
	l.mouse, err = theOnly(l.tiles, grid.Mouse, "mouse", "mice")
	if err != nil {
		return err
	}
	l.granary, err = theOnly(l.tiles, grid.Granary, "granary", "granaries")
	if err != nil {
		return err
	}
	l.cheese = l.tiles.Find(grid.Cheese)
	if len(l.cheese) > MaxCheese {
		return fmt.Errorf("the maze has %d pieces of cheese; the limit is %d", len(l.cheese), MaxCheese)
	}
	if l.tiles.Find(grid.Cat) != nil {
		l.cat, err = theOnly(l.tiles, grid.Cat, "cat", "cats")
	}
	return err
}

func theOnly(tiles *grid.Grid, t grid.Tile, one, many string) (grid.Point, error) {
	switch found := tiles.Find(t); len(found) {
	case 0:
		return grid.Point{}, fmt.Errorf("the maze has no %s", one)
	case 1:
		return found[0], nil
	default:
		return grid.Point{}, fmt.Errorf("the maze has %d %s", len(found), many)
	}
}

// Rules describes the maze game.
func (*Level) Rules() *games.Rules { return rules }

// Size returns the width and the height.
func (l *Level) Size() (width, height int) { return l.tiles.Size() }

// Text returns the maze as text, after a Time line if it sets its own limit and a Dark line if it is dark.
func (l *Level) Text() string {
	var head string
	if l.ownLimit > 0 {
		head += fmt.Sprintf("%s%d\n", limitPrefix, l.ownLimit/time.Second)
	}
	if l.dark > 0 {
		head += fmt.Sprintf("%s%d\n", darkPrefix, l.dark)
	}
	return head + alphabet.Format(l.tiles)
}

// Start returns the first position.
func (l *Level) Start() games.State {
	if l.Kind() == Plain {
		return plainState{level: l}.at(l.mouse)
	}
	return state{level: l, places: l.start(), sight: l.firstSight()}
}

// Limit is the maze's own limit if it sets one. Otherwise it is 8 s to look, half
// a second for each step of the shortest route, and what its kinds add, rounded up to 5 s.
func (l *Level) Limit() time.Duration {
	if l.ownLimit > 0 {
		return l.ownLimit
	}
	const look, step, round = 8 * time.Second, 500 * time.Millisecond, 5 * time.Second
	return min(MaxLimit, (look + time.Duration(len(l.shortest))*step + l.extraTime() + round - 1).Truncate(round))
}

// OwnLimit returns the limit that the maze sets, or zero.
func (l *Level) OwnLimit() time.Duration { return l.ownLimit }

// Grid returns a copy of the tiles at the start.
func (l *Level) Grid() *grid.Grid { return l.tiles.Clone() }

// Mouse returns where the mouse starts.
func (l *Level) Mouse() grid.Point { return l.mouse }

// Granary returns where the mouse has to go.
func (l *Level) Granary() grid.Point { return l.granary }

// Open reports whether p is on the board and no wall.
func (l *Level) Open(p grid.Point) bool { return l.tiles.Open(p) }

// Shortest returns a shortest route that wins, in LURD notation, if there is one.
// It takes in all the cheese, and is safe from the cat.
func (l *Level) Shortest() (string, bool) { return l.shortest, l.shortest != "" }

// NoRoute says why a maze without a Shortest cannot be won.
func (l *Level) NoRoute() string {
	switch {
	case l.stepsTo(l.granary)[l.tiles.Index(l.mouse)] == far:
		return "no route from the mouse to the granary"
	case l.cat == noCat || newTours(l).steps(l.start()) >= far:
		return "no route to all of the cheese"
	default:
		return "no route that is safe from the cat"
	}
}

// Work returns how many positions it took to find that route, beyond what a plain maze takes.
func (l *Level) Work() int { return l.work }
