package command

import (
	"fmt"
	"strconv"
	"strings"

	"ssh-arcade/arcade/internal/backend"
	"ssh-arcade/arcade/internal/report"
	"ssh-arcade/arcade/internal/words"
	"ssh-arcade/leaderboard/ladder"
	"ssh-arcade/levels"
)

type profileCmd struct {
	Name string `arg:"" optional:"" help:"A player's name. Without one, you."`
	jsonFlag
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
		return env.printJSON(report.ProfileOf(profile))
	default:
		return env.printTable(profileRows(profile))
	}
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
