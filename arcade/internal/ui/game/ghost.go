package game

import (
	"context"
	"sort"
	"time"

	"ssh-arcade/arcade/internal/backend"
	"ssh-arcade/arcade/internal/play"
	"ssh-arcade/arcade/internal/ui/screen"
	"ssh-arcade/games"
	"ssh-arcade/games/grid"
	"ssh-arcade/leaderboard"
)

// ghost is an earlier run on this level, run again beside the player's.
type ghost struct {
	run      leaderboard.RunID
	label    string
	brief    string // for the header, which has no room for a name
	log      games.Log
	playback *games.Playback
}

// ghosts returns the runs that can be raced: the record, and the player's best.
func (m *model) ghosts() []leaderboard.Entry {
	if !m.game.Ranked() || m.Sealed(m.level.ID) {
		return nil
	}
	entries := m.Boards.Top(play.MainBoard(m.level.Info), 0, 1)
	if best, won := m.Play.Best(m.Me().ID, m.level.Info); won && (len(entries) == 0 || entries[0].ID != best.ID) {
		entries = append(entries, best)
	}
	return entries
}

// nextGhost goes from none to the record, to the player's best, and back to none.
func (m *model) nextGhost() {
	choices := m.ghosts()
	for i, entry := range choices {
		if m.ghost != nil && entry.ID == m.ghost.run {
			choices = choices[i+1:]
		}
	}
	if m.ghost = nil; len(choices) == 0 {
		return
	}
	entry := choices[0]
	whose, by, took := "the record, ", "by "+m.Players.Get(entry.Player).Name+", ", backend.Seconds(entry.Score.Time)
	if entry.Player == m.Me().ID {
		whose, by = "your best, ", ""
	}
	if err := m.ghostMemory.Set(entry.Score.Moves * games.MoveBytes); err != nil {
		m.Fail(err)
		return
	}
	screen.Await(m.Context, func(ctx context.Context) (games.Log, error) { return m.Play.Moves(ctx, entry.ID) }, func(log games.Log) {
		m.ghost = &ghost{run: entry.ID, label: whose + by + took, brief: whose + took, log: log, playback: games.NewPlayback(m.level.Board, log)}
	})
}

// at returns where the ghost is at a time, and how long until it moves, if it does.
func (g *ghost) at(elapsed time.Duration) (square grid.Point, wait time.Duration, running bool) {
	made := sort.Search(len(g.log), func(i int) bool { return g.log[i].At() > elapsed })
	g.playback.Seek(made)
	square = g.playback.State().Player()
	if made == len(g.log) {
		return square, 0, false
	}
	return square, g.log[made].At() - elapsed, true
}
