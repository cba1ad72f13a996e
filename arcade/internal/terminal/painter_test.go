package terminal

import (
	"image/color"
	"math/rand/v2"
	"strings"
	"testing"

	uv "github.com/charmbracelet/ultraviolet"
	"github.com/charmbracelet/x/ansi"
	"github.com/charmbracelet/x/vt"

	"ssh-arcade/arcade/internal/canvas"
)

func scribble(random *rand.Rand, c canvas.Canvas) {
	words := []string{"box", " ", "推箱子", "▄▄█", "é♦→", "\x1b[31m", "a long line that will not fit anywhere"}
	for range random.IntN(6) {
		style := canvas.Style{FG: canvas.Color(random.IntN(256)), BG: canvas.Color(random.IntN(20)), Bold: random.IntN(2) == 0}
		x, y := random.IntN(c.Width()+2)-1, random.IntN(c.Height())
		if random.IntN(4) == 0 {
			c.Sub(x, y, random.IntN(6), random.IntN(3)).Fill('#', style)
		} else {
			c.Text(x, y, words[random.IntN(len(words))], style)
		}
	}
}

// speckle makes more different cells than the painter's palette holds.
func speckle(random *rand.Rand, c canvas.Canvas) {
	for range len(c.Cells()) {
		style := canvas.Style{FG: canvas.Color(random.IntN(256)), BG: canvas.Color(random.IntN(256))}
		c.Set(random.IntN(c.Width()), random.IntN(c.Height()), canvas.Cell{Rune: '▄', Style: style})
	}
}

func sameColor(got color.Color, want canvas.Color, colors Colors) bool {
	if colors == NoColor || got == nil {
		return colors == NoColor && got == nil
	}
	return color.RGBAModel.Convert(got) == color.RGBAModel.Convert(ansi.IndexedColor(want))
}

func shows(got *uv.Cell, want canvas.Cell, colors Colors) bool {
	style := colors.reduce(want.Style)
	if got.Content != string(want.Rune) || !sameColor(got.Style.Bg, style.BG, colors) {
		return false
	}
	return want.Rune == ' ' || sameColor(got.Style.Fg, style.FG, colors) && (got.Style.Attrs&uv.AttrBold != 0) == style.Bold
}

func TestTheEmulatedScreenEqualsTheLastFrame(t *testing.T) {
	for seed := range uint64(60) {
		random := rand.New(rand.NewPCG(seed, 0))
		colors := Colors(seed % 3)
		screen, emulator, frame := painter{colors: colors}, vt.NewEmulator(20, 5), canvas.New(20, 5, nil)
		for step := range 40 {
			if random.IntN(8) == 0 {
				frame = canvas.New(1+random.IntN(30), 1+random.IntN(8), nil)
				emulator.Resize(frame.Width(), frame.Height())
				screen.invalidate()
			}
			scribble(random, frame)
			if random.IntN(10) == 0 {
				speckle(random, frame)
			}
			if _, err := emulator.Write(screen.paint(nil, frame, false)); err != nil {
				t.Fatal(err)
			}
			for i, want := range frame.Cells() {
				x, y := i%frame.Width(), i/frame.Width()
				if got := emulator.CellAt(x, y); want.Rune != canvas.Covered && !shows(got, want, colors) {
					t.Fatalf("seed %d, step %d, cell %d,%d: %+v, want %q %+v", seed, step, x, y, got, want.Rune, want.Style)
				}
			}
			if again := screen.paint(nil, frame, false); len(again) > 0 {
				t.Fatalf("an unchanged frame cost %q", again)
			}
		}
	}
}

func TestAWideCharacterDrawnNarrowLeavesNothingStale(t *testing.T) {
	screen, emulator, frame := painter{colors: Colors256}, vt.NewEmulator(6, 1), canvas.New(6, 1, nil)
	style := canvas.Style{FG: 15, BG: 54}
	for _, text := range []string{"boxes!", "a推b箱"} {
		style.BG++
		frame.Text(0, 0, text, style)
		narrowed := strings.NewReplacer("推", "é", "箱", "é").Replace(string(screen.paint(nil, frame, false)))
		if _, err := emulator.WriteString(narrowed); err != nil {
			t.Fatal(err)
		}
	}
	for x, want := range []rune("aé bé ") {
		if got := emulator.CellAt(x, 0); !shows(got, canvas.Cell{Rune: want, Style: style}, Colors256) {
			t.Errorf("column %d is %+v, want %q", x, got, want)
		}
	}
}

func TestRestoreUndoesEveryMode(t *testing.T) {
	var screen painter
	if got := screen.restore(nil); len(got) > 0 {
		t.Errorf("restoring an untouched terminal wrote %q", got)
	}
	screen.paint(nil, canvas.New(2, 2, nil), true)
	got := string(screen.restore(nil))
	for _, want := range []string{"?1049l", "?25h", "?7h", "?1002l", "?1006l"} {
		if !strings.Contains(got, want) {
			t.Errorf("%q lacks %s", got, want)
		}
	}
}

func TestTheColorsOfAClient(t *testing.T) {
	t.Setenv("NO_COLOR", "1") // the server's own environment has no say
	for environ, want := range map[string]Colors{
		"TERM=xterm-256color": Colors256, "TERM=tmux": Colors256, "TERM=xterm COLORTERM=truecolor": Colors256,
		"TERM=xterm-256color NO_COLOR=": Colors256, "TERM=vte-256color": Colors256,
		"TERM=xterm": Colors16, "TERM=linux": Colors16,
		"TERM=vt100": NoColor, "TERM=dumb": NoColor, "TERM=": NoColor, "TERM=xterm-256color NO_COLOR=yes": NoColor,
	} {
		if got := ProfileOf(strings.Fields(environ)).Colors; got != want {
			t.Errorf("%s: %d, want %d", environ, got, want)
		}
	}
}

func TestTheLocaleThatCountsDecidesOnASCII(t *testing.T) {
	for environ, want := range map[string]bool{
		"": false, "NO_COLOR=1": false, "LANG=en_US.UTF-8": false, "LANG=C.utf8": false, "LANG=en_IN": false,
		"LANG=sr_RS.UTF-8@latin": false, "LC_CTYPE=UTF-8 LANG=ja_JP.eucJP": false, "LC_ALL= LANG=en_US.UTF-8": false,
		"LANG=de_DE.ISO-8859-15@euro": true, "LC_CTYPE=zh_CN.GBK LANG=en_US.UTF-8": true, "LANG=POSIX": true,
		"LC_ALL=C LC_CTYPE=UTF-8": true, "LC_ALL=ru_RU.KOI8-R": true, "TERM=vt220 LANG=en_US.UTF-8": true,
	} {
		if got := ProfileOf(strings.Fields("TERM=xterm " + environ)).ASCII; got != want {
			t.Errorf("%s: ASCII is %v", environ, got)
		}
	}
}

func TestLeavingWipesATerminalWithoutAnAlternateScreen(t *testing.T) {
	screen, emulator, frame := painter{colors: Colors256}, vt.NewEmulator(9, 3), canvas.New(9, 3, nil)
	frame.Fill('#', canvas.Style{FG: 15, BG: 54})
	out := string(screen.restore(screen.paint(nil, frame, false))) + "Goodbye"
	if _, err := emulator.WriteString(strings.ReplaceAll(out, "?1049", "?9999")); err != nil {
		t.Fatal(err)
	}
	if got := strings.TrimRight(emulator.Render(), " \r\n"); got != "Goodbye" {
		t.Errorf("the screen is %q", got)
	}
}
