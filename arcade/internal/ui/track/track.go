// Package track draws a race, for a racer and a spectator alike.
package track

import (
	"cmp"
	"fmt"
	"strconv"
	"time"

	"ssh-arcade/arcade/internal/canvas"
	"ssh-arcade/arcade/internal/player"
	"ssh-arcade/arcade/internal/race"
	"ssh-arcade/arcade/internal/ui/board"
	"ssh-arcade/arcade/internal/ui/screen"
	"ssh-arcade/arcade/internal/ui/skin"
	"ssh-arcade/arcade/internal/ui/theme"
	"ssh-arcade/arcade/internal/ui/widget"
)

const panelWidth = 25

// Track is a race as one viewer sees it.
type Track struct {
	*screen.Context
	Race race.Race
	view board.View
	// onBoard is room for the rivals of a frame.
	onBoard [race.MaxRacers]board.Rival
	// turned is how many times a spectator has asked for the next racer.
	turned  int
	ratings screen.Task
	party   party
}

// Show takes the room's latest snapshot.
func (k *Track) Show(room race.Race) {
	_, wasDecided := k.Race.Match.Winner()
	k.Race = room
	if _, decided := room.Match.Winner(); decided && !wasDecided {
		k.celebrate()
	}
	k.awaitRatings()
}

// badge returns what marks a racer. It is a letter, since a number would read as a place.
func badge(t *theme.Theme, index int) (rune, canvas.Color) {
	return rune('A' + index), t.Rivals[index%len(t.Rivals)]
}

// Name returns what a racer is called.
func Name(r race.Racer) string {
	if r.Ghost {
		return "ghost (computer)"
	}
	return player.Player{Name: cmp.Or(r.Name, "?"), Guest: r.Guest}.Label()
}

// Draw draws a countdown or a running race, under a title, with the board of the racer at an index.
// A negative one shows nobody's moves.
func (k *Track) Draw(c canvas.Canvas, title string, follow int) {
	t, room, left := k.Theme(), k.Race, k.Race.Due.Sub(k.Now())
	page := c.Sub(0, 1, c.Width(), c.Height()-3)
	area := page.Sub(0, 0, page.Width()-panelWidth, page.Height())
	panel := page.Sub(area.Width(), 0, panelWidth, page.Height())
	if room.Stage == race.Countdown {
		k.drawRacers(panel, t, follow)
		widget.Header(c, t, title, "", "Get ready", t.Accent)
		seconds := strconv.Itoa(int((max(left, 1) + time.Second - 1) / time.Second))
		widget.Digits.Banner(area, t, area.Height()/2-3, seconds, t.Accent)
		area.Centered(area.Height()/2+1, room.Game.Title+" race starts in "+seconds, t.Strong(t.Text))
		area.Centered(area.Height()/2+3, k.MatchLine(), t.On(t.Second))
		return
	}
	_, clock := widget.Countdown(left)
	if follow < 0 {
		widget.Header(c, t, title, "", "Time "+clock, widget.Urgency(t, left, room.Due.Sub(room.Start)))
		k.drawSealed(page, area, panel)
		return
	}
	followed := room.Racers[follow]
	counts := skin.Of(room.Game).Counts(followed.State, followed.Score.Moves) + "  Time " + clock
	widget.Header(c, t, title, "", counts, widget.Urgency(t, left, room.Due.Sub(room.Start)))
	scene := board.Of(room.Level.Info, followed.Position)
	scene.Rivals = k.rivals(t, follow)
	if spare := board.Spare(page, t, scene); spare.Height() >= len(room.Racers) { // they fit under the minimap
		area, panel = page, spare
	}
	k.view.Draw(area, t, scene)
	k.drawRacers(panel, t, follow)
}

// rivals returns the racers who are to be seen on the board of one.
func (k *Track) rivals(t *theme.Theme, follow int) []board.Rival {
	rivals := k.onBoard[:0]
	for i, r := range k.Race.Racers {
		if k.Race.Game.SharedBoard && i != follow && r.Outcome == race.Running && !r.Private {
			facing := r.Last.Dir
			if r.Score.Moves == 0 {
				facing = board.Of(k.Race.Level.Info, r.Position).Facing
			}
			letter, color := badge(t, i)
			rivals = append(rivals, board.Rival{At: r.State.Player(), Facing: facing, Label: letter, Color: color})
		}
	}
	return rivals
}

func (k *Track) drawRacers(c canvas.Canvas, t *theme.Theme, follow int) {
	if c.Height() >= len(k.Race.Racers)+2 {
		c = widget.Box(c, t, "Racers", t.Line)
	}
	rows := min(c.Height()/len(k.Race.Racers), 2)
	for place, i := range k.Race.Standings() {
		r, y, color := k.Race.Racers[i], place*rows, t.Text
		if i == follow {
			color = t.Good
		}
		status := c.Sub(2, y+1, c.Width(), 1)
		name := c.Row(y)
		if rows < 2 {
			name, status = c.Sub(0, y, 10, 1), c.Sub(11, y, c.Width(), 1)
		}
		letter, ink := badge(t, i)
		if rows == 2 && k.Race.Match.Wins(r.ID) > 0 {
			name = name.Sub(0, 0, k.DrawWins(name, r.ID), 1)
		}
		name.Text(name.Text(0, 0, string(letter)+" ", t.Strong(ink)), 0, Name(r), t.On(color))
		switch {
		case k.Race.Stage == race.Countdown:
		case r.Outcome != race.Running || r.Away:
			status.Text(0, 0, Verdict(k.Race.Game, r), t.On(t.Accent))
		case r.Total > 0:
			x := status.Right(0, fmt.Sprintf(" %d/%d", r.Done, r.Total), t.On(t.Dim))
			widget.Meter(status.Sub(0, 0, x, 1), t, r.Done, r.Total, t.Good)
		default:
			unit := " moves" // words.Count would allocate, for each racer in each frame
			if r.Score.Moves == 1 {
				unit = " move"
			}
			status.Text(status.Text(0, 0, strconv.Itoa(r.Score.Moves), t.On(t.Dim)), 0, unit, t.On(t.Dim))
		}
	}
}
