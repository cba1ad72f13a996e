package report

import (
	"time"

	"ssh-arcade/arcade/internal/backend"
	"ssh-arcade/arcade/internal/contest"
	"ssh-arcade/leaderboard"
)

// Contest is a contest in a list. It has its name twice: as other lists have one, and as its standings do.
type Contest struct {
	Name    string        `json:"name"`
	Contest string        `json:"contest"`
	State   contest.State `json:"state"`
	Starts  time.Time     `json:"starts"`
	Ends    time.Time     `json:"ends"`
	Players int           `json:"players"`
	// The rest is left out until the start.
	Title  string           `json:"title,omitempty"`
	By     leaderboard.Rule `json:"by,omitempty"`
	Levels []ContestLevel   `json:"levels,omitempty"`
}

// ContestLevel heads a column of a contest's standings.
type ContestLevel struct {
	Level string `json:"level"`
	Game  string `json:"game"`
	Title string `json:"title"`
	Par   int    `json:"par,omitempty"`
}

// ContestStandings are a contest with its best players.
type ContestStandings struct {
	Contest
	Entries []ContestEntry `json:"entries"`
	You     *ContestEntry  `json:"you,omitempty"`
}

// ContestEntry is a player's place in a contest.
type ContestEntry struct {
	Total
	// Results has one for each level, which is null if that is not won.
	Results []*ContestResult `json:"results"`
}

// ContestResult is the run that counts on a level.
type ContestResult struct {
	Points int `json:"points"`
	Score
}

// ContestOf describes a contest.
func ContestOf(c *backend.Client, of contest.Contest) Contest {
	described := Contest{
		Name: of.Name, Contest: of.Name, State: of.State, Starts: of.Starts, Ends: of.Ends,
		Players: c.Standings(of.Standings(), 0, 0).Players, Title: of.Title, By: of.Rule,
	}
	for _, l := range of.Levels {
		described.Levels = append(described.Levels, ContestLevel{l.ID.String(), l.Game.Name, l.Title, l.Par})
	}
	return described
}

// ContestStandingsOf describes some places of a contest's standings.
func ContestStandingsOf(c *backend.Client, of contest.Contest, totals []leaderboard.Total) ContestStandings {
	entryOf := func(total leaderboard.Total) ContestEntry {
		entry := ContestEntry{TotalOf(c, of.Rule, total), make([]*ContestResult, len(of.Levels))}
		for i, level := range of.Levels {
			if result := c.ContestResult(of, total.Player, level); result.Won {
				entry.Results[i] = &ContestResult{result.Points, ScoreOf(result.Score)}
			}
		}
		return entry
	}
	list := ContestStandings{Contest: ContestOf(c, of), Entries: []ContestEntry{}}
	for _, total := range totals {
		list.Entries = append(list.Entries, entryOf(total))
	}
	if mine, ranked := c.Total(of.Standings(), c.Me().ID); ranked {
		list.You = new(entryOf(mine))
	}
	return list
}
