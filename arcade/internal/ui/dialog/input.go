package dialog

import (
	"context"
	"fmt"
	"strings"
	"unicode"
	"unicode/utf8"

	"charm.land/bubbles/v2/textinput"
	tea "charm.land/bubbletea/v2"
	"github.com/charmbracelet/x/ansi"

	"ssh-arcade/arcade/internal/canvas"
	"ssh-arcade/arcade/internal/player"
	"ssh-arcade/arcade/internal/ui/screen"
	"ssh-arcade/arcade/internal/ui/widget"
)

// Input asks for a line of text.
type Input struct {
	Title, Text string
	Value       string
	Limit       int
	// Submit runs in a command. Its error is shown, and the text kept for another
	// try; otherwise the dialog closes and then is called, if there is one.
	Submit func(ctx context.Context, value string) (then func(), err error)
}

// Ask opens the input.
func (in Input) Ask() screen.Dialog {
	return func(c *screen.Context) screen.Screen {
		field := textinput.New()
		field.CharLimit = in.Limit
		field.KeyMap.Paste.SetEnabled(false) // it would read the server's clipboard
		field.SetVirtualCursor(false)
		field.SetValue(in.Value)
		field.Focus()
		return &input{Context: c, Input: in, field: field}
	}
}

type input struct {
	*screen.Context
	Input
	field   textinput.Model
	problem string
}

func (*input) Overlay() {}

func (in *input) Actions() []screen.Action {
	return []screen.Action{screen.On("accept", in.submit, "enter"), screen.On("cancel", in.Back, "esc")}
}

func (in *input) Type(key tea.KeyPressMsg) {
	in.field, _ = in.field.Update(key)
	in.problem = ""
}

// Paste inserts text as one line, without control codes.
func (in *input) Paste(text string) {
	line := strings.Join(strings.FieldsFunc(ansi.Strip(strings.ToValidUTF8(text, "")), unicode.IsControl), " ")
	in.problem = ""
	if utf8.RuneCountInString(in.field.Value()+line) > in.Limit {
		in.problem = fmt.Sprintf("The paste was cut: there is room for %d characters.", in.Limit)
	}
	in.field, _ = in.field.Update(tea.PasteMsg{Content: line})
}

func (in *input) submit() {
	value := strings.TrimSpace(in.field.Value())
	in.Hold(func(ctx context.Context) func() {
		then, err := in.Submit(ctx, value)
		return func() {
			if err != nil {
				in.problem = screen.Sentence(err)
				return
			}
			in.Back()
			if then != nil {
				then()
			}
		}
	})
}

func (in *input) Draw(c canvas.Canvas) {
	t := in.Theme()
	rest := frame(c, t, in.Title, []string{in.Text}, 3)
	row, style := rest.Row(0), widget.Highlight(t)
	row.Fill(' ', style)
	value := []rune(in.field.Value())
	before, after := value[:in.field.Position()], value[in.field.Position():]
	for canvas.Width(string(before)) > row.Width()-5 {
		before = before[1:]
	}
	x := row.Text(0, 0, "> "+string(before), style)
	row.Text(row.Text(x, 0, "▌", canvas.Style{FG: t.Accent, BG: style.BG}), 0, string(after), style)
	rest.Paragraph(1, in.problem, t.On(t.Bad))
}

// Rename asks for the player's new name.
func Rename(c *screen.Context) screen.Dialog {
	return Input{
		Title: "Your name on the boards",
		Text:  fmt.Sprintf("You are %s. Type a new name of up to %d letters, digits, - and _.", c.Me().Name, player.MaxNameLength),
		Limit: 2 * player.MaxNameLength, // so that a long name is refused, not cut
		Submit: func(ctx context.Context, name string) (func(), error) {
			return func() { c.Notify("You are now " + name + ".") }, c.Rename(ctx, name)
		},
	}.Ask()
}
