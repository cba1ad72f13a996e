package race

import (
	"fmt"
	"slices"
	"time"

	"ssh-arcade/arcade/internal/canvas"
	"ssh-arcade/arcade/internal/race"
	"ssh-arcade/arcade/internal/ui/skin"
	"ssh-arcade/arcade/internal/ui/track"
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
	if r.own >= 0 {
		r.Track.Draw(c, title, r.own)
	} else { // a newcomer looks on
		r.DrawRound(c, title, 0)
	}
	c.Centered(c.Height()-2, r.status(), t.Strong(t.Accent))
}

// status is the line under a race that is on.
func (r *room) status() string {
	switch out := r.own < 0 || r.Race.Racers[r.own].Outcome.GaveUp(); {
	case out && r.ready():
		return "A race is on. You are in the next one."
	case out:
		return "A race is on. Press Enter to be in the next one."
	case !r.running():
		return r.ownResult()
	}
	left := r.Race.Racers[r.own].Due.Sub(r.Now())
	seconds := int((max(left, 1) + time.Second - 1) / time.Second)
	winner := slices.IndexFunc(r.Race.Racers, func(racer race.Racer) bool { return racer.Outcome == race.Finished && !racer.Ghost })
	switch urgent := left < r.Race.Due.Sub(r.Now()); {
	case r.alert.Lost && !r.Me().Prefs.NoAlerts:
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
