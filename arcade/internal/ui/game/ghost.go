package game

import (
	"context"
	"sort"
	"time"

	"ssh-arcade/arcade/internal/ui/screen"
	"ssh-arcade/arcade/internal/words"
	"ssh-arcade/games"
	"ssh-arcade/games/grid"
	"ssh-arcade/leaderboard"
)

// ghost is an earlier run on this level, run again beside the player's.
type ghost struct {
	run    leaderboard.RunID
	label  string
	brief  string // for the header, which has no room for a name
	log    games.Log
	made   int
	square grid.Point // after that many moves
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
	screen.Await(m.Context, func(ctx context.Context) (games.Log, error) { return m.Ghost(ctx, m.game, entry) }, func(log games.Log) {
		m.ghost = &ghost{run: entry.ID, label: whose + by + took, brief: whose + took, log: log, square: m.game.Level().Board.Start().Player()}
	})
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
