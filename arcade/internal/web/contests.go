package web

import (
	"cmp"

	"ssh-arcade/arcade/internal/contest"
	"ssh-arcade/arcade/internal/report"
	"ssh-arcade/arcade/internal/words"
	"ssh-arcade/leaderboard"
)

// standingsLimit is that of the command.
const standingsLimit = 500

type contestView struct {
	contest.Contest
	Players int
	// Unit heads the column that the ranks go by.
	Unit string
	Rows []contestRow
}

// Leader names who is first.
func (c contestView) Leader() string {
	switch {
	case len(c.Rows) == 0:
		return ""
	case len(c.Rows) > 1 && c.Rows[1].Rank == 1:
		return "a tie"
	default:
		return c.Rows[0].Who.Name
	}
}

type contestRow struct {
	placeRow
	// Cells has one for each level, which is empty if that is not won.
	Cells []string
}

func contests(v *visit) (page, error) {
	return page{
		template: "contests", title: "Contests",
		view: func() any {
			var list []contestView
			for _, c := range v.Contests() {
				list = append(list, v.contestView(c, 2)) // the second shows a tie
			}
			return list
		},
		json: func(int) any {
			list := []report.Contest{}
			for _, c := range v.Contests() {
				list = append(list, report.ContestOf(v.Client, c))
			}
			return list
		},
	}, nil
}

func contestPage(v *visit) (page, error) {
	c, err := v.Contest(v.r.PathValue("name"))
	return page{
		template: "contest", title: cmp.Or(c.Title, c.Name), live: "/live/contests/" + c.Name, limit: standingsLimit,
		view: func() any { return v.contestView(c, pageRows) },
		json: func(limit int) any { return v.standingsJSON(c, limit) },
	}, err
}

func (v *visit) standingsJSON(c contest.Contest, limit int) report.ContestStandings {
	return report.ContestStandingsOf(v.Client, c, v.Standings(c.Standings(), 0, limit).Totals)
}

func (v *visit) contestView(c contest.Contest, limit int) contestView {
	list := v.Standings(c.Standings(), 0, limit)
	view := contestView{Contest: c, Players: list.Players, Unit: "Points"}
	for _, total := range list.Totals {
		row := contestRow{placeRow: placeRow{Rank: total.Rank, Who: v.Player(total.Player), Score: total.Points}}
		if c.Rule == leaderboard.ByLevels {
			view.Unit, row.Score = "Levels", total.Levels
		}
		for _, level := range c.Levels {
			row.Cells = append(row.Cells, words.ContestCell(c.Rule, level, v.ContestResult(c, total.Player, level)))
		}
		view.Rows = append(view.Rows, row)
	}
	return view
}
