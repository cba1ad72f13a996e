package web

import (
	"ssh-arcade/arcade/internal/contest"
	"ssh-arcade/arcade/internal/player"
	"ssh-arcade/arcade/internal/presence"
	"ssh-arcade/arcade/internal/ui/skin"
	"ssh-arcade/arcade/internal/words"
	"ssh-arcade/leaderboard"
	"ssh-arcade/leaderboard/ladder"
	"ssh-arcade/levels"
)

// The rows of the front page's lists.
const frontPlaces, frontPeople, frontNews = 5, 8, 6

type frontView struct {
	Online       int
	People, News []line
	Contest      *contest.Contest
	Dailies      []dailyView
	Ladders      []ladderView
	Overall      standingsView
}

// line says something of a player, and may lead to a page.
type line struct {
	Who        player.Player
	Text, Path string
}

type dailyView struct {
	ID      levels.ID
	Skin    *skin.Skin
	Players int
	Entries []entryRow
}

func front(v *visit) (page, error) {
	return page{
		template: "front", live: "/live/",
		view: func() any { return v.frontView(frontPlaces) }, json: func(int) any { return v.frontJSON() },
	}, nil
}

func (v *visit) frontView(places int) frontView {
	lobby := v.Lobby()
	view := frontView{Online: lobby.Online, Overall: v.standingsView(leaderboard.Overall, places)}
	for _, person := range lobby.People[:min(len(lobby.People), frontPeople)] {
		view.People = append(view.People, v.doing(person))
	}
	for _, event := range lobby.Feed {
		if news, stands := v.news(event); stands && len(view.News) < frontNews {
			view.News = append(view.News, news)
		}
	}
	if next, exists := v.NextContest(); exists {
		view.Contest = &next
	}
	for _, game := range v.Games() {
		today := dailyView{ID: v.Today().ID(game), Skin: skin.Of(game)}
		if info, err := v.Info(v.ctx, today.ID); err == nil {
			board := leaderboard.MainBoard(info)
			today.Players, today.Entries = v.BoardSize(board), v.entryRows(info, board, 3)
		}
		view.Dailies = append(view.Dailies, today)
	}
	for _, name := range v.LadderNames() {
		view.Ladders = append(view.Ladders, v.ladderView(ladder.Key{Name: name, Season: v.Season()}, places))
	}
	return view
}

// doing does not name a level that has gone while its player finishes it.
func (v *visit) doing(person presence.Person) line {
	l := line{Who: v.Player(person.ID), Text: words.Doing(person.Doing)}
	switch {
	case person.Level == levels.ID{}:
	case v.HasLevel(v.ctx, person.Level):
		l.Path = levelPath(person.Level)
	default:
		l.Text = "playing"
	}
	return l
}

// news stands for as long as its level or contest is there.
func (v *visit) news(event presence.Event) (l line, stands bool) {
	l = line{Who: player.Player{Name: event.Name}, Text: words.Event(event)}
	switch {
	case event.Kind == presence.ContestWon:
		_, err := v.Contest(event.Level.Pack)
		l.Path, stands = "/contests/"+event.Level.Pack, err == nil
	case event.Level != levels.ID{}:
		l.Path, stands = levelPath(event.Level), v.HasLevel(v.ctx, event.Level)
	default:
		stands = true
	}
	return l, stands && l.Text != ""
}

func (v *visit) frontJSON() any {
	name, welcome := v.Identity()
	var dailies []string
	for _, game := range v.Games() {
		dailies = append(dailies, v.Today().ID(game).String())
	}
	return map[string]any{
		"name": name, "welcome": welcome, "ssh": v.SSHLine(), "fingerprint": v.site.Fingerprint,
		"online": v.Lobby().Online, "date": v.Today().String(), "levels": dailies, "ladders": v.LadderNames(),
	}
}
