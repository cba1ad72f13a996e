package terminal

import (
	"bytes"
	"fmt"

	tea "charm.land/bubbletea/v2"
	"github.com/charmbracelet/x/ansi"
)

// maxPaste is room for a route of 100,000 moves, with its line breaks.
const maxPaste = 128 << 10

// NoticeMsg tells the player why some input has had no effect.
type NoticeMsg string

const (
	pasteStalled NoticeMsg = "Waiting for the rest of a paste. Press Esc to drop it."
	pasteDropped NoticeMsg = "The unfinished paste was dropped."
)

var pasteTooLong = NoticeMsg(fmt.Sprintf("That paste was dropped: it is longer than %d KiB.", maxPaste>>10))

// paste collects the text between a terminal's two paste marks.
type paste struct {
	text []byte
	// dropped says why the text is not kept, if it is not.
	dropped NoticeMsg
	last    [len(ansi.BracketedPasteEnd)]byte
	// stalled is set once the paste has paused, so that its end may never come.
	stalled bool
}

// feed takes one byte, and returns the message for the whole paste if that ends it.
func (p *paste) feed(b byte) tea.Msg {
	copy(p.last[:], p.last[1:])
	p.last[len(p.last)-1] = b
	if len(p.text) == maxPaste+len(p.last) {
		p.drop(pasteTooLong)
	}
	if p.dropped == "" {
		p.text = append(p.text, b)
	}
	switch mark := string(p.last[:]); {
	case mark == ansi.BracketedPasteStart && p.stalled: // the player has pasted again
		*p = paste{}
	case mark == ansi.BracketedPasteEnd && p.dropped != "":
		return p.dropped
	case mark == ansi.BracketedPasteEnd:
		return tea.PasteMsg{Content: string(bytes.TrimSuffix(p.text, p.last[:]))}
	}
	return nil
}

func (p *paste) drop(why NoticeMsg) { p.text, p.dropped = nil, why }

// interruptedBy reports whether a read is the player's way out of a stalled
// paste: Ctrl+C or an arrow, alone. A letter is not, as it could be more of the paste.
func (p *paste) interruptedBy(read []byte) bool {
	_, usual := usualKeys[string(read)]
	return p.stalled && (string(read) == "\x03" || usual && read[0] == ansi.ESC)
}
