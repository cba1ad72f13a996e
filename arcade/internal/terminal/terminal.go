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
	"time"

	tea "charm.land/bubbletea/v2"

	"ssh-arcade/arcade/internal/canvas"
	"ssh-arcade/arcade/internal/quota"
)

// ErrIdle is the end of a program that had no key for Terminal.IdleTimeout.
var ErrIdle = errors.New("no key was pressed for too long")

// Model is a Bubble Tea model that draws on a canvas. No two of its methods are
// called at the same time.
type Model interface {
	// Init is given the way to send a message from outside a command, which
	// spares a goroutine for each thing that the model waits for.
	Init(send func(tea.Msg)) tea.Cmd
	Update(tea.Msg) tea.Cmd
	Draw(canvas.Canvas)
	// Busy holds back input, so that keys typed ahead reach the screen that
	// they were meant for.
	Busy() bool
	// WantsMouse turns mouse reports on.
	WantsMouse() bool
}

// Patcher is a Model that can sometimes draw less than a whole frame.
type Patcher interface {
	// Patch draws what has changed since the last frame, or reports false and leaves it to Draw.
	Patch(*canvas.Patch) bool
}

// Skipper is a Model that can do without a frame.
type Skipper interface {
	// SkipsFrame is asked once after each message.
	SkipsFrame() bool
}

// MaxClipboard is the longest text for the clipboard. In base64 and its frame it takes 100,000 bytes, past which
// some terminals cut it short.
const MaxClipboard = 74_994

// Copier is a Model that sets the clipboard, by OSC 52. No terminal says whether it has obeyed.
type Copier interface {
	// TakeClipboard is asked with each frame. It returns new text once, and otherwise none.
	TakeClipboard() string
}

// Terminal is the two ends of a terminal in raw mode.
type Terminal struct {
	In      io.Reader
	Out     io.Writer
	Window  *Window
	Profile Profile
	// IdleTimeout counts from the last key. Zero is no limit.
	IdleTimeout time.Duration
}

// Run shows model until it quits, input ends, or ctx does, and then restores
// the terminal. The error is the cause of ctx, ErrIdle, a failed write or a
// panic. The caller closes In to release the goroutine that reads it. The time
// that keys and frames take, and the memory of a paste, count against share.
func Run(ctx context.Context, t *Terminal, model Model, share *quota.Share) error {
	ctx, stop := context.WithCancelCause(ctx)
	defer stop(nil)
	host := newHost(ctx, stop, t, model, share)
	emit := host.input
	if t.IdleTimeout > 0 {
		idle := time.AfterFunc(t.IdleTimeout, func() { stop(ErrIdle) })
		defer idle.Stop()
		emit = func(msg tea.Msg) {
			if ctx.Err() == nil {
				idle.Reset(t.IdleTimeout)
				host.input(msg)
			}
		}
	}
	go func() {
		defer stopOnPanic(stop)
		readInput(ctx, t.In, share.Hold(), emit, stop)
		host.input(tea.QuitMsg{})
	}()

	_, err := host.program.Run()
	host.end()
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
