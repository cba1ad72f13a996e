package web

import (
	"ssh-arcade/arcade/internal/contest"
	"ssh-arcade/arcade/internal/player"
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

// line says something of a player, and may lead to a level.
type line struct {
	Who   player.Player
	Text  string
	Level levels.ID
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
		view.People = append(view.People, line{v.Player(person.ID), words.Doing(person.Doing), person.Level})
	}
	for _, event := range lobby.Feed {
		if text := words.Event(event); text != "" && len(view.News) < frontNews {
			view.News = append(view.News, line{player.Player{Name: event.Name}, text, event.Level})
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
