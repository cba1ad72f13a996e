// Package maze holds the rules of the timed maze, in which a mouse runs for the
// granary, and makes random mazes.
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

const limitPrefix = "Time: "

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
	alphabet = grid.Alphabet{grid.Floor: '.', grid.Wall: '#', grid.Mouse: 'M', grid.Granary: 'G'}
)

// Rules describes the maze game.
func Rules() *games.Rules { return rules }

// Level is a maze with one mouse and one granary. It need not have a route:
// Shortest tells. The edge of the grid is solid, with or without a wall.
type Level struct {
	tiles          *grid.Grid // Wall, Floor, Mouse and Granary only
	mouse, granary grid.Point
	ownLimit       time.Duration
	shortest       string // LURD; empty if there is no route
}

// Parse reads a maze in the form that Text writes. Level files, with all their
// variety, are read by the levels packages.
func Parse(text string) (*Level, error) {
	var limit time.Duration
	if rest, ok := strings.CutPrefix(text, limitPrefix); ok {
		number, board, _ := strings.Cut(rest, "\n")
		seconds, err := strconv.ParseUint(number, 10, 32)
		if err != nil {
			return nil, fmt.Errorf("the time limit %q is not a whole number of seconds", number)
		}
		limit, text = time.Duration(seconds)*time.Second, board
	}
	tiles, err := alphabet.Parse(text)
	if err != nil {
		return nil, err
	}
	return New(tiles, limit)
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
	level := &Level{tiles: tiles.Clone(), ownLimit: limit}
	for p, t := range tiles.All {
		if t == grid.Void {
			level.tiles.Set(p, grid.Wall)
		} else if _, known := alphabet[t]; !known {
			return nil, errors.New("a maze has no boxes, goals or player")
		}
	}
	var err error
	level.mouse, err = theOnly(tiles, grid.Mouse, "mouse", "mice")
	if err != nil {
		return nil, err
	}
	level.granary, err = theOnly(tiles, grid.Granary, "granary", "granaries")
	if err != nil {
		return nil, err
	}
	width, height := tiles.Size()
	path, _ := grid.Path(width, height, level.mouse, level.granary, level.Open)
	level.shortest = grid.Letters(path)
	return level, nil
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

// Text returns the maze as text, after a Time line if it sets its own limit.
func (l *Level) Text() string {
	if l.ownLimit == 0 {
		return alphabet.Format(l.tiles)
	}
	return fmt.Sprintf("%s%d\n%s", limitPrefix, l.ownLimit/time.Second, alphabet.Format(l.tiles))
}

// Start returns the first position.
func (l *Level) Start() games.State { return state{l, l.mouse} }

// Limit is the maze's own limit if it sets one. Otherwise it is 8 s to look and
// half a second for each step of the shortest route, rounded up to 5 s.
func (l *Level) Limit() time.Duration {
	if l.ownLimit > 0 {
		return l.ownLimit
	}
	const look, step, round = 8 * time.Second, 500 * time.Millisecond, 5 * time.Second
	return (look + time.Duration(len(l.shortest))*step + round - 1).Truncate(round)
}

// OwnLimit returns the limit that the maze sets, or zero.
func (l *Level) OwnLimit() time.Duration { return l.ownLimit }

// Grid returns a copy of the tiles at the start.
func (l *Level) Grid() *grid.Grid { return l.tiles.Clone() }

// Mouse returns where the mouse starts.
func (l *Level) Mouse() grid.Point { return l.mouse }

// Granary returns where the mouse has to go.
func (l *Level) Granary() grid.Point { return l.granary }

// Open reports whether the mouse can stand on p.
func (l *Level) Open(p grid.Point) bool {
	t := l.tiles.Tile(p)
	return t != grid.Wall && t != grid.Void
}

// Shortest returns a shortest route in LURD notation, if there is any route.
func (l *Level) Shortest() (string, bool) { return l.shortest, l.shortest != "" }
