package terminal

import (
	"context"
	"io"
	"sync"

	tea "charm.land/bubbletea/v2"
	"github.com/charmbracelet/colorprofile"

	"ssh-arcade/arcade/internal/quota"
)

type (
	// command carries a key's command to the program, which runs it.
	command struct{ cmd tea.Cmd }
	// frameDue only brings about a frame.
	frameDue struct{}
)

// host is the model that Bubble Tea sees. Results of commands and other messages come through the program's loop.
// Input is handled by the goroutine that has read it, since the way through the loop would wake two more.
type host struct {
	ctx     context.Context
	share   *quota.Share
	model   Model
	display *display
	program *tea.Program

	mu             sync.Mutex // held while the model is in use
	mayTakeInput   sync.Cond
	started, ended bool
}

func newHost(ctx context.Context, stop context.CancelCauseFunc, t *Terminal, model Model, share *quota.Share) *host {
	h := &host{ctx: ctx, share: share, model: model}
	h.mayTakeInput.L = &h.mu
	h.program = tea.NewProgram(h,
		tea.WithContext(ctx), tea.WithoutRenderer(), tea.WithInput(nil), tea.WithOutput(io.Discard),
		tea.WithoutSignalHandler(),
		// Without these, Bubble Tea looks at the server's own environment.
		tea.WithEnvironment([]string{}), tea.WithColorProfile(colorprofile.ASCII))
	h.display = newDisplay(t, model, func() { h.program.Send(frameDue{}) }, stop)
	return h
}

func (h *host) Init() tea.Cmd {
	// Even without a renderer, Bubble Tea keeps a goroutine that each message
	// wakes and sets ticking. This ends it. There is no terminal for it to fail on.
	_ = h.program.ReleaseTerminal()
	h.mu.Lock()
	defer h.mu.Unlock()
	defer h.mayTakeInput.Broadcast()
	cmd := h.model.Init(h.program.Send)
	h.started = true
	h.work(h.display.update)
	return cmd
}

func (h *host) Update(msg tea.Msg) (tea.Model, tea.Cmd) {
	if c, carried := msg.(command); carried {
		return h, c.cmd
	}
	h.mu.Lock()
	defer h.mu.Unlock()
	defer h.mayTakeInput.Broadcast()
	return h, h.handle(msg)
}

// View leaves Bubble Tea nothing to render: handle has sent the frame.
func (h *host) View() tea.View { return tea.View{} }

// input hands the model a key or the like, once it is not busy.
func (h *host) input(msg tea.Msg) {
	if cmd := h.handleInTurn(msg); cmd != nil {
		h.program.Send(command{cmd})
	}
}

func (h *host) handleInTurn(msg tea.Msg) tea.Cmd {
	h.mu.Lock()
	defer h.mu.Unlock()
	for !h.ended && (!h.started || h.model.Busy()) {
		h.mayTakeInput.Wait()
	}
	if h.ended {
		return nil
	}
	return h.handle(msg)
}

func (h *host) handle(msg tea.Msg) (cmd tea.Cmd) {
	switch msg.(type) {
	case tea.QuitMsg:
		return tea.Quit
	case WideMsg:
		h.display.window.Refresh() // what is on the screen has slid out of place
	}
	if _, onlyFrame := msg.(frameDue); !onlyFrame {
		h.work(func() { cmd = h.model.Update(msg) })
	}
	if skipper, can := h.model.(Skipper); !can || !skipper.SkipsFrame() {
		h.work(h.display.update)
	}
	return cmd
}

// work runs a message or a frame in its turn. That fails only once the program is ending.
func (h *host) work(work func()) { _ = h.share.Work(h.ctx, work) }

// end stops input from reaching the model, and closes the display. The program has ended.
func (h *host) end() {
	h.mu.Lock()
	h.ended = true
	h.mu.Unlock()
	h.mayTakeInput.Broadcast()
	h.display.close(h.work)
}
