// Package theme holds the arcade's colours and its tile art.
package theme

import (
	"sync"

	"ssh-arcade/arcade/internal/canvas"
	"ssh-arcade/arcade/internal/terminal"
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
}

// Theme is a palette and the tiles drawn in it.
type Theme struct {
	Name string
	Palette
	// ASCII is set for the theme that uses no other characters.
	ASCII bool

	inks inks
	once sync.Once
	sets map[string][]*TileSet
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

// Choices returns the themes that a terminal can show, its default first.
func Choices(colors terminal.Colors) []*Theme {
	switch colors {
	case terminal.Colors256:
		return all
	case terminal.Colors16:
		return all[len(all)-2:]
	default:
		return all[len(all)-1:] // the other themes' sprites are made of colour alone
	}
}

// Choose returns the theme of that name if the terminal can show it, or else its default.
func Choose(name string, colors terminal.Colors) *Theme {
	choices := Choices(colors)
	for _, t := range choices {
		if t.Name == name {
			return t
		}
	}
	return choices[0]
}

// Finish is the last step of a frame. The ASCII theme swaps every other
// character for a plain one here, so that no screen has to know of it.
func (t *Theme) Finish(frame canvas.Canvas) {
	if !t.ASCII {
		return
	}
	cells := frame.Cells()
	for i, cell := range cells {
		if cell.Rune < ' ' || cell.Rune > '~' {
			if cells[i].Rune = plain[cell.Rune]; cells[i].Rune == 0 {
				cells[i].Rune = '?'
			}
		}
	}
}

// plain lists every character beyond ASCII that the arcade draws. All are in
// WGL4, which the default fonts of PuTTY, macOS and Windows have at one column.
var plain = map[rune]rune{
	'─': '-', '│': '|', '┌': '+', '┐': '+', '└': '+', '┘': '+',
	'═': '=', '║': 'H', '╔': '*', '╗': '*', '╚': '*', '╝': '*',
	'├': '+', '┤': '+', '┬': '+', '┴': '+', '┼': '+', '╠': '*', '╣': '*', '╦': '*', '╩': '*', '╬': '*',
	'█': '#', '▀': '"', '▄': '_', '▌': '|', '░': '.', '▒': ':',
	'←': '<', '↑': '^', '↓': 'v', '→': '>', '◄': '<', '▲': '^', '▼': 'v', '►': '>',
	'·': '-', '…': '~', '•': 'o', '°': 'o', '♦': '*', '√': '+', '×': 'x', '÷': '/', '■': '=',
}

// IsPortable reports whether r is one of the characters that the arcade allows itself.
func IsPortable(r rune) bool { return r >= ' ' && r <= '~' || plain[r] != 0 }
