package terminal

import (
	"strings"
	"unicode/utf8"

	tea "charm.land/bubbletea/v2"
	uv "github.com/charmbracelet/ultraviolet"
	"github.com/charmbracelet/x/ansi"
)

var (
	escapeKey = tea.KeyPressMsg{Code: tea.KeyEscape}
	// garbledKey is a letter that was not sent in UTF-8.
	garbledKey = tea.KeyPressMsg{Code: utf8.RuneError, Text: string(utf8.RuneError)}
)

// usualKeys are named once and for all, so that a move allocates nothing here.
var usualKeys = func() map[string]tea.Msg {
	keys := map[string]tea.Msg{}
	const arrows = "\x1b[A \x1b[B \x1b[C \x1b[D \x1bOA \x1bOB \x1bOC \x1bOD"
	for sequence := range strings.FieldsSeq(arrows + " w a s d h j k l u y") {
		keys[sequence] = translate([]byte(sequence))
	}
	return keys
}()

// name returns the message for a whole character or sequence, or nil if the
// arcade has no use for it.
func name(sequence []byte, alt bool) tea.Msg {
	msg, usual := usualKeys[string(sequence)]
	if !usual {
		msg = translate(sequence)
	}
	if key, isKey := msg.(tea.KeyPressMsg); isKey && (alt || key.Mod.Contains(tea.ModAlt)) {
		return nil
	}
	return msg
}

func translate(sequence []byte) tea.Msg {
	if len(sequence) >= maxSequence {
		return nil
	}
	if sequence[0] != ansi.ESC && !utf8.Valid(sequence) {
		return garbledKey
	}
	if sequence[len(sequence)-1] == 'R' && saysWide(sequence) {
		return WideMsg{}
	}
	_, event := new(uv.EventDecoder).Decode(sequence)
	switch e := event.(type) {
	case uv.KeyPressEvent:
		// Keypads and piped input have their own ways to say Enter, and some terminals Backspace.
		switch {
		case e.Code == uv.KeyKpEnter, e.Code == 'j' && e.Mod == uv.ModCtrl:
			e = uv.KeyPressEvent{Code: uv.KeyEnter}
		case e.Code == 'h' && e.Mod == uv.ModCtrl:
			e = uv.KeyPressEvent{Code: uv.KeyBackspace}
		}
		return tea.KeyPressMsg(e)
	case uv.MouseClickEvent:
		return tea.MouseClickMsg(e)
	case uv.MouseMotionEvent:
		return tea.MouseMotionMsg(e)
	case uv.MouseReleaseEvent:
		return tea.MouseReleaseMsg(e)
	case uv.MouseWheelEvent:
		return tea.MouseWheelMsg(e)
	}
	return nil
}
