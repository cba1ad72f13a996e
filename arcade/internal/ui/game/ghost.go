package game

import (
	"context"
	"fmt"
	"sort"
	"time"

	"ssh-arcade/arcade/internal/ui/screen"
	"ssh-arcade/arcade/internal/words"
	"ssh-arcade/games"
	"ssh-arcade/games/grid"
	"ssh-arcade/leaderboard"
)

// gapInterval is how often the gap to a ghost is brought up to date while neither moves.
const gapInterval = 100 * time.Millisecond

// ghost is an earlier run on this level, run again beside the player's.
type ghost struct {
	run    leaderboard.RunID
	label  string
	brief  string // for the header, which has no room for a name
	log    games.Log
	made   int
	square grid.Point // after that many moves
	split  games.Split
}

// nextGhost goes from none to the record, to the player's best, and back to none.
func (m *model) nextGhost() {
	choices := m.Ghosts(m.game)
	for i, entry := range choices {
		if m.ghost != nil && entry.ID == m.ghost.run {
			choices = choices[i+1:]
		}
	}
	m.ghost = nil
	if len(choices) == 0 {
		return
	}
	entry := choices[0]
	whose, by, took := "the record, ", "by "+m.Player(entry.Player).Name+", ", words.Seconds(entry.Score.Time)
	if entry.Player == m.Me().ID {
		whose, by = "your best, ", ""
	}
	if err := m.ghostMemory.Set(entry.Score.Moves * games.MoveBytes); err != nil {
		m.Fail(err)
		return
	}
	load := func(ctx context.Context) (games.Log, error) { return m.Ghost(ctx, m.game, entry) }
	screen.Await(m.Context, load, func(log games.Log) {
		start := m.game.Level().Board.Start().Player()
		m.ghost = &ghost{run: entry.ID, label: whose + by + took, brief: whose + took, log: log, square: start}
		m.ghost.split = games.NewSplit(start, log)
	})
}

// moveGhost has the screen drawn at each step of the ghost, while the clock runs.
func (m *model) moveGhost() {
	if m.ghost == nil || !m.clockRunning() {
		return
	}
	delay := gapInterval
	if _, wait, running := m.ghost.at(m.game.Elapsed()); running {
		delay = min(delay, wait)
	}
	m.ghostSteps.After(m.Context, delay, m.moveGhost)
}

// ghostGap says how the player stands against the ghost, and whether that is behind it.
func (m *model) ghostGap() (text string, behind bool) {
	position := m.game.Position()
	gap := m.ghost.split.Behind(position.State.Player(), position.Score, m.game.Elapsed()).Round(gapInterval)
	switch {
	case gap > 0:
		return fmt.Sprintf("%.1f s behind", gap.Seconds()), true
	case gap < 0:
		return fmt.Sprintf("%.1f s ahead", -gap.Seconds()), false
	default:
		return "level", false
	}
}

// at returns where the ghost is at a time, and how long until it moves, if it does.
func (g *ghost) at(elapsed time.Duration) (square grid.Point, wait time.Duration, running bool) {
	made := sort.Search(len(g.log), func(i int) bool { return g.log[i].At() > elapsed })
	for ; g.made > made; g.made-- {
		g.square = g.square.Step(g.log[g.made-1].Dir.Opposite())
	}
	for ; g.made < made; g.made++ {
		g.square = g.square.Step(g.log[g.made].Dir)
	}
	if made == len(g.log) {
		return g.square, 0, false
	}
	return g.square, g.log[made].At() - elapsed, true
}
