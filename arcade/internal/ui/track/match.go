package track

import (
	"fmt"
	"strings"
	"time"

	"ssh-arcade/arcade/internal/canvas"
	"ssh-arcade/arcade/internal/player"
	"ssh-arcade/arcade/internal/race"
	"ssh-arcade/arcade/internal/ui/screen"
	"ssh-arcade/arcade/internal/ui/sprite"
	"ssh-arcade/arcade/internal/ui/widget"
	"ssh-arcade/levels"
)

const (
	partyFrames, partyGap = 16, 110 * time.Millisecond
	cupColumns            = 10
	// CupRows is the height of DrawCup.
	CupRows = 4
)

var (
	pixelCup = sprite.Pixels(
		"MMMMMMMMMM", "M.MZMMMM.M", "M.MZMMMM.M", ".MMMMMMMM.", "...MMMM...", "....MM....", "....MM....", "..MMMMMM..")
	letterCup = sprite.Inked(` .______. `, `(|  **  |)`, `  \____/  `, `   _||_   `, "M", "M", "M", "M")
)

// party is the moment of a match's winner. It only ever redraws, so no key waits for it.
type party struct {
	framesLeft int
	task       screen.Task
}

func (k *Track) celebrate() {
	k.party.framesLeft = partyFrames
	k.nextFrame()
}

func (k *Track) nextFrame() {
	k.party.framesLeft--
	if k.party.framesLeft > 0 {
		k.party.task.After(k.Context, partyGap, k.nextFrame)
	}
}

// nameOf names a player of the match, who may have sat out the last round.
func (k *Track) nameOf(id player.ID) string {
	if racer, raced := k.Race.Racer(id); raced {
		return Name(racer)
	}
	if id == 0 {
		return "the ghost"
	}
	return k.Player(id).Label()
}

// score spells the match's wins, the most first.
func (k *Track) score() string {
	var wins []string
	for _, tally := range k.Race.Match.Ranked() {
		wins = append(wins, fmt.Sprint(tally.Wins))
	}
	return strings.Join(wins, "-")
}

// MatchLine says how a match that is not decided stands.
func (k *Track) MatchLine() string {
	rule, ranked := fmt.Sprintf("First to %d wins the match.", race.WinsNeeded), k.Race.Match.Ranked()
	switch {
	case k.Race.Stage != race.Gathering && !k.Race.Match.Counts(k.Race.Racers):
		return "Practice: this round is no part of the match."
	case len(ranked) < 2 || ranked[0].Wins == 0:
		return rule
	case ranked[0].Wins == ranked[1].Wins && ranked[0].Wins >= race.WinsNeeded-1:
		return "Level at " + k.score() + ". The next to lead takes the match."
	case ranked[0].Wins == ranked[1].Wins:
		return "Level at " + k.score() + ". " + rule
	case ranked[0].Wins == race.WinsNeeded-1:
		return "Match point: " + k.nameOf(ranked[0].ID) + " leads " + k.score() + "."
	default:
		return k.nameOf(ranked[0].ID) + " leads " + k.score() + ". " + rule
	}
}

// DrawWins marks a player's wins in the match at the right of a row, and returns the width that is left.
func (k *Track) DrawWins(row canvas.Canvas, id player.ID) int {
	t, wins := k.Theme(), k.Race.Match.Wins(id)
	x := row.Right(0, strings.Repeat("·", max(race.WinsNeeded-wins, 0)), t.On(t.Dim))
	return row.Sub(0, 0, x, 1).Right(0, strings.Repeat("♦", wins), t.Strong(t.Accent)) - 1
}

// DrawCup names the winner of the match between two cups. It draws nothing, and returns false, if there is none.
func (k *Track) DrawCup(c canvas.Canvas) bool {
	winner, decided := k.Race.Match.Winner()
	if !decided {
		return false
	}
	t, cup, headline := k.Theme(), pixelCup, k.nameOf(winner)+" WINS THE MATCH"
	if t.ASCII {
		cup = letterCup
	}
	if k.Player(winner).ID == k.Me().ID {
		headline = "YOU WIN THE MATCH"
	}
	c = c.Middle(canvas.Width(headline)+2*cupColumns+6, CupRows)
	gold := widget.MedalColor(t, levels.Gold)
	t.Paint(c, 0, 0, cup, gold)
	t.Paint(c, c.Width()-cupColumns, 0, cup, gold)
	c.Centered(1, headline, t.Strong(gold))
	c.Centered(2, k.score(), t.Strong(t.Text))
	return true
}

// DrawConfetti falls behind whatever is drawn next, for a moment after a match is won.
func (k *Track) DrawConfetti(c canvas.Canvas) {
	if k.party.framesLeft <= 0 || c.Width() == 0 || c.Height() == 0 {
		return
	}
	t, fallen := k.Theme(), partyFrames-k.party.framesLeft
	for i := range 2 * k.party.framesLeft { // thinning out, on a scatter that needs no dice
		x, y := i*i*7+i*29, i*5+fallen*(1+i%2)
		c.Text(x%c.Width(), y%c.Height(), [...]string{"*", "•", "+"}[i%3], t.Strong(t.Rivals[i%len(t.Rivals)]))
	}
}
