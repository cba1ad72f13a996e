package report

import (
	"ssh-arcade/arcade/internal/backend"
	"ssh-arcade/leaderboard/ladder"
)

// Neighbours is how many places are shown on each side of the player's.
const Neighbours = 2

// Place is a player's on a ladder.
type Place struct {
	Rank        int    `json:"rank"`
	Name        string `json:"name"`
	Guest       bool   `json:"guest"`
	Score       int    `json:"score"`
	Played      int    `json:"played"`
	Provisional bool   `json:"provisional"`
	Needed      int    `json:"needed,omitempty"`
}

// Ladder is the top of a season's ladder, and the places round the player's.
type Ladder struct {
	Ladder  string  `json:"ladder"`
	Season  string  `json:"season"`
	Final   bool    `json:"final"`
	Players int     `json:"players"`
	Entries []Place `json:"entries"`
	You     *Place  `json:"you,omitempty"`
	Around  []Place `json:"around,omitempty"`
}

// LadderOf describes the best few of a ladder.
func LadderOf(c *backend.Client, key ladder.Key, limit int) Ladder {
	top, players := c.Ladder(key, 0, limit)
	list := Ladder{
		Ladder: key.Name, Season: key.Season.String(), Final: c.SeasonClosed(key.Season),
		Players: players, Entries: placesOf(c, top...),
	}
	if mine, row, placed := c.PlaceOn(key); placed {
		list.You, list.Around = &placesOf(c, mine)[0], placesOf(c, Around(c, key, row, 0)...)
	}
	return list
}

// Around returns the places near a row, leaving out the first few of the ladder.
func Around(c *backend.Client, key ladder.Key, row, shown int) []ladder.Place {
	from := max(row-Neighbours, shown)
	places, _ := c.Ladder(key, from, row+Neighbours+1-from)
	return places
}

func placesOf(c *backend.Client, places ...ladder.Place) []Place {
	list := []Place{}
	for _, p := range places {
		who := c.Player(p.Player)
		list = append(list, Place{p.Rank, who.Name, who.Guest, p.Score, p.Played, p.Provisional, p.Needed})
	}
	return list
}
