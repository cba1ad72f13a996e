package web

import (
	"cmp"
	"slices"
	"strconv"

	"ssh-arcade/arcade/internal/backend"
	"ssh-arcade/arcade/internal/player"
	"ssh-arcade/arcade/internal/report"
	"ssh-arcade/arcade/internal/words"
	"ssh-arcade/leaderboard"
	"ssh-arcade/leaderboard/ladder"
	"ssh-arcade/levels"
)

// placeRow is a place on a ladder or in some standings.
type placeRow struct {
	Rank  int
	Who   player.Player
	Score int
	Note  string
}

type ladderView struct {
	Name, Season, State, Rule string
	// Command follows ssh -t, to get on the ladder.
	Command       string
	Players       int
	Places        []placeRow
	Tabs, Seasons []tab
}

func ladderPage(v *visit) (p page, err error) {
	key := ladder.Key{Name: cmp.Or(v.r.PathValue("name"), v.LadderNames()[0]), Season: v.Season()}
	if season := v.query("season"); season != "" {
		key.Season, err = ladder.ParseSeason(season)
	}
	if err != nil {
		return p, badRequest(err)
	}
	return page{
		template: "ladder", title: capital(key.Name) + " ladder",
		json: func(limit int) any { return report.LadderOf(v.Client, key, limit) },
		view: func() any {
			view, path := v.ladderView(key, pageRows), "/ladders/"+key.Name
			view.Tabs = v.rankingTabs(path)
			for _, season := range slices.Backward(v.Seasons()) {
				link := path + "?season=" + season.String()
				view.Seasons = append(view.Seasons, tab{words.Season(season), link, season == key.Season})
			}
			return view
		},
	}, v.CheckLadder(key)
}

func (v *visit) ladderView(key ladder.Key, limit int) ladderView {
	places, players := v.Ladder(key, 0, limit)
	view := ladderView{
		Name: key.Name, Season: words.Season(key.Season), Rule: words.LadderRule(key.Name), Players: players,
		State: words.SeasonState(key.Season, v.SeasonClosed(key.Season), v.Now()), Command: "rush " + key.Name,
	}
	if key.Name == ladder.Race {
		view.Command = "race"
	}
	for _, p := range places {
		row := placeRow{p.Rank, v.Player(p.Player), p.Score, words.Played(p)}
		if p.Provisional {
			row.Note += ", provisional"
		}
		view.Places = append(view.Places, row)
	}
	return view
}

func (v *visit) rankingTabs(current string) (tabs []tab) {
	add := func(label, path string) { tabs = append(tabs, tab{label, path, path == current}) }
	for _, name := range v.LadderNames() {
		add(capital(name), "/ladders/"+name)
	}
	add("All time", "/top")
	add("This week", "/top?week")
	return tabs
}

type standingsView struct {
	Rule    string
	Players int
	Places  []placeRow
	Tabs    []tab
}

func top(v *visit) (page, error) {
	week, err := v.flag("week")
	if err != nil {
		return page{}, err
	}
	which, err := report.RankingNamed(v.ctx, v.Client, v.query("pack"), week)
	title, path := "All-time points", "/top"
	if week {
		title, path = "This week's points", "/top?week"
	} else if which.Pack != "" {
		title, path = "Standings of "+which.Pack, ""
	}
	return page{
		template: "top", title: title,
		json: func(limit int) any { return report.StandingsOf(v.Client, which, limit) },
		view: func() any {
			view := v.standingsView(which.Name, pageRows)
			view.Tabs = v.rankingTabs(path)
			return view
		},
	}, err
}

func (v *visit) standingsView(name leaderboard.Name, limit int) standingsView {
	list := v.Standings(name, 0, limit)
	view := standingsView{Rule: words.Rule(list.Rule), Players: list.Players}
	for _, total := range list.Totals {
		row := placeRow{total.Rank, v.Player(total.Player), total.Points, words.Count(total.Levels, "level")}
		if list.Rule == leaderboard.ByLevels {
			row.Score, row.Note = total.Levels, words.TotalScore(total.Score)
		}
		view.Places = append(view.Places, row)
	}
	return view
}

type profileView struct {
	backend.Profile
	Awards []string
	Won    []medalRow
	Rushes []report.Rush
}

// medalRow is a medal with its time, or with how many a player has.
type medalRow struct {
	Medal levels.Medal
	Text  string
}

func profile(v *visit) (page, error) {
	who, err := v.FindPlayer(v.r.PathValue("name"))
	return page{
		template: "player", title: who.Name,
		json: func(int) any { return report.ProfileOf(v.Profile(who.ID)) },
		view: func() any {
			p := v.Profile(who.ID)
			view := profileView{Profile: p, Awards: words.Badges(p), Rushes: report.ProfileOf(p).Rushes}
			for medal := levels.AuthorMedal; medal >= levels.Bronze; medal-- {
				view.Won = append(view.Won, medalRow{medal, strconv.Itoa(p.Medals()[medal])})
			}
			return view
		},
	}, err
}
