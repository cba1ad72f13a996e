package terminal

import (
	"fmt"
	"unicode/utf8"

	"github.com/charmbracelet/x/ansi"
)

// WideMsg says that the terminal draws characters of ambiguous width, which
// most lines and blocks are, in two columns.
type WideMsg struct{}

// widthSample has one glyph of each kind, since some terminals widen only some.
const widthSample = "─▄·►"

// askWidth writes the sample and asks where the cursor is. It uses the second
// row, as an answer from the first reads like F3 with a modifier.
const askWidth = "\x1b[2;1H" + widthSample + ansi.RequestCursorPositionReport

// saysWide reports whether a sequence is an answer to askWidth that puts the
// cursor further right than narrow glyphs would.
func saysWide(sequence []byte) bool {
	var column int
	_, err := fmt.Sscanf(string(sequence), "\x1b[2;%dR", &column)
	return err == nil && column > 1+utf8.RuneCountInString(widthSample)
}
