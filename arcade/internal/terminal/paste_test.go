package terminal

import (
	"fmt"
	"strings"
	"testing"
	"testing/synctest"
	"time"

	"ssh-arcade/arcade/internal/quota"

	tea "charm.land/bubbletea/v2"
	"github.com/charmbracelet/x/ansi"
)

const pasteStart, pasteEnd = ansi.BracketedPasteStart, ansi.BracketedPasteEnd

func TestAPasteIsNeverKeysWhereverItStalls(t *testing.T) {
	const text = "rq\x03\r\n\x1b[Ay推"
	const stream = pasteStart + text + pasteEnd + "a"
	for cut := 1; cut < len(stream); cut++ {
		got := heard(t, time.Minute, stream[:cut], stream[cut:])
		if cut == 1 {
			got = strings.TrimPrefix(got, "esc ") // a lone ESC cannot be told from the key
		}
		got = strings.TrimPrefix(got, string(pasteStalled)+" ")
		if got != "<"+text+"> a" {
			t.Errorf("cut at %d: %q", cut, got)
		}
	}
	if got := heard(t, time.Millisecond, strings.Split(stream, "")...); got != "<"+text+"> a" {
		t.Errorf("a letter at a time: %q", got)
	}
}

func TestAPasteIsKeptWholeOrDroppedWhole(t *testing.T) {
	longest := strings.Repeat("r", maxPaste)
	if got := heard(t, 0, pasteStart+longest+pasteEnd+"a"); got != "<"+longest+"> a" {
		t.Errorf("the longest paste gave %d bytes", len(got))
	}
	for _, text := range []string{longest + "r", strings.Repeat(longest, 9)} {
		if got := heard(t, 0, pasteStart+text+pasteEnd+"a"); got != string(pasteTooLong)+" a" {
			t.Errorf("%d bytes gave %.80s", len(text), got)
		}
	}
}

func TestAPasteWithoutAnEndCanBeLeft(t *testing.T) {
	for way, want := range map[string]string{
		"\x1b": string(pasteDropped), "\x03": "ctrl+c", "\x1b[A": "up", pasteStart + "new" + pasteEnd: "<new>",
	} {
		want = fmt.Sprint(pasteStalled, " ", pasteStalled, " ", want, " a")
		if got := heard(t, 2*time.Second, pasteStart+"rrr", "r", way, "a"); got != want {
			t.Errorf("by %q: %s", way, got)
		}
	}
}

func TestOnlyPastedBytesAreReadQuickly(t *testing.T) {
	floods := func(stream string) (flooded bool) {
		synctest.Test(t, func(t *testing.T) {
			note := func(msg tea.Msg) { flooded = flooded || msg == FloodMsg{} }
			readInput(t.Context(), strings.NewReader(stream), quota.Unlimited().Hold(), note, failOn(t))
		})
		return flooded
	}
	if floods(pasteStart + strings.Repeat("r", maxPaste) + pasteEnd) {
		t.Error("the longest paste was held back")
	}
	keys := strings.Repeat("r", readSize-len(pasteStart+pasteEnd))
	if !floods(strings.Repeat(pasteEnd+keys+pasteStart, 1000)) {
		t.Error("keys between pastes escaped the rate")
	}
}
