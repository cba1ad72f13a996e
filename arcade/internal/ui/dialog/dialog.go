// Package dialog holds the small screens that sit on top of another: a
// question, a message and a line of input.
package dialog

import (
	"ssh-arcade/arcade/internal/canvas"
	"ssh-arcade/arcade/internal/ui/screen"
	"ssh-arcade/arcade/internal/ui/theme"
	"ssh-arcade/arcade/internal/ui/widget"
)

const width = 58

// frame draws a dialog's box and paragraphs, and returns the extra rows under them.
func frame(c canvas.Canvas, t *theme.Theme, title string, paragraphs []string, extra int) canvas.Canvas {
	rows := 0
	for _, paragraph := range paragraphs {
		rows += len(canvas.Wrap(paragraph, width-4)) + 1
	}
	inside := widget.Box(c.Inset(0, 1).Middle(width, rows+extra+3), t, title, t.Accent)
	y := 1
	for _, paragraph := range paragraphs {
		y = inside.Paragraph(y, paragraph, t.On(t.Text)) + 1
	}
	return inside.Sub(0, y, inside.Width(), extra)
}

type message struct {
	*screen.Context
	title      string
	paragraphs []string
	actions    []screen.Action
}

func (*message) Overlay() {}

func (m *message) Actions() []screen.Action { return m.actions }

func (m *message) Draw(c canvas.Canvas) { frame(c, m.Theme(), m.title, m.paragraphs, 0) }

// Message shows paragraphs until the player goes back.
func Message(title string, paragraphs ...string) screen.Dialog {
	return func(c *screen.Context) screen.Screen {
		return &message{c, title, paragraphs, []screen.Action{screen.On("close", c.Back, "enter", "q", "esc")}}
	}
}

// Question is something that needs a yes.
type Question struct {
	Title, Text string
	// Yes and No label the two answers.
	Yes, No string
}

// Ask asks, and calls then after a yes.
func (q Question) Ask(then func()) screen.Dialog {
	return func(c *screen.Context) screen.Screen {
		return &message{c, q.Title, []string{q.Text, "y: " + q.Yes + "     n: " + q.No}, []screen.Action{
			screen.On(q.Yes, func() { c.Back(); then() }, "y"),
			screen.On(q.No, c.Back, "n", "q", "esc"),
		}}
	}
}

// Help calls then, after asking if that would make the player assisted.
func Help(c *screen.Context, helps bool, what string, then func()) {
	if !helps {
		then()
		return
	}
	c.Open(Question{
		Title: "Use help on this level?",
		Text:  what + " sends every win of yours on this level from now on to the assisted board, apart from the main one. Scores that you already have stay.",
		Yes:   "use help", No: "no thanks",
	}.Ask(then))
}
