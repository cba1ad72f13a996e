package theme

import (
	"unicode/utf8"

	"golang.org/x/text/unicode/norm"

	"ssh-arcade/arcade/internal/canvas"
	"ssh-arcade/arcade/internal/terminal"
)

// Choices returns the themes that a terminal can show, its default first.
func Choices(p terminal.Profile) []*Theme {
	switch {
	case p.ASCII:
		return all[len(all)-1:]
	case p.Wide, p.Colors == terminal.NoColor: // the others' sprites are half blocks, told apart by colour alone
		return all[len(all)-2:]
	case p.Colors == terminal.Colors16:
		return all[len(all)-3:]
	default:
		return all
	}
}

// Choose returns the theme of that name if the terminal can show it, or else its default.
func Choose(name string, p terminal.Profile) *Theme {
	choices := Choices(p)
	for _, t := range choices {
		if t.Name == name {
			return t
		}
	}
	return choices[0]
}

// Finish is the last step of a frame. A theme that draws in ASCII swaps other
// characters for plain ones here, so that no screen has to know of it.
func (t *Theme) Finish(frame canvas.Canvas) {
	if !t.ASCII {
		return
	}
	cells := frame.Cells()
	for i, cell := range cells {
		switch {
		case cell.Rune >= ' ' && cell.Rune <= '~':
		case plain[cell.Rune] != 0:
			cells[i].Rune = plain[cell.Rune]
		case !t.keepsLetters:
			cells[i].Rune = withoutAccent(cell.Rune)
		}
	}
}

// withoutAccent returns the ASCII letter under an accent, or else a question mark.
func withoutAccent(r rune) rune {
	if base := norm.NFD.String(string(r))[0]; base < utf8.RuneSelf {
		return rune(base)
	}
	return '?'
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
