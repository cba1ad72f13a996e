package terminal

import (
	"cmp"
	"regexp"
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

// Profile is what a terminal can show.
type Profile struct {
	Colors Colors
	// ASCII is set if it does not read UTF-8.
	ASCII bool
	// Wide is set once a WideMsg has come.
	Wide bool
}

// ProfileOf decides from a client's TERM, COLORTERM, NO_COLOR and locale.
func ProfileOf(environ []string) Profile {
	env := map[string]string{}
	for _, variable := range environ {
		name, value, _ := strings.Cut(variable, "=")
		env[name] = value
	}
	term := env["TERM"]
	if term == "" || term == "dumb" || decTerminal.MatchString(term) {
		return Profile{ASCII: true}
	}
	// colorprofile reads NO_COLOR as a boolean, and takes any unknown TERM for a colour one.
	monochrome := env["NO_COLOR"] != "" || strings.HasSuffix(term, "-mono") || strings.HasSuffix(term, "-m")
	return Profile{
		Colors: colorsOf(environ, monochrome),
		ASCII:  !readsUTF8(cmp.Or(env["LC_ALL"], env["LC_CTYPE"], env["LANG"])),
	}
}

var decTerminal = regexp.MustCompile(`^vt\d`)

// readsUTF8 judges a locale such as de_DE.ISO-8859-15@euro. One that names no charset is taken to be UTF-8.
func readsUTF8(locale string) bool {
	locale, _, _ = strings.Cut(locale, "@")
	_, charset, named := strings.Cut(locale, ".")
	if !named {
		return locale != "C" && locale != "POSIX"
	}
	return strings.EqualFold(strings.ReplaceAll(charset, "-", ""), "utf8")
}

func colorsOf(environ []string, monochrome bool) Colors {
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
