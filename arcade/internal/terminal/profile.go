package terminal

import (
	"slices"
	"strings"

	"github.com/charmbracelet/colorprofile"
	"github.com/charmbracelet/x/ansi"

	"ssh-arcade/arcade/internal/canvas"
)

// Colors is how many colours a terminal shows.
type Colors uint8

// The colour depths. The arcade's art uses no more than 256.
const (
	NoColor Colors = iota
	Colors16
	Colors256
)

// ColorsOf decides from a client's TERM, COLORTERM and NO_COLOR.
func ColorsOf(environ []string) Colors {
	// colorprofile reads NO_COLOR as a boolean, and takes any unknown TERM for a colour one.
	monochrome := slices.ContainsFunc(environ, func(variable string) bool {
		name, value, _ := strings.Cut(variable, "=")
		return name == "NO_COLOR" && value != "" ||
			name == "TERM" && (len(value) > 2 && value[:2] == "vt" && value[2] <= '9' ||
				strings.HasSuffix(value, "-mono") || strings.HasSuffix(value, "-m"))
	})
	switch profile := colorprofile.Env(environ); {
	case monochrome || profile < colorprofile.ANSI:
		return NoColor
	case profile == colorprofile.ANSI:
		return Colors16
	default:
		return Colors256
	}
}

// reduce returns the nearest style that the terminal can show.
func (c Colors) reduce(style canvas.Style) canvas.Style {
	switch c {
	case NoColor:
		return canvas.Style{Bold: style.Bold}
	case Colors16:
		return canvas.Style{FG: basic(style.FG), BG: basic(style.BG), Bold: style.Bold}
	default:
		return style
	}
}

func basic(color canvas.Color) canvas.Color {
	return canvas.Color(ansi.Convert16(ansi.IndexedColor(color)))
}
