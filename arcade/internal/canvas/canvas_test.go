package canvas

import (
	"slices"
	"strings"
	"testing"
)

func rowText(c Canvas) string {
	var text strings.Builder
	for _, cell := range c.Cells() {
		if cell.Rune != Covered {
			text.WriteRune(cell.Rune)
		}
	}
	return text.String()
}

func TestTextStaysText(t *testing.T) {
	for text, want := range map[string]string{
		"ab":                    "ab      ",
		"abcdefgh":              "abcdefgh",
		"abcdefghi":             "abcdefg…",
		"推箱子":                   "推箱子  ",
		"推箱子推箱子":                "推箱子… ",
		"\x1b[2J\a\r\n\u009bx":  "[2Jx    ",
		"a\u202eb\u200dc\u0301": "abc     ",
		"\xff":                  "\ufffd       ",
	} {
		c := New(8, 1, nil)
		c.Text(0, 0, text, Style{})
		if rowText(c) != want {
			t.Errorf("%q drew %q, want %q", text, rowText(c), want)
		}
	}
}

func TestHalfAWideCharacterNeverStays(t *testing.T) {
	c := New(6, 1, nil)
	c.Text(0, 0, "推箱子", Style{})
	c.Sub(1, 0, 2, 1).Fill('x', Style{})
	if got := rowText(c); got != " xx 子" {
		t.Errorf("got %q", got)
	}
}

func TestDrawingIsClipped(t *testing.T) {
	c := New(4, 3, nil)
	inner := c.Sub(-2, 1, 4, 9)
	inner.Fill('#', Style{})
	inner.Text(5, 0, "no", Style{})
	inner.Blit(1, 0, 2, []Cell{{Rune: 'n'}, {Rune: 'o'}})
	c.Sub(9, 9, 2, 2).Fill('!', Style{})
	if got := rowText(c); got != "    ##  ##  " {
		t.Errorf("got %q", got)
	}
}

func TestWrap(t *testing.T) {
	want := []string{"one two", "three", "extraor", "dinary", "推箱子", "推"}
	if got := Wrap("one two three extraordinary 推箱子推", 7); !slices.Equal(got, want) {
		t.Errorf("got %q", got)
	}
}
