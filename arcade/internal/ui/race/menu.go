package race

import (
	"context"

	"ssh-arcade/arcade/internal/canvas"
	"ssh-arcade/arcade/internal/race"
	"ssh-arcade/arcade/internal/ui/dialog"
	"ssh-arcade/arcade/internal/ui/screen"
	"ssh-arcade/arcade/internal/ui/widget"
)

var ways = [...]struct{ name, about string }{
	{"Quick match", "Race whoever is here, or a ghost if nobody is."},
	{"New room", "Get a code and an ssh line to send to friends."},
	{"Join a room", "Enter a code that you were sent."},
}

type menu struct {
	*screen.Context
	list widget.List
}

// NewMenu returns the choice of ways into a race.
func NewMenu(c *screen.Context) screen.Screen { return &menu{Context: c} }

func (*menu) Overlay() {}

func (m *menu) Actions() []screen.Action {
	return []screen.Action{
		screen.Vertical("choose", func(by int) { m.list.Move(by, len(ways)) }),
		screen.On("go", func() { [...]func(){m.quick, m.create, m.askCode}[m.list.Cursor]() }, "enter", "space"),
		m.BackAction(),
	}
}

func (m *menu) join(code string) { m.Race(race.Wish{Code: code}, m.Replace) }

func (m *menu) quick() { m.join("") }

func (m *menu) create() { m.join(race.NewCode()) }

func (m *menu) askCode() {
	m.Open(dialog.Input{
		Title: "Join a room", Text: "What is the room's code?", Limit: 32,
		Submit: func(_ context.Context, typed string) (func(), error) {
			code, err := race.ParseCode(typed)
			return func() { m.join(code) }, err
		},
	}.Ask())
}

func (m *menu) Draw(c canvas.Canvas) {
	t := m.Theme()
	inside := widget.Box(c.Middle(54, len(ways)+6), t, "Race", t.Accent)
	m.list.Draw(inside.Sub(0, 1, inside.Width(), len(ways)), t, len(ways), func(row widget.Row) {
		row.Text(0, 0, ways[row.Index].name, row.Ink(t.Text))
	})
	inside.Text(0, len(ways)+2, ways[m.list.Cursor].about, t.On(t.Dim))
}
