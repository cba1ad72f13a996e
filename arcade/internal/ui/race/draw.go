package race

import (
	"fmt"
	"slices"

	"ssh-arcade/arcade/internal/backend"
	"ssh-arcade/arcade/internal/canvas"
	"ssh-arcade/arcade/internal/live"
	"ssh-arcade/arcade/internal/ui/theme"
	"ssh-arcade/arcade/internal/ui/widget"
)

func (r *room) Draw(c canvas.Canvas) {
	t, title := r.Theme(), "RACE "+r.Race.Code
	if r.gathering() {
		r.drawGathering(c, t, title)
		return
	}
	shown := r.Track
	status := "A race is on. Press Enter to be in the next one."
	if r.Follow >= 0 {
		status = r.ownResult()
	} else { // a newcomer looks on
		r.Spectating = true
		r.Follow = slices.IndexFunc(r.Race.Racers, r.Shows)
	}
	if r.Follow >= 0 {
		r.Track.Draw(c, title)
	} else {
		widget.Page(c, t, title, "", "")
	}
	r.Follow, r.Spectating = shown.Follow, false
	c.Centered(c.Height()-r.KeyRows(c)-1, status, t.Strong(t.Accent))
}

// ownResult says how the player's round has gone, once it has.
func (r *room) ownResult() string {
	if r.Follow < 0 {
		return ""
	}
	switch me := r.Race.Racers[r.Follow]; {
	case me.Place == 1:
		return "YOU WIN, in " + backend.Seconds(me.Score.Time) + "!"
	case me.Outcome == live.Finished:
		return fmt.Sprintf("You are #%d, in %s.", me.Place, backend.Seconds(me.Score.Time))
	case me.Outcome == live.Pasted:
		return "Not placed: the keys arrived faster than a person types."
	case me.Outcome == live.Unfinished:
		return "TIME UP"
	default:
		return ""
	}
}

func (r *room) drawGathering(c canvas.Canvas, t *theme.Theme, title string) {
	kind := "private room"
	if r.Race.Quick {
		kind = "quick match"
	}
	page := widget.Page(c, t, title, backend.GameName(r.Race.Game)+", "+kind, r.Me().Label())
	page = page.Middle(min(page.Width(), 90), 19)
	page.Centered(1, r.ownResult(), t.Strong(t.Accent))

	boxes := page.Sub(0, 2, page.Width(), live.MaxRacers+2)
	members := boxes.Middle(40, boxes.Height())
	if len(r.Race.Racers) > 0 {
		members = boxes.Sub(0, 0, boxes.Width()*4/9, boxes.Height())
		r.DrawResults(boxes.Sub(members.Width()+1, 0, boxes.Width(), boxes.Height()))
	}
	inside := widget.Box(members, t, fmt.Sprintf("In the room: %d of %d", len(r.Race.Members), live.MaxRacers), t.Line)
	for y, member := range r.Race.Members {
		state, color := "waiting", t.Dim
		if member.Ready {
			state, color = "√ ready", t.Good
		}
		x := inside.Right(y, state, t.On(color))
		inside.Sub(0, y, x-1, 1).Text(0, 0, r.Players.Get(member.ID).Label(), t.On(t.Text))
	}

	y := boxes.Height() + 2
	page.Centered(y, r.advice(), t.Strong(t.Second))
	if r.SSHLine != "" {
		page.Centered(y+2, "Friends can join with:", t.On(t.Dim))
		for i, line := range canvas.Wrap(r.SSHLine+" -t race "+r.Race.Code, page.Width()) {
			page.Centered(y+3+i, line, t.Strong(t.Text))
		}
	}
}

func (r *room) advice() string {
	switch {
	case r.Race.Waiting:
		return "Making a fresh level…"
	case !r.Race.Due.IsZero():
		_, clock := widget.Countdown(r.Race.Due.Sub(r.Now()))
		return "Those who are ready start in " + clock + "."
	case len(r.Race.Members) == 1:
		return "Nobody else is here yet. Wait, or press g to race a ghost."
	case r.ready():
		return "Waiting for the others."
	case r.Race.Round > 0:
		return "Press Enter for a rematch."
	default:
		return "Press Enter when you are ready."
	}
}
