package screen

import (
	"context"
	"slices"
	"unicode/utf8"

	tea "charm.land/bubbletea/v2"

	"ssh-arcade/arcade/internal/backend"
	"ssh-arcade/arcade/internal/terminal"
)

// Router builds the screen for a route.
type Router func(*Context, Route) Screen

// Stack is the root model: the open screens, of which the last has the keys.
type Stack struct {
	life    context.Context
	client  *backend.Client
	profile terminal.Profile
	router  Router
	// send is set before started is closed.
	send    func(tea.Msg)
	started chan struct{}

	layers      []*Context
	commands    []tea.Cmd // asked for during this Update
	notice      notice
	drawnNotice notice
	clipboard   string
	leaving     bool
	tooSmall    bool // as of the last frame
	// drawn is the setting of the last whole frame. Any message but a key clears it, and so rules out a patch.
	drawn setting
}

type notice struct {
	text string
	bad  bool
}

// NewStack returns an empty stack, whose commands all end with life. The caller closes it.
func NewStack(life context.Context, client *backend.Client, profile terminal.Profile, router Router) *Stack {
	return &Stack{
		life: life, client: client, profile: profile, router: router,
		started: make(chan struct{}),
	}
}

// Close closes every screen.
func (s *Stack) Close() { s.closeFrom(0) }

// Push opens a screen on top, and returns its context.
func (s *Stack) Push(route Route) *Context {
	if len(s.layers) > 0 {
		if suspender, ok := s.top().screen.(Suspender); ok {
			suspender.Suspend()
		}
	}
	c := &Context{Client: s.client, stack: s}
	c.life, c.cancel = context.WithCancel(s.life)
	s.layers = append(s.layers, c)
	if build, isDialog := route.(Dialog); isDialog {
		c.screen = build(c)
	} else {
		c.screen = s.router(c, route)
	}
	return c
}

func (s *Stack) top() *Context { return s.layers[len(s.layers)-1] }

// indexOf places a screen that has closed above all the others.
func (s *Stack) indexOf(c *Context) int {
	if i := slices.Index(s.layers, c); i >= 0 {
		return i
	}
	return len(s.layers)
}

func (s *Stack) closeFrom(index int) {
	for _, c := range s.layers[index:] {
		c.cancel()
		if closer, ok := c.screen.(Closer); ok {
			closer.Close()
		}
		for _, hold := range c.memory {
			hold.Release()
		}
	}
	s.layers, s.drawn = slices.Delete(s.layers, index, len(s.layers)), setting{}
}

func (s *Stack) backTo(index int) {
	switch {
	case index < 0:
		s.leaving = true
	case index < len(s.layers)-1:
		s.closeFrom(index + 1)
		if resumer, ok := s.top().screen.(Resumer); ok {
			resumer.Resume()
		}
	}
}

// Init starts the commands of the first screens.
func (s *Stack) Init(send func(tea.Msg)) tea.Cmd {
	s.send = send
	close(s.started)
	return s.takeCommands()
}

// Update hands a message to the screen that it is for.
func (s *Stack) Update(msg tea.Msg) tea.Cmd {
	if _, isKey := msg.(tea.KeyPressMsg); !isKey {
		s.drawn = setting{}
	}
	switch msg := msg.(type) {
	case tea.KeyPressMsg:
		s.notice = notice{}
		s.press(msg)
	case tea.PasteMsg:
		s.notice = notice{}
		if paster, ok := s.top().screen.(Paster); ok && !s.tooSmall {
			paster.Paste(msg.Content)
		} else {
			s.top().IgnorePaste()
		}
	case terminal.WideMsg:
		s.profile.Wide = true
	case terminal.NoticeMsg:
		s.notice = notice{text: string(msg)}
	case tea.MouseMsg:
		if pointer, ok := s.top().screen.(Pointer); ok && s.WantsMouse() && !s.tooSmall {
			if _, pressed := msg.(tea.MouseClickMsg); pressed {
				s.notice = notice{}
			}
			pointer.Point(msg)
		}
	case terminal.FloodMsg:
		for _, layer := range s.layers {
			if flooder, ok := layer.screen.(Flooder); ok {
				flooder.Flooded()
			}
		}
	case finished:
		if msg.held {
			msg.owner.holds--
		}
		if msg.apply != nil && msg.owner.life.Err() == nil {
			msg.apply()
		}
	}
	if s.leaving {
		return tea.Quit
	}
	return s.takeCommands()
}

func (s *Stack) press(key tea.KeyPressMsg) {
	name, top := keyName(key), s.top()
	if name == "ctrl+c" {
		s.leaving = true
		return
	}
	if s.tooSmall { // the player could not see what the key would do
		return
	}
	actions := top.actions()
	for i := range actions {
		if action := &actions[i]; slices.Contains(action.Keys, name) && action.Offered() {
			action.Do(name)
			return
		}
	}
	if typist, ok := top.screen.(Typist); ok {
		typist.Type(key)
	} else if key.Text != "" && key.Text[0] >= utf8.RuneSelf {
		top.Notify("That is another keyboard layout. Use the arrows, or switch to a Latin one.")
	}
}

func (s *Stack) takeCommands() tea.Cmd {
	commands := s.commands
	s.commands = nil
	return tea.Batch(commands...)
}

// Busy reports whether keys have to wait.
func (s *Stack) Busy() bool {
	return s.leaving || slices.ContainsFunc(s.layers, func(c *Context) bool { return c.holds > 0 })
}

// WantsMouse reports whether mouse reports are of use just now. They stay off
// otherwise, so that text can be selected.
func (s *Stack) WantsMouse() bool {
	_, points := s.top().screen.(Pointer)
	if choosy, is := s.top().screen.(Choosy); is {
		points = points && choosy.WantsMouse()
	}
	return points && !s.client.Me().Prefs.NoMouse
}

// TakeClipboard returns the text that a screen has copied since it was last asked.
func (s *Stack) TakeClipboard() (text string) {
	text, s.clipboard = s.clipboard, ""
	return text
}
