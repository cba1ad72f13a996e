package terminal

import (
	"bytes"
	"errors"
	"io"
	"strings"
	"testing"
	"testing/synctest"
	"time"

	tea "charm.land/bubbletea/v2"

	"ssh-arcade/arcade/internal/canvas"
)

// probe records keys. On w it is busy for a second, and on ! it panics when next drawn.
type probe struct {
	heard string
	busy  bool
}

type (
	doneMsg struct{}
	tickMsg struct{}
)

func tick() tea.Msg { time.Sleep(time.Second); return tickMsg{} }

func (*probe) Init(func(tea.Msg)) tea.Cmd { return tick }
func (p *probe) Busy() bool               { return p.busy }
func (*probe) WantsMouse() bool           { return false }

func (p *probe) Update(msg tea.Msg) tea.Cmd {
	switch msg := msg.(type) {
	case tickMsg:
		return tick
	case doneMsg:
		p.busy, p.heard = false, p.heard+"."
	case tea.KeyPressMsg:
		if p.heard += msg.Text; msg.Text == "w" {
			p.busy = true
			return func() tea.Msg { time.Sleep(time.Second); return doneMsg{} }
		}
	}
	return nil
}

func (p *probe) Draw(c canvas.Canvas) {
	if strings.Contains(p.heard, "!") {
		panic("drawing failed")
	}
	c.Text(0, 0, p.heard, canvas.Style{})
}

// runProbe types keys after the first frame, and ends the input if asked.
func runProbe(t *testing.T, keys string, hangUp bool) (heard, written string, err error) {
	synctest.Test(t, func(t *testing.T) {
		in, typist := io.Pipe()
		go func() {
			time.Sleep(time.Second)
			if _, _ = io.WriteString(typist, keys); hangUp {
				typist.Close()
			}
		}()
		var out bytes.Buffer
		model := &probe{}
		err = Run(t.Context(), Terminal{In: in, Out: &out, Window: NewWindow(), IdleTimeout: time.Minute}, model)
		heard, written = model.heard, out.String()
		in.Close()
		time.Sleep(2 * time.Second) // for the last tick
	})
	if !strings.HasSuffix(written, leaveScreen) {
		t.Errorf("the terminal was not restored: %q", written)
	}
	return heard, written, err
}

func TestKeysWaitForABusyModelAndAllArriveBeforeTheEnd(t *testing.T) {
	if heard, written, err := runProbe(t, "awbwc", true); heard != "aw.bw.c" || !strings.Contains(written, "c") || err != nil {
		t.Errorf("heard %q, error %v", heard, err)
	}
}

func TestIdlenessCountsFromTheLastKeyNotTheLastTick(t *testing.T) {
	if _, _, err := runProbe(t, "a", false); !errors.Is(err, ErrIdle) {
		t.Errorf("got %v", err)
	}
}

func TestAPanicRestoresTheTerminal(t *testing.T) {
	if _, _, err := runProbe(t, "!", false); !errors.Is(err, tea.ErrProgramPanic) {
		t.Errorf("got %v", err)
	}
}

func TestWindowSizesAreClamped(t *testing.T) {
	for given, want := range map[[2]int][2]int{{65535, 65535}: {maxWidth, maxHeight}, {0, 0}: {80, 24}, {1, 1}: {1, 1}} {
		window := NewWindow()
		window.Resize(given[0], given[1])
		if width, height, _ := window.take(); [2]int{width, height} != want {
			t.Errorf("%v became %dx%d", given, width, height)
		}
	}
}
