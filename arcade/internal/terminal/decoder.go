package terminal

import (
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	tea "charm.land/bubbletea/v2"
	"github.com/charmbracelet/x/ansi"
)

// maxSequence is longer than any key or mouse report. It bounds what a decoder holds.
const maxSequence = 48

// What may follow ESC to begin a sequence, or a string (OSC, DCS and APC).
const sequenceStarts, stringStarts = "[O", "]P_"

// pause is how long no byte has come.
type pause uint8

const (
	noPause pause = iota
	// shortPause makes a lone ESC the Esc key, though the rest of a sequence may only be late.
	shortPause
	// longPause ends the wait for that rest.
	longPause
)

// decoder cuts a stream of bytes into keys, pastes and reports, however the
// network has split it. It drops Alt chords, of which the arcade has none, and
// strings, which are late replies to what another program asked the terminal.
type decoder struct {
	pending  []byte // an unfinished sequence or character
	pause    pause
	alt      bool // an ESC came just before pending
	inString bool
	afterCR  bool
	paste    *paste // nil outside one
}

// feed takes one byte, and calls emit for what that completes.
func (d *decoder) feed(b byte, emit func(tea.Msg)) {
	crlf := d.afterCR && b == ansi.LF
	d.afterCR = d.paste == nil && b == ansi.CR
	switch {
	case crlf:
	case d.paste != nil:
		if whole := d.paste.feed(b); whole != nil {
			d.paste = nil
			emit(whole)
		}
	case d.inString || d.beginsString(b):
		d.skip(b, emit)
	default:
		d.collect(b, emit)
	}
}

// beginsString tells a string from a chord such as Alt+] and the key after it.
func (d *decoder) beginsString(b byte) bool {
	return len(d.pending) == 2 && d.pending[0] == ansi.ESC && among(d.pending[1], stringStarts) &&
		(d.pause == noPause || d.pause == shortPause && !unicode.IsLetter(rune(b)))
}

// skip drops a byte of a string. Any control code ends it, so that it cannot swallow Ctrl+C.
func (d *decoder) skip(b byte, emit func(tea.Msg)) {
	d.reset()
	switch {
	case b >= ' ':
		d.inString = true
	case b == ansi.ESC: // half of the string's end mark, and so not the Esc key
		d.pending, d.pause = append(d.pending, b), shortPause
	case b != ansi.BEL:
		d.collect(b, emit)
	}
}

func (d *decoder) collect(b byte, emit func(tea.Msg)) {
	switch {
	case len(d.pending) == 0:
	case d.awaitsEscape() && !among(b, sequenceStarts+stringStarts) && b != ansi.ETX:
		if d.alt {
			emit(escapeKey)
		}
		d.pending, d.alt = d.pending[:0], true
	case !d.continuedBy(b):
		d.wait(shortPause, emit)
		if d.pending[0] != ansi.ESC {
			emit(garbledKey)
		}
		d.reset()
	}
	d.pending = append(d.pending[:min(len(d.pending), maxSequence-1)], b)
	if d.pause != longPause || len(d.pending) > 2 {
		d.pause = noPause
	}
	if !d.complete() {
		return
	}
	if string(d.pending) == ansi.BracketedPasteStart {
		d.paste = new(paste)
	} else if msg := name(d.pending, d.alt); msg != nil {
		emit(msg)
	}
	d.reset()
}

func (d *decoder) reset() {
	d.pending, d.pause, d.alt, d.inString = d.pending[:0], noPause, false, false
}

// unsettled reports whether a pause would change what the last bytes mean.
func (d *decoder) unsettled() bool {
	return d.inString || len(d.pending) > 0 && len(d.pending) <= 2 && d.pending[0] == ansi.ESC
}

// awaitsEscape reports whether only time can tell the Esc key from the start of something else.
func (d *decoder) awaitsEscape() bool {
	return len(d.pending) == 1 && d.pending[0] == ansi.ESC && d.pause == noPause
}

// wait tells the decoder of a pause.
func (d *decoder) wait(length pause, emit func(tea.Msg)) {
	if d.awaitsEscape() {
		if d.alt {
			emit(escapeKey)
		}
		d.alt = false
		emit(escapeKey)
	}
	d.pause = max(d.pause, length)
	if d.inString && length == longPause {
		d.reset()
	}
}

func (d *decoder) continuedBy(b byte) bool {
	switch {
	case d.pending[0] != ansi.ESC:
		return !utf8.RuneStart(b)
	case d.pause == longPause: // a paste must not become keys, however late it is
		mark := ansi.BracketedPasteStart
		return string(d.pending)+string(b) == mark[:min(len(d.pending)+1, len(mark))]
	case len(d.pending) == 1 && d.pause == shortPause:
		return among(b, sequenceStarts+`]\`)
	case len(d.pending) == 1:
		return among(b, sequenceStarts+stringStarts)
	case among(d.pending[1], stringStarts):
		return false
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
		return last == '\\' // the end of a string
	case d.legacyMouse():
		return len(d.pending) == 6
	case len(d.pending) == 3 && last == '[':
		return false // the Linux console's function keys: ESC [ [ A
	default:
		return last >= '@' || d.rxvtShifted()
	}
}

// legacyMouse reports the form of terminals without SGR reports: ESC [ M and three bytes.
func (d *decoder) legacyMouse() bool {
	return len(d.pending) >= 3 && d.pending[1] == '[' && d.pending[2] == 'M'
}

// rxvtShifted reports a key such as ESC [ 2 $. In a report of a mode, which has a semicolon, $ is not the end.
func (d *decoder) rxvtShifted() bool {
	return d.pending[len(d.pending)-1] == '$' && !slices.Contains(d.pending, ';')
}

func among(b byte, set string) bool { return strings.IndexByte(set, b) >= 0 }
