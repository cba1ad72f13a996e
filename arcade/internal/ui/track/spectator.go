package track

import (
	"fmt"
	"slices"

	"ssh-arcade/arcade/internal/canvas"
	"ssh-arcade/arcade/internal/player"
	"ssh-arcade/arcade/internal/race"
	"ssh-arcade/arcade/internal/ui/board"
	"ssh-arcade/arcade/internal/ui/screen"
	"ssh-arcade/arcade/internal/ui/widget"
	"ssh-arcade/arcade/internal/words"
)

// shown returns the indices of the racers whose moves a spectator has, with a favourite first.
func (k *Track) shown(favourite player.ID) (shown []int) {
	for i, r := range k.Race.Racers {
		switch {
		case r.Private:
		case r.ID == favourite && !r.Ghost:
			shown = slices.Insert(shown, 0, i)
		default:
			shown = append(shown, i)
		}
	}
	return shown
}

// NextRacerAction lets a spectator go from racer to racer.
func (k *Track) NextRacerAction() screen.Action {
	return screen.On("next racer", func() { k.turned++ }, "tab").
		If(func() bool { return k.Race.Stage != race.Gathering && len(k.shown(0)) > 1 })
}

// DrawRound draws a round that is on for a spectator, who follows a favourite at first, and returns its caption.
func (k *Track) DrawRound(c canvas.Canvas, title string, favourite player.ID) (caption string) {
	shown := k.shown(favourite)
	if len(shown) == 0 {
		k.Draw(c, title, -1)
		return "Moves are sealed while the round is on."
	}
	follow := shown[k.turned%len(shown)]
	k.Draw(c, "WATCHING "+Name(k.Race.Racers[follow]), follow)
	return k.Race.Kind().Lesson
}

// drawSealed shows how far each racer has come, beside the level as it began. One that is dark gives way to the clock.
func (k *Track) drawSealed(page, area, panel canvas.Canvas) {
	t := k.Theme()
	if k.Race.Level.Board != nil {
		k.view.Draw(area, t, board.AtStart(*k.Race.Level))
		k.drawRacers(panel, t, -1)
		return
	}
	const clockRows = 4
	page = page.Middle(50, min(clockRows+2*len(k.Race.Racers)+2, page.Height()))
	widget.Digits.Banner(page, t, 0, fmt.Sprint(int(max(k.Now().Sub(k.Race.Start), 0).Seconds())), t.Accent)
	page.Centered(clockRows-1, "seconds in the dark", t.On(t.Dim))
	k.drawRacers(page.Sub(0, clockRows, page.Width(), page.Height()-clockRows), t, -1)
}

// DrawInterval draws the time between rounds for a spectator.
func (k *Track) DrawInterval(c canvas.Canvas, title string) {
	t := k.Theme()
	page := widget.Page(c, t, title, "between rounds", "")
	k.DrawConfetti(page)
	if !k.HasResults() {
		page.Centered(page.Height()/2, fmt.Sprintf("%s race about to start, with %s in the room.",
			k.Race.Game.Title, words.Count(len(k.Race.Members), "player")), t.On(t.Text))
		return
	}
	rows := len(k.Race.Racers) + 2
	page = page.Middle(64, rows+1+CupRows)
	k.DrawResults(page.Sub(0, 0, page.Width(), rows))
	if !k.DrawCup(page.Sub(0, rows+1, page.Width(), CupRows)) {
		page.Centered(rows+1, k.MatchLine(), t.Strong(t.Second))
	}
}
