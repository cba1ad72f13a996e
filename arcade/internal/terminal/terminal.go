// Package terminal runs one Bubble Tea program on one terminal, remote or
// local. It replaces Bubble Tea's renderer and input reader, which cost several
// times the memory and hold each frame back for a tick.
//
// Keys reach the model one at a time and in order. Frames are drawn on demand,
// at most 60 a second, so a slow client skips frames and delays nobody.
package terminal

import (
	"context"
	"errors"
	"fmt"
	"io"
	"runtime/debug"
	"sync"
	"time"

	tea "charm.land/bubbletea/v2"
	"github.com/charmbracelet/colorprofile"

	"ssh-arcade/arcade/internal/canvas"
)

// ErrIdle is the end of a program that had no key for Terminal.IdleTimeout.
var ErrIdle = errors.New("no key was pressed for too long")

// Model is a Bubble Tea model that draws on a canvas. No two of its methods are
// called at the same time.
type Model interface {
	Init() tea.Cmd
	Update(tea.Msg) tea.Cmd
	Draw(canvas.Canvas)
	// Busy holds back input, so that keys typed ahead reach the screen that
	// they were meant for.
	Busy() bool
	// WantsMouse turns mouse reports on.
	WantsMouse() bool
}

// Terminal is the two ends of a terminal in raw mode.
type Terminal struct {
	In     io.Reader
	Out    io.Writer
	Window *Window
	Colors Colors
	// IdleTimeout counts from the last key. Zero is no limit.
	IdleTimeout time.Duration
}

// Run shows model until it quits, input ends, or ctx does, and then restores
// the terminal. The error is the cause of ctx, ErrIdle, a failed write or a
// panic. The caller closes In to release the goroutine that reads it.
func Run(ctx context.Context, t Terminal, model Model) error {
	ctx, stop := context.WithCancelCause(ctx)
	defer stop(nil)
	host := &host{model: model, dirty: make(chan struct{}, 1), ready: make(chan struct{}, 1)}
	program := tea.NewProgram(host,
		tea.WithContext(ctx), tea.WithoutRenderer(), tea.WithInput(nil), tea.WithOutput(io.Discard),
		tea.WithoutSignalHandler(), tea.WithFPS(1),
		// Without these, Bubble Tea looks at the server's own environment.
		tea.WithEnvironment([]string{}), tea.WithColorProfile(colorprofile.ASCII))

	send := func(msg tea.Msg) {
		select {
		case <-host.ready:
			program.Send(input{msg})
		case <-ctx.Done():
		}
	}
	emit := send
	if t.IdleTimeout > 0 {
		idle := time.AfterFunc(t.IdleTimeout, func() { stop(ErrIdle) })
		defer idle.Stop()
		emit = func(msg tea.Msg) {
			if ctx.Err() == nil {
				idle.Reset(t.IdleTimeout)
				send(msg)
			}
		}
	}
	go func() {
		defer stopOnPanic(stop)
		readInput(ctx, t.In, emit)
		send(tea.QuitMsg{})
	}()

	finished := make(chan struct{})
	var writer sync.WaitGroup
	writer.Go(func() { writeFrames(t, host, finished, stop) })
	_, err := program.Run()
	close(finished)
	writer.Wait()
	if cause := context.Cause(ctx); cause != nil {
		return cause
	}
	return err
}

func stopOnPanic(stop context.CancelCauseFunc) {
	if r := recover(); r != nil {
		stop(fmt.Errorf("%w: %v\n%s", tea.ErrProgramPanic, r, debug.Stack()))
	}
}

// input is a message for which the reader awaits a ready signal.
type input struct{ msg tea.Msg }

// host is the model that Bubble Tea sees.
type host struct {
	dirty chan struct{} // the model may look different
	ready chan struct{} // the model can take the next key

	mu        sync.Mutex // between Update and the goroutine that draws
	model     Model
	started   bool
	owesReady bool
}

func (h *host) Init() tea.Cmd {
	h.mu.Lock()
	defer h.mu.Unlock()
	cmd := h.model.Init()
	h.started, h.owesReady = true, true
	h.settle()
	return cmd
}

func (h *host) Update(msg tea.Msg) (tea.Model, tea.Cmd) {
	h.mu.Lock()
	defer h.mu.Unlock()
	if in, ok := msg.(input); ok {
		if _, ended := in.msg.(tea.QuitMsg); ended {
			return h, tea.Quit
		}
		msg, h.owesReady = in.msg, true
	}
	cmd := h.model.Update(msg)
	h.settle()
	return h, cmd
}

func (h *host) settle() {
	if h.owesReady && !h.model.Busy() {
		h.owesReady = false
		signal(h.ready)
	}
	signal(h.dirty)
}

// View is empty: frames come from draw, and only when one is due.
func (*host) View() tea.View { return tea.View{} }

func (h *host) draw(frame canvas.Canvas) (drawn, mouse bool) {
	h.mu.Lock()
	defer h.mu.Unlock()
	if !h.started {
		return false, false
	}
	h.model.Draw(frame)
	return true, h.model.WantsMouse()
}
