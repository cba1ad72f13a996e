// Package theme holds the arcade's colours and its tile art.
package theme

import (
	"sync"

	"ssh-arcade/arcade/internal/canvas"
)

// Palette is the colours of everything that is not a tile.
type Palette struct {
	Back, Panel, Line  canvas.Color
	Text, Dim          canvas.Color
	Accent, Second     canvas.Color
	Good, Bad          canvas.Color
	Selected, OnSelect canvas.Color
	// Logo runs from the top of the logo to its foot.
	Logo [4]canvas.Color
	// Rivals mark the racers in turn. On a minimap a dot has only its colour, so no piece or wall has one like them.
	Rivals [4]canvas.Color
}

// Theme is a palette and the tiles drawn in it.
type Theme struct {
	Name string
	Palette
	// ASCII is set for a theme whose tiles, lines and marks use no other characters.
	ASCII bool
	// keepsLetters is set if such a theme still shows names and titles as they are written.
	keepsLetters bool

	inks inks
	sets sync.Map // of []*TileSet, by *sprite.Style
}

// On returns the style of text in a colour on the screen's background.
func (t *Theme) On(fg canvas.Color) canvas.Style { return canvas.Style{FG: fg, BG: t.Back} }

// Strong is On, in bold.
func (t *Theme) Strong(fg canvas.Color) canvas.Style {
	return canvas.Style{FG: fg, BG: t.Back, Bold: true}
}

// Bar returns the style of text in a header or the key bar.
func (t *Theme) Bar(fg canvas.Color, bold bool) canvas.Style {
	return canvas.Style{FG: fg, BG: t.Panel, Bold: bold}
}
