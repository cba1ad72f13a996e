package race

import (
	"cmp"
	"fmt"

	"ssh-arcade/arcade/internal/canvas"
	"ssh-arcade/arcade/internal/race"
	"ssh-arcade/arcade/internal/ui/theme"
	"ssh-arcade/arcade/internal/ui/track"
	"ssh-arcade/arcade/internal/ui/widget"
)

func (r *room) drawGathering(c canvas.Canvas, t *theme.Theme, title string) {
	kind, game := "private room", r.Race.Game.Title
	if r.Race.Quick {
		kind = "quick match"
	}
	if r.Race.Variant != "" {
		game += " (" + r.Race.Variant + ")"
	}
	page := widget.Page(c, t, title, game+", "+kind, r.Me().Label())
	r.DrawConfetti(page)
	page = page.Middle(min(page.Width(), 90), 21)
	page.Centered(1, r.ownResult(), t.Strong(t.Accent))
	if r.own >= 0 {
		page.Centered(2, r.RatingLine(r.Race.Racers[r.own]), t.On(t.Text))
	}

	const top = 3
	boxes := page.Sub(0, top, page.Width(), race.MaxRacers+2)
	members := boxes.Middle(44, boxes.Height())
	if r.HasResults() {
		members = boxes.Sub(0, 0, boxes.Width()*2/5, boxes.Height())
		r.DrawResults(boxes.Sub(members.Width()+1, 0, boxes.Width()-members.Width()-1, boxes.Height()))
	}
	r.drawMembers(members, t)

	foot := page.Sub(0, top+boxes.Height(), page.Width(), page.Height())
	if r.DrawCup(foot.Sub(0, 1, foot.Width(), track.CupRows)) {
		foot.Centered(track.CupRows+2, r.advice(), t.Strong(t.Second))
		return
	}
	r.drawSetup(foot.Row(0), t)
	foot.Centered(1, r.Race.Kind().Lesson, t.On(t.Dim))
	foot.Centered(2, r.MatchLine(), t.On(t.Text))
	foot.Centered(3, r.advice(), t.Strong(t.Second))
	if r.SSHLine() != "" {
		foot.Centered(5, "Friends can join with:", t.On(t.Dim))
		for i, line := range canvas.Wrap(r.SSHLine()+" -t race "+r.Race.Code, foot.Width()) {
			foot.Centered(6+i, line, t.Strong(t.Text))
		}
	}
}

func (r *room) drawMembers(c canvas.Canvas, t *theme.Theme) {
	const stateWidth = 8
	inside := widget.Box(c, t, fmt.Sprintf("In the room: %d of %d", len(r.Race.Members), race.MaxRacers), t.Line)
	for y, member := range r.Race.Members {
		state, color := "waiting", t.Dim
		if member.Ready {
			state, color = "√ ready", t.Good
		}
		inside.Right(y, state, t.On(color))
		width := r.DrawWins(inside.Sub(0, y, inside.Width()-stateWidth, 1), member.ID)
		inside.Sub(0, y, width, 1).Text(0, 0, r.Player(member.ID).Label(), t.On(t.Text))
	}
}

// drawSetup lists what the room races, with the keys that change it or else who does.
func (r *room) drawSetup(row canvas.Canvas, t *theme.Theme) {
	line := ""
	add := func(key, value string) {
		if line != "" {
			line += " · "
		}
		if r.choosing() {
			line += "[" + key + "] "
		}
		line += value
	}
	add("m", r.Race.Game.Title)
	if len(r.Race.Game.Variants) > 0 {
		add("v", cmp.Or(r.Race.Variant, "plain"))
	}
	if r.Race.Game.Sized {
		add("z", r.Race.Size.String())
	}
	if !r.choosing() && !r.Race.Quick && len(r.Race.Members) > 0 {
		line += ", as " + r.Player(r.Race.Members[0].ID).Name + " chooses"
	}
	row.Centered(0, line, t.On(t.Accent))
}

func (r *room) advice() string {
	switch _, decided := r.Race.Match.Winner(); {
	case r.Race.Waiting:
		return "Making a fresh level…"
	case !r.Race.Due.IsZero():
		_, clock := widget.Countdown(r.Race.Due.Sub(r.Now()))
		return "Those who are ready start in " + clock + "."
	case len(r.Race.Members) == 1:
		return "Nobody else is here yet. Wait, or press g to race a ghost."
	case r.ready():
		return "Waiting for the others."
	case decided:
		return "Press Enter for a rematch."
	case r.Race.Round > 0:
		return "Press Enter for the next round."
	default:
		return "Press Enter when you are ready."
	}
}
