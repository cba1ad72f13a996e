// Package skin is how a game looks and is spoken of. Each game has one package
// beneath this one, and no other screen asks which game it shows.
package skin

import (
	"strconv"

	"ssh-arcade/arcade/internal/backend"
	"ssh-arcade/arcade/internal/ui/screen"
	"ssh-arcade/arcade/internal/ui/sprite"
	"ssh-arcade/arcade/internal/workshop"
	"ssh-arcade/games"
	"ssh-arcade/games/grid"
	"ssh-arcade/levels"
)

// Skin is a game's art, words and tools. Whatever is for a trait that the game lacks may be left out.
type Skin struct {
	Game  *levels.Game
	Style *sprite.Style
	// Sample is a row of tiles that shows them off.
	Sample []grid.Tile
	// Dress gives each square its look. Without it, that is the square's tile.
	Dress func(Tiles) func(grid.Point) sprite.Look
	// Rest is the way that the player faces before the first move. Without it, that is down.
	Rest func(Tiles) grid.Dir

	// About is the game's line in the lobby, and Help its page of the help.
	About string
	Help  []Term
	// Run completes "The arrows now ...".
	Run string
	// Aim completes "... within 30 seconds", and TimeUp is what comes of missing that.
	Aim, TimeUp string
	// Lost heads the result of a run that the rules have ended, and says what happened.
	Lost Term
	// ToGo heads the count of what is left of the game's Progress.
	ToGo string

	// Bench is for a game with Undo in which pieces are moved.
	Bench *Bench
	// Study returns the screen that shows a level's routes.
	Study func(*screen.Context, backend.Study) screen.Screen
	// Starts are the workshop's ways to begin a level, and Tools the editor's keys besides those for walls.
	Starts []Start
	Tools  []Tool
}

// Counts returns the start of a header's counts: what is left to do, if the level has any such thing, and the moves.
func (s *Skin) Counts(state games.State, moves int) string {
	counts := "Moves " + strconv.Itoa(moves)
	if s.Game.Progress == nil {
		return counts
	}
	done, total := s.Game.Progress(state)
	if total == 0 {
		return counts
	}
	return s.ToGo + " " + strconv.Itoa(total-done) + "  " + counts
}

// Tiles is a board to be dressed, which need not be a legal one.
type Tiles struct {
	Width, Height int
	At            func(grid.Point) grid.Tile
	Player        grid.Point
	// Facing is the way of the last move, if Moved.
	Facing     grid.Dir
	Moved, Won bool
}

// Term is a word of the help, and what it means.
type Term struct{ Name, Text string }

// Start is a way to begin a new level.
type Start struct {
	Name, About string
	Draft       func() workshop.Draft
}

// Tool is an edit at the cursor. Apply reports whether it has changed the draft.
type Tool struct {
	Key, Label, Help string
	Apply            func(workshop.Draft, grid.Point) (workshop.Draft, bool)
}

// Mover returns the Apply that moves a piece to the cursor.
func Mover(piece grid.Tile) func(workshop.Draft, grid.Point) (workshop.Draft, bool) {
	return func(d workshop.Draft, to grid.Point) (workshop.Draft, bool) { return d.PieceMoved(piece, to) }
}

var defined = map[*levels.Game]*Skin{}

// Define makes a skin its game's. It is for the declaration of a package's variable.
func Define(skin Skin) *Skin {
	defined[skin.Game] = &skin
	return &skin
}

// Of returns a game's skin.
func Of(game *levels.Game) *Skin { return defined[game] }
