package command

import (
	"fmt"
	"slices"
	"strconv"
	"strings"
	"time"

	"ssh-arcade/arcade/internal/backend"
	"ssh-arcade/arcade/internal/words"
	"ssh-arcade/leaderboard/ladder"
	"ssh-arcade/levels"
)

type profileCmd struct {
	Name string `arg:"" optional:"" help:"A player's name. Without one, you."`
	jsonFlag
}

type profileJSON struct {
	Name       string            `json:"name"`
	Guest      bool              `json:"guest"`
	Points     int               `json:"points"`
	Rank       int               `json:"rank,omitempty"`
	Streak     int               `json:"streak"`
	Rating     *int              `json:"rating,omitempty"`
	Medals     map[string]int    `json:"medals"`
	ParsBeaten int               `json:"pars_beaten"`
	Games      []gameProfileJSON `json:"games"`
	Ladders    []ladderPlaceJSON `json:"ladders"`
	Badges     []ladderPlaceJSON `json:"badges"`
	Rushes     []rushJSON        `json:"rushes"`
}

type gameProfileJSON struct {
	Game     string `json:"game"`
	Won      int    `json:"won"`
	AtPar    int    `json:"at_par"`
	Records  int    `json:"records"`
	BestRush int    `json:"best_rush"`
}

type ladderPlaceJSON struct {
	Ladder      string `json:"ladder"`
	Season      string `json:"season"`
	Rank        int    `json:"rank"`
	Score       int    `json:"score"`
	Provisional bool   `json:"provisional"`
}

type rushJSON struct {
	Game   string    `json:"game"`
	Score  int       `json:"score"`
	Levels int       `json:"levels"`
	At     time.Time `json:"at"`
}

func (c *profileCmd) Run(env *Env) (err error) {
	who := env.Me()
	if c.Name != "" {
		who, err = env.FindPlayer(c.Name)
	}
	var profile backend.Profile
	if err == nil {
		err = env.Share().Work(env.Ctx, func() { profile = env.Profile(who.ID) })
	}
	switch {
	case err != nil:
		return err
	case c.JSON:
		return env.printJSON(newProfileJSON(profile))
	default:
		return env.printTable(profileRows(profile))
	}
}

func newProfileJSON(p backend.Profile) profileJSON {
	out := profileJSON{
		Name: p.Who.Name, Guest: p.Who.Guest, Points: p.Total.Points, Rank: p.Total.Rank, Streak: p.Streak,
		Medals: map[string]int{}, ParsBeaten: p.ParsBeaten(),
		Ladders: []ladderPlaceJSON{}, Badges: []ladderPlaceJSON{}, Rushes: []rushJSON{},
	}
	if p.Rated {
		out.Rating = &p.Rating
	}
	for medal := levels.Bronze; medal <= levels.AuthorMedal; medal++ {
		out.Medals[medal.String()] = p.Medals()[medal]
	}
	for _, g := range p.Games {
		out.Games = append(out.Games, gameProfileJSON{g.Game.Name, g.Won, g.AtPar, g.Records, g.Rushes.Best})
		for _, rush := range slices.Backward(g.Rushes.Latest) {
			out.Rushes = append(out.Rushes, rushJSON{g.Game.Name, int(rush.Score), int(rush.Levels), rush.Start()})
		}
	}
	slices.SortStableFunc(out.Rushes, func(a, b rushJSON) int { return b.At.Compare(a.At) })
	placeJSON := func(p ladder.Place) ladderPlaceJSON {
		return ladderPlaceJSON{p.Name, p.Season.String(), p.Rank, p.Score, p.Provisional}
	}
	for _, standing := range p.Ladders {
		if standing.Rank > 0 {
			out.Ladders = append(out.Ladders, placeJSON(standing.Place))
		}
	}
	for _, badge := range p.Badges {
		out.Badges = append(out.Badges, placeJSON(badge))
	}
	return out
}

func profileRows(p backend.Profile) [][]string {
	rows := [][]string{{"Player", p.Who.Label()}, {"Overall", words.Points(p.Total)}, {"Streak", words.Count(p.Streak, "day")}}
	add := func(label string, parts ...string) {
		if len(parts) > 0 {
			rows = append(rows, []string{label, strings.Join(parts, ", ")})
		}
	}
	for _, g := range p.Games {
		add(g.Game.Title, fmt.Sprintf("%d/%d won, %d at par", g.Won, g.Total, g.AtPar), words.Count(g.Records, "record"))
	}
	var medals []string
	for medal := levels.AuthorMedal; medal >= levels.Bronze; medal-- {
		medals = append(medals, fmt.Sprintf("%d %s", p.Medals()[medal], medal))
	}
	add("Medals", medals...)
	if p.Rated {
		add("Rating", strconv.Itoa(p.Rating))
	}
	for _, standing := range p.Ladders {
		if standing.Rank > 0 {
			add("Ladder", standing.Name+": "+words.LadderStanding(standing))
		}
	}
	add("Badges", words.Badges(p)...)
	for _, g := range p.Games {
		var scores []string
		for _, rush := range g.Rushes.Latest[max(len(g.Rushes.Latest)-ladder.Window, 0):] {
			scores = append(scores, strconv.Itoa(int(rush.Score)))
		}
		if scores != nil {
			add("Rushes", fmt.Sprintf("%s: best %d; latest %s", g.Game.Name, g.Rushes.Best, strings.Join(scores, " ")))
		}
	}
	return rows
}
