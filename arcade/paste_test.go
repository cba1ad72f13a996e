package arcade

import (
	"strings"
	"testing"

	"github.com/charmbracelet/x/ansi"
)

func pasted(text string) string { return ansi.BracketedPasteStart + text + ansi.BracketedPasteEnd }

func TestAPasteIsTextInAFieldAndIgnoredElsewhere(t *testing.T) {
	c := newSite(t).connect("ada", "")
	c.sees("Race").send(pasted("q\r\x03")).sees("Pasted text is ignored here.")
	c.send(pasted(strings.Repeat("q", 129<<10))).sees("longer than 128 KiB")
	c.choose("Race").choose("Join a room").sees("code?")
	c.send(pasted("\x1b[31mred\r\nfox\r\n")).sees("> red fox▌")
	c.send(pasted(strings.Repeat("x", 40))).sees("The paste was cut")
	out := c.send(ctrlC).ends().output()
	on, off := strings.Index(out, ansi.SetModeBracketedPaste), strings.Index(out, ansi.ResetModeBracketedPaste)
	if on < 0 || off < on {
		t.Error("bracketed paste was not switched on and then off")
	}
}

func TestARaceIgnoresAPaste(t *testing.T) {
	newSite(t).connect("ada", "race").sees("ghost").send(pasted("gq")).sees("ignored in a race", "ghost")
}
