package terminal

import (
	tea "charm.land/bubbletea/v2"
)

type (
	// input is a message for which the reader awaits a ready signal.
	input struct{ msg tea.Msg }
	// frameDue only brings about a View.
	frameDue struct{}
)

// host is the model that Bubble Tea sees.
type host struct {
	model   Model
	display *display
	program *tea.Program

	ready     chan struct{} // the model can take the next key
	owesReady bool

	// work runs a message or a frame, in its turn.
	work func(func())
}

func (h *host) Init() tea.Cmd {
	// Even without a renderer, Bubble Tea keeps a goroutine that each message
	// wakes and sets ticking. This ends it. There is no terminal for it to fail on.
	_ = h.program.ReleaseTerminal()
	cmd := h.model.Init(h.program.Send)
	h.owesReady = true
	h.admitKey()
	return cmd
}

func (h *host) Update(msg tea.Msg) (tea.Model, tea.Cmd) {
	switch m := msg.(type) {
	case frameDue:
		return h, nil
	case input:
		if _, ended := m.msg.(tea.QuitMsg); ended {
			return h, tea.Quit
		}
		if _, wide := m.msg.(WideMsg); wide {
			h.display.window.Refresh() // what is on the screen has slid out of place
		}
		msg, h.owesReady = m.msg, true
	}
	var cmd tea.Cmd
	h.work(func() { cmd = h.model.Update(msg) })
	h.admitKey()
	return h, cmd
}

func (h *host) admitKey() {
	if h.owesReady && !h.model.Busy() {
		h.owesReady = false
		h.ready <- struct{}{} // there is room: the reader took the last signal to send its key
	}
}

// View sends the frame itself, and leaves Bubble Tea nothing to render.
func (h *host) View() tea.View {
	if skipper, can := h.model.(Skipper); can && skipper.SkipsFrame() {
		return tea.View{}
	}
	h.work(h.display.update)
	return tea.View{}
}
