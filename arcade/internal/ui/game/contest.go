package game

import (
	"context"
	"fmt"
	"time"

	"ssh-arcade/arcade/internal/play"
	"ssh-arcade/arcade/internal/ui/screen"
	"ssh-arcade/arcade/internal/words"
	"ssh-arcade/levels"
)

// entry is a game's part in a contest.
type entry struct {
	// made is set if the level was opened while its contest was running.
	made          bool
	clock, follow screen.Task
}

func (m *model) joinContest() {
	if m.InRunningContest(m.level) {
		m.entry.made = true
		m.entry.follow.FollowContests(m.Context, m.tickContest)
		m.tickContest()
	}
}

// tickContest redraws the contest's clock when its digits change.
func (m *model) tickContest() {
	if c, _ := m.ContestOf(m.level); c.Counts(m.Now()) {
		m.entry.clock.After(m.Context, c.Ends.Sub(m.Now())%time.Second+time.Millisecond, m.tickContest)
	}
}

// contestCaption puts the time first, since a narrow header loses its end.
func (m *model) contestCaption() string {
	c, found := m.ContestOf(m.level)
	if !found {
		return "Contest cancelled"
	}
	status := words.ContestStatus(c, m.Now())
	if !c.Counts(m.Now()) {
		status = "over"
	}
	return fmt.Sprintf("Contest %s · level %d of %d", status, m.level.ID.Number, len(c.Levels))
}

// leadsOn reports whether the player is done with this level, in a contest that goes on.
func (m *model) leadsOn() bool {
	if !m.entry.made || !m.over() {
		return false
	}
	c, _ := m.ContestOf(m.level)
	return c.Counts(m.Now()) && (m.shown == play.Won || m.game.OneAttempt())
}

// nextInContest goes to a level that is still to be won, or else back to the standings.
func (m *model) nextInContest() {
	c, _ := m.ContestOf(m.level)
	attempts := func(ctx context.Context) (map[levels.Key]bool, error) { return m.ContestAttempts(ctx, c), nil }
	screen.Await(m.Context, attempts, func(closed map[levels.Key]bool) {
		closed[m.level.Key] = true // its run may not be stored yet
		if next, found := m.NextInContest(c, m.level.ID.Number, closed); found {
			m.PlayLevel(next.ID, m.Replace)
		} else {
			m.Back()
		}
	})
}

// contestVerdict says what a stored win has done in the contest.
func (m *model) contestVerdict(receipt *play.Receipt) (text string, good bool) {
	c, found := m.ContestOf(m.level)
	switch {
	case !found:
		return "The contest has been cancelled.", false
	case !receipt.At.Before(c.Ends):
		return "Too late for the contest.", false
	case receipt.Board.Assisted:
		return "Pasted or too-fast moves do not count in the contest.", false
	}
	total, ranked := m.Total(c.Standings(), m.Me().ID)
	if !ranked {
		return verdictOf(receipt)
	}
	players, sum := m.Standings(c.Standings(), 0, 0).Players, words.ContestTotal(c.Rule, total.Sum)
	return fmt.Sprintf("Contest: #%d of %d, %s", total.Rank, players, sum), true
}
