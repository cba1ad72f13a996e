package arcade

import (
	"math/rand/v2"
	"regexp"
	"strings"
	"testing"
	"time"

	"ssh-arcade/arcade/internal/ui/theme"
)

func TestEveryWayOutRestoresTheTerminal(t *testing.T) {
	s := newSite(t)
	for _, keys := range []string{"q", "\x1b", ctrlC, enter + enter + "?" + ctrlC, "q" + strings.Repeat("x", 5000)} {
		s.connect("ada", "").sees("Welcome").send(keys).ends().sees("Goodbye")
	}
	c := s.connect("ada", "play classic/1").sees("Moves")
	c.keys.Close()
	c.ends()

	c = s.connect("ada", "play classic/1").send(down).sees("Moves 1 ")
	s.restart()
	c.ends().sees("The arcade is closing")
	s.connect("ada", "play classic/1").sees("Moves 1 ")
}

func TestWindowsOfAnySize(t *testing.T) {
	s := newSite(t)
	for _, side := range []int{0, 65535} {
		s.connectWith("ada", "play classic/2", "xterm-256color", side, side).sees("Moves 0", "q back")
	}
	s.connect("ada", "play classic/2").sees("Moves 0").
		resize(30, 10).sees("too small", "30x10").
		resize(1, 1).resize(60, 20).sees("Moves 0", "q back").send(keysFor(hardRoute[:3])).
		resize(200, 60).sees("Moves 3", "To beat")
}

func TestAPlainTerminalGetsPlainText(t *testing.T) {
	c := newSite(t).connectWith("ada", "", "vt100", 80, 24).sees("S S H").send(enter).sees("####").send(keysFor("rRRR")).sees("YOU WIN")
	if found := regexp.MustCompile(`[^\x00-\x7f]|\x1b\[[\d;]*(3|4|9|10)\d(;[\d;]*)?m`).FindString(c.output()); found != "" {
		t.Errorf("sent %q", found)
	}
}

func TestAThemeIsKept(t *testing.T) {
	s := newSite(t)
	s.connect("ada", "").choose("Profile").send("s", left).sees("ascii").send(ctrlC).ends()
	s.restart()
	s.connect("ada", "play classic/1").sees("####")
}

// A monkey finds the screens that panic, trap the player or use a glyph that some terminals lack.
func TestRandomKeysBreakNothing(t *testing.T) {
	s := newSite(t)
	keys := append(strings.Split("abcdefghijklmnoprstuvwxyz?+-123 \t\x7f", ""), up, down, down, left, right, enter, enter, enter, "\x1b[1;2C", "\x1b[H", "\x1b[F", "\x1b[6~")
	for seed := range uint64(12) {
		random := rand.New(rand.NewPCG(seed, 0))
		size := [][2]int{{60, 20}, {80, 24}, {140, 45}}[seed%3]
		c := s.connectWith(string(rune('a'+seed)), "", "xterm-256color", size[0], size[1]).send(strings.Repeat(down, int(seed)), enter)
		for range 40 {
			for range 5 {
				c.send(keys[random.IntN(len(keys))])
			}
			time.Sleep(5 * time.Millisecond) // lets some of these states be drawn
		}
		c.send(ctrlC).ends()
		for _, r := range c.output() {
			if r > '~' && !theme.IsPortable(r) {
				t.Fatalf("seed %d drew %q", seed, r)
			}
		}
	}
}
