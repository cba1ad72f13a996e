// Package report is the JSON that the commands over SSH and the web's /api both give.
package report

import (
	"ssh-arcade/arcade/internal/backend"
	"ssh-arcade/games"
	"ssh-arcade/leaderboard"
	"ssh-arcade/levels"
)

// Score is what a run took.
type Score struct {
	Moves  int   `json:"moves"`
	Pushes int   `json:"pushes"`
	MS     int64 `json:"ms"`
}

// ScoreOf describes a score.
func ScoreOf(score games.Score) Score {
	return Score{score.Moves, score.Pushes, score.Time.Milliseconds()}
}

// Entry is a player's best run on a board.
type Entry struct {
	Rank  int    `json:"rank"`
	Name  string `json:"name"`
	Guest bool   `json:"guest"`
	Score
	BeatsPar bool `json:"beats_par,omitempty"`
	// Run is the ID in the address of its replay.
	Run string `json:"run"`
}

// Top is one of a level's boards.
type Top struct {
	Level    string       `json:"level"`
	By       games.Metric `json:"by"`
	Assisted bool         `json:"assisted"`
	Players  int          `json:"players"`
	Entries  []Entry      `json:"entries"`
	You      *Entry       `json:"you,omitempty"`
}

// TopOf describes the best few of a board.
func TopOf(c *backend.Client, level levels.Info, board leaderboard.Board, limit int) Top {
	top := Top{
		Level: level.ID.String(), By: board.By, Assisted: board.Assisted, Players: c.BoardSize(board),
		Entries: []Entry{},
	}
	for _, entry := range c.Top(board, 0, limit) {
		top.Entries = append(top.Entries, EntryOf(c, level, entry))
	}
	if mine, ranked := c.Standing(board); ranked {
		top.You = new(EntryOf(c, level, mine))
	}
	return top
}

// EntryOf describes an entry on one of a level's boards.
func EntryOf(c *backend.Client, level levels.Info, entry leaderboard.Entry) Entry {
	who := c.Player(entry.Player)
	link := backend.RunLink{Level: level.ID, Run: entry.ID}
	return Entry{entry.Rank, who.Name, who.Guest, ScoreOf(entry.Score), c.BeatsPar(level, entry), link.String()}
}
