package arcade

import (
	"errors"
	"regexp"
	"strings"
	"testing"

	"github.com/charmbracelet/x/ansi"
)

const hutLevel = "#####\n#@$.#\n#####\nTitle: 小屋 Café\n"

// connectIn is connect for a client that sends one variable.
func (s *site) connectIn(name, value, command string) *console {
	c := s.newConsole("ada", 80, 24)
	if err := errors.Join(c.session.Setenv(name, value), c.start(command, "xterm-256color", 80, 24)); err != nil {
		s.t.Fatal(err)
	}
	return c
}

func TestNoColorKeepsTheLetters(t *testing.T) {
	c := newSite(t, withLevels("hut.xsb", hutLevel)).connectIn("NO_COLOR", "1", "play hut/1").sees("小屋 Café", "####")
	if found := regexp.MustCompile(`\x1b\[[\d;]*(3|4|9|10)\d(;[\d;]*)?m`).FindString(c.output()); found != "" {
		t.Errorf("sent the colour %q", found)
	}
}

func TestAnotherCharsetGetsASCIIInColor(t *testing.T) {
	s := newSite(t, withLevels("hut.xsb", hutLevel))
	c := s.connectIn("LANG", "de_DE.ISO-8859-1", "play hut/1").sees("???? Cafe")
	out := c.send(right).sees("YOU WIN").send(ctrlC).ends().output()
	if found := regexp.MustCompile(`[^\x00-\x7f]`).FindString(out); found != "" || !strings.Contains(out, "97") {
		t.Errorf("sent %q, or no colour", found)
	}
}

func TestATerminalThatDrawsLinesWideIsSentNone(t *testing.T) {
	c := newSite(t, withLevels("hut.xsb", hutLevel)).connect("ada", "play hut/1").sees("Moves 0", "←")
	asked := len(c.send("\x1b[2;9R").sees("####", "小屋 Café", "q back", "!←").output())
	out := c.send(right).sees("YOU WIN").send(ctrlC).ends().output()
	if found := regexp.MustCompile(`[^\x00-\x7f小屋é]`).FindString(out[asked:]); found != "" {
		t.Errorf("sent %q", found)
	}
	if got := strings.Count(out, ansi.RequestCursorPositionReport); got != 1 {
		t.Errorf("asked %d times", got)
	}
}
