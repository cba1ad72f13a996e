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
	"ssh-arcade/arcade/internal/quota"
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
		p.heard += msg.Text
		if msg.Text == "w" {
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
			_, _ = io.WriteString(typist, keys)
			if hangUp {
				typist.Close()
			}
		}()
		var out bytes.Buffer
		model := &probe{}
		err = Run(t.Context(), &Terminal{In: in, Out: &out, Window: NewWindow(), IdleTimeout: time.Minute}, model, quota.Unlimited())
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

// slowLine takes a minute over each write.
type slowLine struct{ writes []string }

func (l *slowLine) Write(p []byte) (int, error) {
	time.Sleep(time.Minute)
	l.writes = append(l.writes, string(p))
	return len(p), nil
}

func TestASlowClientSkipsFramesAndHoldsUpNoKey(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		in, typist := io.Pipe()
		window, line, ended := NewWindow(), &slowLine{}, make(chan error)
		window.Resize(10, 1)
		go func() {
			ended <- Run(t.Context(), &Terminal{In: in, Out: line, Window: window}, &probe{}, quota.Unlimited())
		}()
		start := time.Now()
		for _, key := range []string{"a", "b", "c"} {
			_, _ = io.WriteString(typist, key) // returns once the key before has been taken
		}
		if waited := time.Since(start); waited > 0 {
			t.Errorf("keys waited %v of simulated time", waited)
		}
		time.Sleep(time.Hour)
		typist.Close()
		if err := <-ended; err != nil || len(line.writes) != 3 || !strings.HasSuffix(line.writes[1], "abc") {
			t.Errorf("error %v after %q; want the first frame, the last, and the restoring", err, line.writes)
		}
		time.Sleep(2 * time.Second) // for the last tick
	})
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
