package race

import (
	"fmt"

	"ssh-arcade/arcade/internal/backend"
	"ssh-arcade/arcade/internal/canvas"
	"ssh-arcade/arcade/internal/race"
	"ssh-arcade/arcade/internal/ui/screen"
	"ssh-arcade/arcade/internal/ui/track"
	"ssh-arcade/arcade/internal/ui/widget"
)

// gallery is where those watch whom a full room has no seat for.
type gallery struct {
	track.Track
	room           *backend.Room
	changes, clock screen.Task
}

func newGallery(c *screen.Context, room *backend.Room) screen.Screen {
	g := &gallery{Track: track.Track{Context: c}, room: room}
	g.changes.FollowMoves(c, room.Changed, g.refresh)
	g.refresh()
	return g
}

// Close ends the watching.
func (g *gallery) Close() { g.room.Close() }

func (g *gallery) refresh() {
	g.Show(g.room.Race(g.Race))
	if left := g.Race.Due.Sub(g.Now()); left > 0 {
		g.clock.After(g.Context, widget.NextTick(left), g.refresh)
	}
}

func (g *gallery) hasSeat() bool { return !g.Race.Full }

func (g *gallery) Actions() []screen.Action {
	return []screen.Action{
		screen.On("take a seat", func() { g.Context.Race(g.room.Wish, g.Replace) }, "enter").If(g.hasSeat),
		g.NextRacerAction(),
		g.ReplayAction(),
		g.HelpAction(),
		g.BackAction(),
	}
}

func (g *gallery) Draw(c canvas.Canvas) {
	t, title := g.Theme(), "WATCHING "+g.Race.Code
	status := fmt.Sprintf("Room %s is full, so you are watching.", g.Race.Code)
	if g.Race.Stage == race.Gathering {
		g.DrawInterval(c, title)
	} else if caption := g.DrawRound(c, title, 0); canvas.Width(status+caption) < c.Width() {
		status += " " + caption
	}
	if g.hasSeat() {
		status = "A seat is free. Press Enter to take it."
	}
	c.Centered(c.Height()-2, status, t.Strong(t.Accent))
}
