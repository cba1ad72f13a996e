package report

import (
	"context"
	"strings"

	"ssh-arcade/arcade/internal/backend"
	"ssh-arcade/leaderboard"
)

// Total is a player's place in some standings.
type Total struct {
	Rank   int    `json:"rank"`
	Name   string `json:"name"`
	Guest  bool   `json:"guest"`
	Points int    `json:"points"`
	Levels int    `json:"levels"`
	// The total score is given where it decides the rank.
	*Score
}

// Standings are those of all time, of the week or of a pack.
type Standings struct {
	Pack    string           `json:"pack,omitempty"`
	By      leaderboard.Rule `json:"by"`
	Period  string           `json:"period"`
	Players int              `json:"players"`
	Entries []Total          `json:"entries"`
	You     *Total           `json:"you,omitempty"`
}

// Ranking names some standings. Pack is set for those of a pack.
type Ranking struct {
	Name leaderboard.Name
	Pack string
}

// RankingNamed returns the week's standings, or a pack's, or with neither those of all time.
func RankingNamed(ctx context.Context, c *backend.Client, pack string, week bool) (Ranking, error) {
	switch pack = strings.ToLower(strings.TrimSpace(pack)); {
	case week:
		return Ranking{Name: leaderboard.ThisWeek}, nil
	case pack == "":
		return Ranking{Name: leaderboard.Overall}, nil
	}
	name, err := c.PackStandings(ctx, pack)
	return Ranking{name, pack}, err
}

// StandingsOf describes the best few of some standings.
func StandingsOf(c *backend.Client, which Ranking, limit int) Standings {
	page := c.Standings(which.Name, 0, limit)
	list := Standings{Pack: which.Pack, By: page.Rule, Period: "all", Players: page.Players, Entries: []Total{}}
	if which.Name == leaderboard.ThisWeek {
		list.Period = "week"
	}
	for _, total := range page.Totals {
		list.Entries = append(list.Entries, TotalOf(c, page.Rule, total))
	}
	if mine, ranked := c.Total(which.Name, c.Me().ID); ranked {
		list.You = new(TotalOf(c, page.Rule, mine))
	}
	return list
}

// TotalOf describes a place in standings that go by a rule.
func TotalOf(c *backend.Client, rule leaderboard.Rule, total leaderboard.Total) Total {
	who := c.Player(total.Player)
	described := Total{Rank: total.Rank, Name: who.Name, Guest: who.Guest, Points: total.Points, Levels: total.Levels}
	if rule == leaderboard.ByLevels {
		described.Score = new(ScoreOf(total.Score))
	}
	return described
}
