package levels

import (
	"time"

	"ssh-arcade/games"
	"ssh-arcade/games/grid"
)

// Veiled returns the level with a board that holds only its outline and its
// pieces in sight. Every other square is Unseen, and no move can be made.
func (l Level) Veiled() Level {
	start := l.Board.Start()
	tiles := grid.New(l.Width, l.Height, grid.Unseen)
	for p := range tiles.All {
		switch t := start.Tile(p); {
		case t != grid.Floor && t != grid.Wall && t != grid.Void && t != grid.Unseen:
			tiles.Set(p, t)
		case tiles.OnEdge(p):
			tiles.Set(p, grid.Wall)
		}
	}
	l.Board = &veil{tiles, l.Board.Rules(), start.Player(), l.Limit, l.Kind()}
	return l
}

// veil is both a board and its only position.
type veil struct {
	*grid.Grid
	rules  *games.Rules
	player grid.Point
	limit  time.Duration
	kind   Kind
}

func (v *veil) Rules() *games.Rules                        { return v.rules }
func (*veil) Text() string                                 { return "" }
func (v *veil) Start() games.State                         { return v }
func (v *veil) Limit() time.Duration                       { return v.limit }
func (v *veil) Player() grid.Point                         { return v.player }
func (*veil) Won() bool                                    { return false }
func (*veil) Lost() bool                                   { return false }
func (v *veil) Step(grid.Dir) (games.State, games.Outcome) { return v, games.Blocked }
func (v *veil) Unstep(grid.Dir, games.Outcome) games.State { return v }
func (*veil) Glide(grid.Dir) []grid.Dir                    { return nil }
