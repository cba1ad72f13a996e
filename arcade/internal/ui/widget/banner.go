package widget

import (
	"strings"
	"unicode"

	"ssh-arcade/arcade/internal/canvas"
	"ssh-arcade/arcade/internal/ui/theme"
)

// Font is a set of letters made of pixels, each a string of rows.
type Font struct {
	rows    int // of cells; a letter has twice as many of pixels
	letters map[rune][]string
}

func newFont(alphabet string, rows ...string) Font {
	font := Font{rows: (len(rows) + 1) / 2, letters: map[rune][]string{}}
	for _, row := range rows {
		for i, part := range strings.Split(row, "|") {
			letter := rune(alphabet[i])
			font.letters[letter] = append(font.letters[letter], part)
		}
	}
	return font
}

// Digits is the font of scores and countdowns.
var Digits = newFont("0123456789.:",
	"###| # |###|###|# #|###|###|###|###|###| | ",
	"# #|## |  #|  #|# #|#  |#  |  #|# #|# #| |#",
	"# #| # |###| ##|###|###|###|  #|###|###| | ",
	"# #| # |#  |  #|  #|  #|# #|  #|# #|  #| |#",
	"###|###|###|###|  #|###|###|  #|###|###|#| ",
)

// Banner draws text in large letters, centred from row y, in bands of colour
// from top to bottom. Where that cannot be done, it writes it plainly.
func (f Font) Banner(c canvas.Canvas, t *theme.Theme, y int, text string, bands ...canvas.Color) {
	width := -1
	for _, r := range text {
		width += len(f.letters[r][0]) + 1
	}
	if width > c.Width() || t.ASCII {
		if strings.ContainsFunc(text, unicode.IsLetter) { // a number that is spaced out reads as several
			text = strings.Join(strings.Split(text, ""), " ")
		}
		c.Centered(y+f.rows/2, text, t.Strong(bands[0]))
		return
	}
	x := (c.Width() - width) / 2
	for _, r := range text {
		letter := f.letters[r]
		pixel := func(x, y int) canvas.Color {
			if y < len(letter) && letter[y][x] == '#' {
				return bands[y*len(bands)/len(letter)]
			}
			return t.Back
		}
		for column := range len(letter[0]) {
			for row := range f.rows {
				c.Set(x+column, y+row, theme.Pixels(pixel(column, 2*row), pixel(column, 2*row+1)))
			}
		}
		x += len(letter[0]) + 1
	}
}
