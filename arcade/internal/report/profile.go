package report

import (
	"slices"
	"time"

	"ssh-arcade/arcade/internal/backend"
	"ssh-arcade/leaderboard/ladder"
	"ssh-arcade/levels"
)

// Profile sums up a player.
type Profile struct {
	Name       string         `json:"name"`
	Guest      bool           `json:"guest"`
	Points     int            `json:"points"`
	Rank       int            `json:"rank,omitempty"`
	Streak     int            `json:"streak"`
	Rating     *int           `json:"rating,omitempty"`
	Medals     map[string]int `json:"medals"`
	ParsBeaten int            `json:"pars_beaten"`
	Games      []GameProfile  `json:"games"`
	Ladders    []LadderPlace  `json:"ladders"`
	Badges     []LadderPlace  `json:"badges"`
	Rushes     []Rush         `json:"rushes"`
}

// GameProfile is a player's progress in one game.
type GameProfile struct {
	Game     string `json:"game"`
	Won      int    `json:"won"`
	AtPar    int    `json:"at_par"`
	Records  int    `json:"records"`
	BestRush int    `json:"best_rush"`
}

// LadderPlace is a place that a profile lists.
type LadderPlace struct {
	Ladder      string `json:"ladder"`
	Season      string `json:"season"`
	Rank        int    `json:"rank"`
	Score       int    `json:"score"`
	Provisional bool   `json:"provisional"`
}

// Rush is one of a player's rushes.
type Rush struct {
	Game   string    `json:"game"`
	Score  int       `json:"score"`
	Levels int       `json:"levels"`
	At     time.Time `json:"at"`
}

// ProfileOf describes a profile.
func ProfileOf(p backend.Profile) Profile {
	out := Profile{
		Name: p.Who.Name, Guest: p.Who.Guest, Points: p.Total.Points, Rank: p.Total.Rank, Streak: p.Streak,
		Medals: map[string]int{}, ParsBeaten: p.ParsBeaten(),
		Ladders: []LadderPlace{}, Badges: []LadderPlace{}, Rushes: []Rush{},
	}
	if p.Rated {
		out.Rating = &p.Rating
	}
	for medal := levels.Bronze; medal <= levels.AuthorMedal; medal++ {
		out.Medals[medal.String()] = p.Medals()[medal]
	}
	for _, g := range p.Games {
		out.Games = append(out.Games, GameProfile{g.Game.Name, g.Won, g.AtPar, g.Records, g.Rushes.Best})
		for _, rush := range slices.Backward(g.Rushes.Latest) {
			out.Rushes = append(out.Rushes, Rush{g.Game.Name, int(rush.Score), int(rush.Levels), rush.Start()})
		}
	}
	slices.SortStableFunc(out.Rushes, func(a, b Rush) int { return b.At.Compare(a.At) })
	describe := func(p ladder.Place) LadderPlace {
		return LadderPlace{p.Name, p.Season.String(), p.Rank, p.Score, p.Provisional}
	}
	for _, standing := range p.Ladders {
		if standing.Rank > 0 {
			out.Ladders = append(out.Ladders, describe(standing.Place))
		}
	}
	for _, badge := range p.Badges {
		out.Badges = append(out.Badges, describe(badge))
	}
	return out
}
