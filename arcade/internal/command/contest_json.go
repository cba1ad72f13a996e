package command

import (
	"time"

	"ssh-arcade/arcade/internal/backend"
	"ssh-arcade/arcade/internal/contest"
	"ssh-arcade/leaderboard"
)

type contestJSON struct {
	Contest string        `json:"contest"`
	Name    string        `json:"name"`
	State   contest.State `json:"state"`
	Starts  time.Time     `json:"starts"`
	Ends    time.Time     `json:"ends"`
	Players int           `json:"players"`
	// The rest is left out until the start.
	Title  string             `json:"title,omitempty"`
	By     leaderboard.Rule   `json:"by,omitempty"`
	Levels []contestLevelJSON `json:"levels,omitempty"`
}

type contestLevelJSON struct {
	Level string `json:"level"`
	Game  string `json:"game"`
	Title string `json:"title"`
	Par   int    `json:"par,omitempty"`
}

type contestStandingsJSON struct {
	contestJSON
	Entries []contestEntryJSON `json:"entries"`
	You     *contestEntryJSON  `json:"you,omitempty"`
}

type contestEntryJSON struct {
	totalJSON
	// Results has one for each level, which is null if that is not won.
	Results []*contestResultJSON `json:"results"`
}

type contestResultJSON struct {
	Points int `json:"points"`
	scoreJSON
}

func contestJSONOf(client *backend.Client, c contest.Contest) contestJSON {
	described := contestJSON{
		Contest: c.Name, Name: c.Name, State: c.State, Starts: c.Starts, Ends: c.Ends, Title: c.Title, By: c.Rule,
		Players: client.Standings(c.Standings(), 0, 0).Players,
	}
	for _, level := range c.Levels {
		described.Levels = append(described.Levels,
			contestLevelJSON{level.ID.String(), level.Game.Name, level.Title, level.Par})
	}
	return described
}

func contestStandingsJSONOf(client *backend.Client, c contest.Contest, totals []leaderboard.Total) contestStandingsJSON {
	entryOf := func(total leaderboard.Total) contestEntryJSON {
		entry := contestEntryJSON{totalJSON: (&Env{Client: client}).totalJSON(c.Rule, total)}
		entry.Results = make([]*contestResultJSON, len(c.Levels))
		for i, level := range c.Levels {
			if result := client.ContestResult(c, total.Player, level); result.Won {
				entry.Results[i] = &contestResultJSON{result.Points, scoreJSONOf(result.Score)}
			}
		}
		return entry
	}
	report := contestStandingsJSON{contestJSON: contestJSONOf(client, c), Entries: []contestEntryJSON{}}
	for _, total := range totals {
		report.Entries = append(report.Entries, entryOf(total))
	}
	if mine, ranked := client.Total(c.Standings(), client.Me().ID); ranked {
		report.You = new(entryOf(mine))
	}
	return report
}
