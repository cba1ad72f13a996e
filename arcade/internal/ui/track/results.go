package track

import (
	"fmt"
	"slices"
	"strings"

	"ssh-arcade/arcade/internal/backend"
	"ssh-arcade/arcade/internal/canvas"
	"ssh-arcade/arcade/internal/race"
	"ssh-arcade/arcade/internal/ui/screen"
	"ssh-arcade/arcade/internal/ui/skin"
	"ssh-arcade/arcade/internal/ui/widget"
	"ssh-arcade/arcade/internal/words"
	"ssh-arcade/levels"
)

const ratingWidth = 11

// Verdict says how a racer's round has gone.
func Verdict(game *levels.Game, r race.Racer) string {
	switch r.Outcome {
	case race.Finished:
		return fmt.Sprintf("#%d %s", r.Place, words.Seconds(r.Score.Time))
	case race.Pasted:
		return "too fast to be typed"
	case race.Unfinished:
		if r.Lost() {
			return strings.ToLower(skin.Of(game).Lost.Name)
		}
		return "did not finish"
	case race.Left:
		return "left"
	case race.Withdrawn:
		return "did not start"
	default:
		return "line dropped"
	}
}

// HasResults reports whether the room is between rounds, with the last one to show.
func (k *Track) HasResults() bool { return k.Race.Stage == race.Gathering && len(k.Race.Racers) > 0 }

// DrawResults lists the last round in a box, with what it did to the ratings.
func (k *Track) DrawResults(c canvas.Canvas) {
	t, title := k.Theme(), "Results"
	if k.Race.Provisional {
		title = "Provisional results"
	}
	inside := widget.Box(c, t, fmt.Sprintf("%s of round %d", title, k.Race.Round), t.Good)
	for y, i := range k.Race.Standings() {
		r, color := k.Race.Racers[i], t.Text
		if r.Place == 1 {
			color = t.Accent
		}
		k.drawRating(inside.Row(y), r)
		row := inside.Sub(0, y, inside.Width()-ratingWidth, 1)
		x := row.Right(0, Verdict(k.Race.Game, r), t.On(color))
		row.Sub(0, 0, x-1, 1).Text(0, 0, Name(r), t.On(color))
	}
}

func (k *Track) drawRating(row canvas.Canvas, r race.Racer) {
	t := k.Theme()
	change, state := k.RatingAfter(k.Race, r)
	switch state {
	case backend.Rated:
		color := t.Good
		if change.After < change.Before {
			color = t.Bad
		}
		x := row.Right(0, fmt.Sprintf(" %+4d", change.After-change.Before), t.Strong(color))
		row.Sub(0, 0, x, 1).Right(0, fmt.Sprint(change.After), t.On(t.Text))
	case backend.RatingPending:
		row.Right(0, "…", t.On(t.Dim))
	default:
		row.Right(0, "unrated", t.On(t.Dim))
	}
}

// RatingLine tells a racer what the last round did to its rating, or why nothing.
func (k *Track) RatingLine(r race.Racer) string {
	switch change, state := k.RatingAfter(k.Race, r); state {
	case backend.Rated:
		return fmt.Sprintf("Your rating: %d → %d (%+d)", change.Before, change.After, change.After-change.Before)
	case backend.UnratedGuest:
		return "Unrated: you are a guest. Connect with an SSH key to get a rating."
	case backend.UnratedWithdrawn:
		return "Unrated: you left before the start."
	case backend.UnratedCutShort:
		return "Unrated: a server went away during the round."
	case backend.UnratedAlone:
		return "Unrated: that takes a rival with an SSH key."
	case backend.UnratedUnplayed:
		return "Unrated: nobody made a move."
	default:
		return ""
	}
}

// awaitRatings redraws the results as their ratings are stored.
func (k *Track) awaitRatings() {
	pending := func(r race.Racer) bool {
		_, state := k.RatingAfter(k.Race, r)
		return state == backend.RatingPending
	}
	if k.HasResults() && slices.ContainsFunc(k.Race.Racers, pending) {
		k.ratings.FollowMoves(k.Context, k.LaddersChanged, k.awaitRatings)
	} else {
		k.ratings.Stop()
	}
}

// ReplayAction offers the winning run of the last round.
func (k *Track) ReplayAction() screen.Action {
	winner := func() int { return slices.IndexFunc(k.Race.Racers, func(r race.Racer) bool { return len(r.Log) > 0 }) }
	return screen.On("replay", func() {
		r := k.Race.Racers[winner()]
		k.ShowReplay(backend.Replay{Level: *k.Race.Level, Log: r.Log, Who: Name(r)})
	}, "p").If(func() bool { return k.HasResults() && winner() >= 0 }).Means("replay the winning run")
}
