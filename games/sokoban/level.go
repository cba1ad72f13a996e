// Package sokoban holds the rules of Sokoban: the player pushes one box at a
// time, never pulls, and wins when every goal holds a box.
package sokoban

import (
	"errors"
	"fmt"
	"time"

	"ssh-arcade/games"
	"ssh-arcade/games/grid"
)

var (
	rules = &games.Rules{
		Name:    "sokoban",
		Version: 1,
		Metrics: []games.Metric{games.ByMoves, games.ByPushes},
		Parse: func(text string) (games.Level, error) {
			level, err := Parse(text)
			if err != nil {
				return nil, err
			}
			return level, nil
		},
	}
	xsb = grid.Alphabet{
		grid.Floor: ' ', grid.Wall: '#', grid.Goal: '.', grid.Box: '$',
		grid.BoxOnGoal: '*', grid.Player: '@', grid.PlayerOnGoal: '+',
	}
)

// Rules describes Sokoban.
func Rules() *games.Rules { return rules }

// Level is a legal Sokoban board.
type Level struct {
	tiles  *grid.Grid // as at the start, with Void outside the walls
	inside []bool     // by grid index: where the player and the boxes can ever be
	start  *State
	boxes  int
}

// Parse reads a level in the plain XSB that Text writes. Level files, with all
// their variety, are read by the levels packages.
func Parse(text string) (*Level, error) {
	tiles, err := xsb.Parse(text)
	if err != nil {
		return nil, err
	}
	return New(tiles)
}

// New makes a level from tiles, or says what is wrong with them. Floor outside
// the walls is dropped, and boxes on goals out of the player's reach are kept
// as decoration.
func New(tiles *grid.Grid) (*Level, error) {
	if err := grid.CheckSize(tiles.Size()); err != nil {
		return nil, err
	}
	if err := checkPieces(tiles); err != nil {
		return nil, err
	}
	inside, err := enclosure(tiles)
	if err != nil {
		return nil, err
	}
	if err := checkReach(tiles, inside); err != nil {
		return nil, err
	}
	level := trimmed(tiles, inside)
	level.start = startOf(level)
	level.boxes = len(level.start.Boxes())
	return level, nil
}

func checkPieces(tiles *grid.Grid) error {
	players := len(tiles.Find(grid.Player, grid.PlayerOnGoal))
	boxes := len(tiles.Find(grid.Box, grid.BoxOnGoal))
	goals := len(tiles.Find(grid.Goal, grid.BoxOnGoal, grid.PlayerOnGoal))
	switch {
	case len(tiles.Find(grid.Mouse, grid.Granary)) > 0:
		return errors.New("a Sokoban level has no mouse or granary")
	case players == 0:
		return errors.New("the level has no player")
	case players > 1:
		return fmt.Errorf("the level has %d players", players)
	case boxes != goals:
		return fmt.Errorf("the level has %s and %s", count(boxes, "box", "boxes"), count(goals, "goal", "goals"))
	case boxes == 0:
		return errors.New("the level has no boxes")
	}
	return nil
}

func checkReach(tiles *grid.Grid, inside grid.Flood) error {
	playable := false
	for _, p := range tiles.Find(grid.Box, grid.Goal, grid.BoxOnGoal) {
		switch tile := tiles.Tile(p); {
		case inside.Has(p):
			playable = true
		case tile == grid.Box:
			return fmt.Errorf("the box at %s is out of the player's reach", p.Place())
		case tile == grid.Goal:
			return fmt.Errorf("the goal at %s is out of the player's reach", p.Place())
		}
	}
	if !playable {
		return errors.New("no box is within the player's reach")
	}
	return nil
}

// trimmed drops what lies outside the walls and the empty margin, so that one
// board has one text however its file spelled it.
func trimmed(tiles *grid.Grid, inside grid.Flood) *Level {
	kept := tiles.Clone()
	for _, p := range tiles.Find(grid.Floor, grid.Void) {
		kept.Set(p, grid.Void)
		if inside.Has(p) {
			kept.Set(p, grid.Floor)
		}
	}
	origin, width, height := kept.Bounds()
	level := &Level{tiles: kept.Crop(origin, width, height)}
	for p := range level.tiles.All {
		level.inside = append(level.inside, inside.Has(p.Add(origin)))
	}
	return level
}

// Rules describes Sokoban.
func (*Level) Rules() *games.Rules { return rules }

// Size returns the width and the height.
func (l *Level) Size() (width, height int) { return l.tiles.Size() }

// Text returns the level in XSB notation.
func (l *Level) Text() string { return xsb.Format(l.tiles) }

// Start returns the first position, which is a *State.
func (l *Level) Start() games.State { return l.start }

// Limit is zero: Sokoban has no clock.
func (*Level) Limit() time.Duration { return 0 }

// Grid returns a copy of the tiles at the start.
func (l *Level) Grid() *grid.Grid { return l.tiles.Clone() }

// Plan returns the floor at the start with its boxes and goals, but not the player. The rest is Void.
func (l *Level) Plan() *grid.Grid {
	plan := l.Grid()
	for p, tile := range plan.All {
		switch {
		case !l.Inside(p):
			plan.Set(p, grid.Void)
		case tile == grid.Player:
			plan.Set(p, grid.Floor)
		case tile == grid.PlayerOnGoal:
			plan.Set(p, grid.Goal)
		}
	}
	return plan
}

// Boxes returns the number of boxes in play.
func (l *Level) Boxes() int { return l.boxes }

// Inside reports whether the player or a box can ever stand on p.
func (l *Level) Inside(p grid.Point) bool {
	return l.tiles.Contains(p) && l.inside[l.tiles.Index(p)]
}

// IsGoal reports whether p is a goal.
func (l *Level) IsGoal(p grid.Point) bool {
	t := l.tiles.Tile(p)
	return t == grid.Goal || t == grid.BoxOnGoal || t == grid.PlayerOnGoal
}

func count(n int, one, many string) string {
	if n == 1 {
		return "1 " + one
	}
	return fmt.Sprintf("%d %s", n, many)
}
