package screen

import (
	"context"
	"time"

	tea "charm.land/bubbletea/v2"

	"ssh-arcade/arcade/internal/backend"
	"ssh-arcade/arcade/internal/player"
	"ssh-arcade/arcade/internal/quota"
	"ssh-arcade/arcade/internal/terminal"
	"ssh-arcade/arcade/internal/ui/theme"
	"ssh-arcade/arcade/internal/yield"
)

// awaitTimeout bounds how long keys are held back.
const awaitTimeout = 8 * time.Second

// Context is a screen's place on the stack and its way to the back end. Its
// methods are for code that handles a message or draws, and not for commands.
type Context struct {
	*backend.Client
	stack  *Stack
	life   context.Context // ends when the screen closes
	cancel context.CancelFunc
	screen Screen
	listed []Action
	bar    []barEntry
	holds  int
	memory []*quota.Hold // released when the screen closes
	// running is set while the step keys make long moves.
	running bool
	// skipsFrame is set while the present message needs none.
	skipsFrame bool
}

// actions asks the screen only when it comes to the top, which one beneath a
// direct start may never do.
func (c *Context) actions() []Action {
	if c.listed == nil {
		c.listed = c.withRunSwitch(c.screen.Actions())
	}
	return c.listed
}

// Life returns a context that ends when the screen closes.
func (c *Context) Life() context.Context { return c.life }

// Theme returns the player's theme.
func (c *Context) Theme() *theme.Theme { return theme.Choose(c.Me().Prefs.Theme, c.stack.profile) }

// Themes returns the themes that the player's terminal can show.
func (c *Context) Themes() []*theme.Theme { return theme.Choices(c.stack.profile) }

// Open puts a screen on top.
func (c *Context) Open(route Route) { c.stack.Push(route) }

// Replace closes this screen and opens another in its place. From one level to
// the next, running stays switched on.
func (c *Context) Replace(route Route) {
	c.stack.closeFrom(c.stack.indexOf(c))
	_, isGame := route.(Game)
	c.stack.Push(route).running = c.running && isGame
}

// Back closes this screen and any above it. Closing the last one ends the session.
func (c *Context) Back() { c.stack.backTo(c.stack.indexOf(c) - 1) }

// Uncover closes the screens above this one.
func (c *Context) Uncover() { c.stack.backTo(c.stack.indexOf(c)) }

// Covered reports whether another screen is on top.
func (c *Context) Covered() bool { return c.stack.top() != c }

// Tell passes a message to the screen beneath, if that is a Listener.
func (c *Context) Tell(message any) {
	if i := c.stack.indexOf(c); i > 0 {
		if listener, ok := c.stack.layers[i-1].screen.(Listener); ok {
			listener.Hear(message)
		}
	}
}

// Listener is a screen that wants to know what the one above it has done.
type Listener interface{ Hear(message any) }

// Notify shows a line until the next key.
func (c *Context) Notify(text string) { c.stack.notice = notice{text: text} }

// Copy sends text to the terminal's clipboard, and reports whether it is short enough for that.
func (c *Context) Copy(text string) bool {
	if len(text) > terminal.MaxClipboard {
		return false
	}
	c.stack.clipboard = text
	return true
}

// IgnorePaste tells the player that a paste has done nothing.
func (c *Context) IgnorePaste() { c.Notify("Pasted text is ignored here.") }

// Fail shows an error until the next key.
func (c *Context) Fail(err error) { c.stack.notice = notice{text: Sentence(err), bad: true} }

// Sentence spells an error for the screen.
func Sentence(err error) string {
	text := err.Error()
	if text != "" && text[0] >= 'a' && text[0] <= 'z' {
		text = string(text[0]-'a'+'A') + text[1:]
	}
	return text + "."
}

// finished carries the result of a command back to its screen.
type finished struct {
	owner *Context
	held  bool
	apply func()
}

// Go runs work in a command, and then the function that it returns, if any,
// back among the keys. Both are dropped if the screen closes first.
func (c *Context) Go(work func(context.Context) func()) { c.run(false, work) }

// Hold is Go for work that the next key depends on: keys wait until it is done.
func (c *Context) Hold(work func(context.Context) func()) {
	c.holds++
	c.run(true, func(ctx context.Context) func() {
		ctx, cancel := context.WithTimeout(ctx, awaitTimeout)
		defer cancel()
		return work(ctx)
	})
}

func (c *Context) run(held bool, work func(context.Context) func()) {
	c.stack.commands = append(c.stack.commands, func() tea.Msg { return finished{c, held, work(c.life)} })
}

// Await is Hold for work that gives a value, or an error to show.
func Await[T any](c *Context, work func(context.Context) (T, error), then func(T)) {
	c.Hold(func(ctx context.Context) func() {
		value, err := work(ctx)
		if err != nil {
			return func() { c.Fail(err) }
		}
		return func() { then(value) }
	})
}

// When calls then once a channel is closed, unless ctx ends first, which it must
// do when the screen closes.
func When(ctx context.Context, c *Context, ready <-chan struct{}, then func()) {
	c.when(ctx, ready, 0, then)
}

// redraws holds the wakings of all screens, since each costs a frame, and one
// change may have a thousand viewers, or a thousand clocks may tick together.
var redraws yield.Queue

func (c *Context) when(ctx context.Context, ready <-chan struct{}, pause time.Duration, then func()) {
	wake := c.waker(ctx, then)
	if pause > 0 {
		time.AfterFunc(pause, func() { relays.await(ctx, ready, wake) })
	} else {
		relays.await(ctx, ready, wake)
	}
}

// waker returns a function that posts then in its turn, and never blocks.
func (c *Context) waker(ctx context.Context, then func()) func() {
	return func() { redraws.Go(func() { c.post(ctx, then) }) }
}

// post has then called back among the keys, unless ctx or the screen has ended
// by then. It is for other goroutines.
func (c *Context) post(ctx context.Context, then func()) {
	c.send(ctx, finished{owner: c, apply: unlessEnded(ctx, then)})
}

func (c *Context) send(ctx context.Context, msg tea.Msg) {
	select {
	case <-c.stack.started:
		c.stack.send(msg)
	case <-ctx.Done():
	}
}

func unlessEnded(ctx context.Context, do func()) func() {
	return func() {
		if ctx.Err() == nil {
			do()
		}
	}
}

// Task is work that a screen has at most one of: starting it again cancels the last.
type Task struct{ cancel context.CancelFunc }

// Start cancels the task, and returns the context of its next run.
func (t *Task) Start(c *Context) context.Context {
	t.Stop()
	var ctx context.Context
	ctx, t.cancel = context.WithCancel(c.life)
	return ctx
}

// Stop cancels the task.
func (t *Task) Stop() {
	if t.cancel != nil {
		t.cancel()
		t.cancel = nil
	}
}

// Go is Context.Go as this task. The result of a cancelled run is dropped, and a
// run without a result costs no frame.
func (t *Task) Go(c *Context, work func(context.Context) func()) {
	ctx := t.Start(c)
	c.stack.commands = append(c.stack.commands, func() tea.Msg {
		if apply := work(ctx); apply != nil {
			return finished{owner: c, apply: unlessEnded(ctx, apply)}
		}
		return nil
	})
}

// After calls then after a delay, as this task.
func (t *Task) After(c *Context, delay time.Duration, then func()) {
	ctx := t.Start(c)
	timer := time.AfterFunc(delay, c.waker(ctx, then))
	context.AfterFunc(ctx, func() { timer.Stop() })
}

// ChangePrefs changes the player's settings at once, and stores them.
func (c *Context) ChangePrefs(change func(*player.Prefs)) {
	c.Client.ChangePrefs(change)
	c.Hold(func(ctx context.Context) func() {
		if err := c.SavePrefs(ctx); err != nil {
			return func() { c.Fail(err) }
		}
		return nil
	})
}
