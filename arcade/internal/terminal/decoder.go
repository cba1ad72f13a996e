package terminal

import (
	"strings"
	"unicode/utf8"

	tea "charm.land/bubbletea/v2"
	uv "github.com/charmbracelet/ultraviolet"
	"github.com/charmbracelet/x/ansi"
)

// maxSequence is longer than any key or mouse report. It bounds what a decoder holds.
const maxSequence = 48

// decoder cuts a stream of bytes into keys, pastes and mouse reports, however the
// network has split it, and leaves naming them to ultraviolet.
//
// The arcade has no Alt keys, so Esc followed by a letter is two keys.
type decoder struct {
	events  uv.EventDecoder
	pending []byte // an unfinished sequence or character
	// escapeSent is set when pending is an ESC that timed out and went out as
	// the Esc key. It is kept, since the rest of an arrow key may only be late.
	escapeSent bool
	paste      *paste // nil outside one
}

// usualKeys are named once and for all, so that a move allocates nothing here.
var usualKeys = func() map[string]tea.Msg {
	keys := map[string]tea.Msg{}
	for sequence := range strings.FieldsSeq("\x1b[A \x1b[B \x1b[C \x1b[D w a s d h j k l u y") {
		_, event := new(uv.EventDecoder).Decode([]byte(sequence))
		translate(event, func(key tea.Msg) { keys[sequence] = key })
	}
	return keys
}()

// feed takes one byte, and calls emit for what that completes.
func (d *decoder) feed(b byte, emit func(tea.Msg)) {
	if d.paste != nil {
		if whole := d.paste.feed(b); whole != nil {
			d.paste = nil
			emit(whole)
		}
		return
	}
	if len(d.pending) > 0 && !d.continuedBy(b) {
		d.timeout(emit)
		d.pending = d.pending[:0]
	}
	d.escapeSent = false
	if len(d.pending) < maxSequence {
		d.pending = append(d.pending, b)
	} else {
		d.pending[maxSequence-1] = b
	}
	if !d.complete() {
		return
	}
	if key, usual := usualKeys[string(d.pending)]; usual {
		emit(key)
	} else if string(d.pending) == ansi.BracketedPasteStart {
		d.paste = new(paste)
	} else if len(d.pending) < maxSequence && (d.pending[0] == ansi.ESC || utf8.Valid(d.pending)) {
		if _, event := d.events.Decode(d.pending); event != nil {
			translate(event, emit)
		}
	}
	d.pending = d.pending[:0]
}

// awaitsEscape reports whether only time can tell the Esc key from the start of
// a sequence.
func (d *decoder) awaitsEscape() bool {
	return len(d.pending) == 1 && d.pending[0] == ansi.ESC && !d.escapeSent
}

// timeout decides that a lone ESC was the Esc key.
func (d *decoder) timeout(emit func(tea.Msg)) {
	if d.awaitsEscape() {
		d.escapeSent = true
		emit(tea.KeyPressMsg{Code: tea.KeyEscape})
	}
}

func (d *decoder) continuedBy(b byte) bool {
	switch {
	case d.pending[0] != ansi.ESC:
		return !utf8.RuneStart(b)
	case len(d.pending) == 1:
		return b == '[' || b == 'O'
	case d.legacyMouse():
		return b >= ' '
	default:
		return b >= ' ' && b <= '~'
	}
}

func (d *decoder) complete() bool {
	last := d.pending[len(d.pending)-1]
	switch {
	case d.pending[0] != ansi.ESC:
		return utf8.FullRune(d.pending)
	case len(d.pending) < 3:
		return false
	case d.legacyMouse():
		return len(d.pending) == 6
	case len(d.pending) == 3 && last == '[':
		return false // the Linux console's function keys: ESC [ [ A
	default:
		return last >= '@' || last == '$' // rxvt ends its shifted keys with $
	}
}

// legacyMouse reports the form of terminals without SGR reports: ESC [ M and three bytes.
func (d *decoder) legacyMouse() bool {
	return len(d.pending) >= 3 && d.pending[1] == '[' && d.pending[2] == 'M'
}

func translate(event uv.Event, emit func(tea.Msg)) {
	switch e := event.(type) {
	case uv.KeyPressEvent:
		// Keypads and piped input have their own ways to say Enter, and some terminals Backspace.
		switch {
		case e.Code == uv.KeyKpEnter, e.Code == 'j' && e.Mod == uv.ModCtrl:
			e = uv.KeyPressEvent{Code: uv.KeyEnter}
		case e.Code == 'h' && e.Mod == uv.ModCtrl:
			e = uv.KeyPressEvent{Code: uv.KeyBackspace}
		}
		emit(tea.KeyPressMsg(e))
	case uv.MouseClickEvent:
		emit(tea.MouseClickMsg(e))
	case uv.MouseMotionEvent:
		emit(tea.MouseMotionMsg(e))
	case uv.MouseReleaseEvent:
		emit(tea.MouseReleaseMsg(e))
	case uv.MouseWheelEvent:
		emit(tea.MouseWheelMsg(e))
	}
}
