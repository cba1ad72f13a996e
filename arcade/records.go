package arcade

import (
	"ssh-arcade/arcade/internal/news"
	"ssh-arcade/arcade/internal/player"
	"ssh-arcade/arcade/internal/presence"
	"ssh-arcade/leaderboard"
	"ssh-arcade/levels"
)

// recordSet tells the lobby and the club now, and the former holders at their next visit.
func (a *Arcade) recordSet(level levels.ID, run leaderboard.Run, beaten []player.ID) {
	s := a.services
	if level.Pack == "" { // a local file
		return
	}
	s.Presence.Post(a.runEvent(level, run))
	a.tell(news.Event{
		Kind: news.RecordSet, Level: levels.Info{ID: level, Key: run.Level, Game: run.Game},
		Places: []news.Place{{Player: run.Player, Rank: 1, Score: run.Score}},
	})
	for _, holder := range beaten {
		if who := s.Players.Get(holder); who.CanReturn() {
			s.News.Beaten(news.Defeat{Player: who.ID, By: run.Player, Level: level, Key: run.Level})
		}
	}
}

// bettered tells the lobby of a run that beats par, although it is no record.
func (a *Arcade) bettered(level levels.ID, run leaderboard.Run) {
	if event := a.runEvent(level, run); level.Pack != "" && event.Kind == presence.ParBeaten {
		a.services.Presence.Post(event)
	}
}

// runEvent describes a run as a record or, if it does, as beating par.
func (a *Arcade) runEvent(level levels.ID, run leaderboard.Run) presence.Event {
	s := a.services
	event := presence.Event{
		Kind: presence.RecordSet, Who: run.Player, Name: s.Players.Get(run.Player).Name,
		Game: run.Game.Name, Level: level, Score: run.Score,
	}
	info, err := s.Catalog.Info(level)
	if err != nil || info.Key != run.Level {
		info = levels.Info{Key: run.Level, Game: run.Game} // its par may still be known by its key
	}
	if par := s.Pars.Of(info); run.Score.Moves < par {
		event.Kind, event.Par = presence.ParBeaten, par
	}
	return event
}
