package race

import (
	"fmt"
	"slices"
	"time"

	"ssh-arcade/arcade/internal/canvas"
	"ssh-arcade/arcade/internal/race"
	"ssh-arcade/arcade/internal/ui/skin"
	"ssh-arcade/arcade/internal/ui/theme"
	"ssh-arcade/arcade/internal/ui/track"
	"ssh-arcade/arcade/internal/ui/widget"
	"ssh-arcade/arcade/internal/words"
)

// idleWarning is how long before the round gives up on a racer that it says so.
const idleWarning = 20 * time.Second

func (r *room) Draw(c canvas.Canvas) {
	t, title := r.Theme(), "RACE "+r.Race.Code
	if r.gathering() {
		r.drawGathering(c, t, title)
		return
	}
	follow := r.own
	if follow < 0 { // a newcomer looks on
		follow = slices.IndexFunc(r.Race.Racers, func(racer race.Racer) bool { return !racer.Private })
	}
	if follow >= 0 {
		r.Track.Draw(c, title, follow)
	} else {
		widget.Page(c, t, title, "", "")
	}
	c.Centered(c.Height()-2, r.status(), t.Strong(t.Accent))
}

// status is the line under a race that is on.
func (r *room) status() string {
	switch {
	case r.own < 0 && r.ready():
		return "A race is on. You are in the next one."
	case r.own < 0:
		return "A race is on. Press Enter to be in the next one."
	case !r.running():
		return r.ownResult()
	}
	left := r.Race.Racers[r.own].Due.Sub(r.Now())
	seconds := int((max(left, 1) + time.Second - 1) / time.Second)
	winner := slices.IndexFunc(r.Race.Racers, func(racer race.Racer) bool { return racer.Outcome == race.Finished && !racer.Ghost })
	switch urgent := left < r.Race.Due.Sub(r.Now()); {
	case r.alert.lost && !r.Me().Prefs.NoAlerts:
		return "No way to win from here. u undoes, r restarts."
	case left <= 0:
		return "The round will end without you, unless you move."
	case urgent && winner >= 0:
		return fmt.Sprintf("%s has finished. Move within %d s to stay in.", track.Name(r.Race.Racers[winner]), seconds)
	case urgent && left <= idleWarning:
		return fmt.Sprintf("Move within %d s to stay in.", seconds)
	default:
		return r.Race.Kind().Lesson
	}
}

// ownResult says how the player's round has gone, once it has.
func (r *room) ownResult() string {
	if r.own < 0 {
		return ""
	}
	switch me := r.Race.Racers[r.own]; {
	case me.Outcome == race.Finished && r.Race.Provisional:
		return fmt.Sprintf("Provisionally #%d, in %s: a server is out of reach.", me.Place, words.Seconds(me.Score.Time))
	case me.Place == 1:
		return "YOU WIN, in " + words.Seconds(me.Score.Time) + "!"
	case me.Outcome == race.Finished:
		return fmt.Sprintf("You are #%d, in %s.", me.Place, words.Seconds(me.Score.Time))
	case me.Outcome == race.Pasted:
		return "Not placed: the keys arrived faster than a person types."
	case me.Lost():
		return skin.Of(r.Race.Game).Lost.Name + "! You are out of this round."
	case me.Outcome == race.Unfinished:
		return "The round ended before you finished."
	default:
		return ""
	}
}

func (r *room) drawGathering(c canvas.Canvas, t *theme.Theme, title string) {
	kind := "private room"
	if r.Race.Quick {
		kind = "quick match"
	}
	game := r.Race.Game.Title
	if r.Race.Variant != "" {
		game += " (" + r.Race.Variant + ")"
	}
	page := widget.Page(c, t, title, game+", "+kind, r.Me().Label())
	page = page.Middle(min(page.Width(), 90), 19)
	page.Centered(1, r.ownResult(), t.Strong(t.Accent))

	boxes := page.Sub(0, 2, page.Width(), race.MaxRacers+2)
	members := boxes.Middle(40, boxes.Height())
	if len(r.Race.Racers) > 0 {
		members = boxes.Sub(0, 0, boxes.Width()*4/9, boxes.Height())
		r.DrawResults(boxes.Sub(members.Width()+1, 0, boxes.Width(), boxes.Height()))
	}
	inside := widget.Box(members, t, fmt.Sprintf("In the room: %d of %d", len(r.Race.Members), race.MaxRacers), t.Line)
	for y, member := range r.Race.Members {
		state, color := "waiting", t.Dim
		if member.Ready {
			state, color = "√ ready", t.Good
		}
		x := inside.Right(y, state, t.On(color))
		inside.Sub(0, y, x-1, 1).Text(0, 0, r.Player(member.ID).Label(), t.On(t.Text))
	}

	y := boxes.Height() + 2
	if lesson := r.Race.Kind().Lesson; lesson != "" {
		page.Centered(y, lesson, t.On(t.Text))
		y++
	}
	page.Centered(y, r.advice(), t.Strong(t.Second))
	if r.SSHLine() != "" {
		page.Centered(y+2, "Friends can join with:", t.On(t.Dim))
		for i, line := range canvas.Wrap(r.SSHLine()+" -t race "+r.Race.Code, page.Width()) {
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
