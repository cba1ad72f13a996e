package terminal

import (
	"fmt"
	"io"
	"strings"
	"testing"
	"testing/synctest"
	"time"

	"ssh-arcade/arcade/internal/quota"

	tea "charm.land/bubbletea/v2"
)

// heard sends chunks with a pause after each, on a simulated clock, and returns the keys read.
func heard(t *testing.T, pause time.Duration, chunks ...string) string {
	var keys []string
	synctest.Test(t, func(t *testing.T) {
		in, out := io.Pipe()
		go func() {
			defer out.Close()
			for _, chunk := range chunks {
				if _, err := io.WriteString(out, chunk); err != nil {
					t.Error(err)
				}
				time.Sleep(pause)
			}
		}()
		readInput(t.Context(), in, quota.Unlimited().Hold(), func(msg tea.Msg) {
			if paste, ok := msg.(tea.PasteMsg); ok {
				keys = append(keys, "<"+paste.Content+">")
			} else if msg != (FloodMsg{}) {
				keys = append(keys, fmt.Sprint(msg))
			}
		}, failOn(t))
	})
	return strings.Join(keys, " ")
}

func TestKeysSurviveAnySplit(t *testing.T) {
	const (
		stream = "a\x1b[A\x1bOB\x1b[1;2CD推\r\n\x1b[d\x1bq\x1b\x1b[D\x1b[<0;3;4M\x1b[M #$\x1b[200~w\x1b[201~\x03\x1b"
		want   = "a up down shift+right D 推 enter shift+left left left <w> ctrl+c esc"
	)
	for cut := range len(stream) {
		if got := heard(t, 120*time.Millisecond, stream[:cut], stream[cut:]); got != want {
			t.Fatalf("cut at %d: %s", cut, got)
		}
	}
}

func TestALateArrowIsNeverAStrayLetter(t *testing.T) {
	if got := heard(t, time.Second/2, "\x1b", "[", "A", "\x1b", "a"); got != "esc up esc a" {
		t.Errorf("got %s", got)
	}
	if got := heard(t, 2*time.Second, "\x1b", "O", "O"); got != "esc O O" {
		t.Errorf("long after Esc, got %s", got)
	}
}

func TestWhatIsNotAKeyIsDroppedAtAnySplit(t *testing.T) {
	for stream, want := range map[string]string{
		"\r\n": "enter", "\r\r\n\n": "enter enter enter", "\n\r": "enter enter",
		"\x1b\x1b[C": "", "\x1b\x1bOA": "", "\x1b[1;3C": "", "\x1br": "", "\x1bц": "", "\x1b\x7f": "", "\x1b\r\n": "",
		"\x1b]11;rgb:0000/0000/0000\a": "", "\x1b]10;rgb:ffff/ffff/ffff\x1b\\": "", "\x1b]lquit\x1b\\": "",
		"\x1bP>|XTerm(390)\x1b\\": "", "\x1bP1+r5463\x1b\\": "", "\x1b_Gi=1;OK\x1b\\": "",
		"\x1b]52;c;" + strings.Repeat("cnI=", 50) + "\a": "", "\x1b[?2026;2$y": "", "\x1b[?62;22c": "", "\x1b[I": "",
		"\x1b[2;5R": "", "\x1b[2;6R": "{}", "\x1b[2;9R": "{}",
		"\x1b]11;rgb\x1b[A": "up", "\x1b]11;rgb\x03": "ctrl+c", "\x1b\x03": "esc ctrl+c",
		"\x1b\x1b" + pasteStart[1:] + "q" + pasteEnd: "<q>", "\xc3": "\ufffd",
	} {
		stream, want = stream+"a", strings.TrimSpace(want+" a")
		for cut := range len(stream) {
			if got := heard(t, 120*time.Millisecond, stream[:cut], stream[cut:]); got != want {
				t.Errorf("%q cut at %d: %q, want %q", stream, cut, got, want)
			}
		}
	}
}

func TestAnUnfinishedSequenceDoesNotSwallowLaterKeys(t *testing.T) {
	for _, start := range []string{"\x1b[", "\x1bO", "\x1b]", "\x1bP", "\x1b]11;rgb:", "\x1b]11;rgb:\x1b"} {
		if got := heard(t, 2*time.Second, start, "q"); got != "q" {
			t.Errorf("after %q: %q", start, got)
		}
	}
	if got := heard(t, time.Second/2, "\x1b]", "q", "\x1b]", "11;rgb:", "0\x1b", "\\", "\x1b\x1b"); got != "q esc esc" {
		t.Errorf("got %q", got)
	}
}

func TestAFloodLosesNoKey(t *testing.T) {
	const keys = 50_000
	if got := heard(t, 0, strings.Repeat("a\x1b[B", keys/2)); got != strings.TrimSpace(strings.Repeat("a down ", keys/2)) {
		t.Errorf("got %d keys, or in another order", len(strings.Fields(got)))
	}
}

func FuzzDecoder(f *testing.F) {
	for _, seed := range []string{"\x1b[1;2A", "\x1b[<0;1;1M", "\x1b]0;title", "\x1b[" + strings.Repeat("1;", 99) + "u", "\xf0\x9f", "\x1b[2$", "\x1b[[A"} {
		f.Add([]byte(seed))
	}
	f.Fuzz(func(t *testing.T, data []byte) {
		var (
			keys decoder
			last tea.Msg
		)
		for _, b := range append(data, 0x03) {
			keys.feed(b, func(msg tea.Msg) { last = msg })
			if len(keys.pending) > maxSequence {
				t.Fatalf("the decoder holds %d bytes", len(keys.pending))
			}
		}
		if fmt.Sprint(last) != "ctrl+c" && keys.paste == nil {
			t.Fatalf("Ctrl+C was swallowed; the last key was %v", last)
		}
	})
}

func failOn(t *testing.T) func(error) { return func(err error) { t.Error(err) } }
