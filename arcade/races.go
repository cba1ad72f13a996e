package arcade

import (
	"context"
	"crypto/rand"
	"slices"

	"ssh-arcade/arcade/internal/presence"
	"ssh-arcade/arcade/internal/race"
	"ssh-arcade/arcade/internal/season"
	"ssh-arcade/levels"
)

func (a *Arcade) openRaces() {
	s := a.services
	// The usual game is the first in which rivals see each other.
	usual := max(slices.IndexFunc(s.Games, func(game *levels.Game) bool { return game.SharedBoard }), 0)
	s.Races = race.New(race.Config{
		Now: s.Now, Usual: s.Games[usual], NewLevel: a.raceLevel, Won: a.raceWon, Rate: a.rateRace,
	})
}

func (a *Arcade) raceLevel(ctx context.Context, setup levels.RaceSetup) (race.Level, error) {
	var seed [32]byte
	rand.Read(seed[:])
	fresh, err := a.services.Search.Fresh(ctx, setup.Game, setup.Variant, setup.Size, seed)
	if err != nil {
		return race.Level{}, err
	}
	level := levels.Describe(levels.ID{}, setup.Game.Title+" race", "", fresh.Board)
	level.Par, level.ParProved = len(fresh.Route), true
	return race.Level{Level: level, Route: fresh.Route}, nil
}

// rateRace hands a round to the ratings, which pass over guests and take a player who is there twice once.
func (a *Arcade) rateRace(round string, places []race.Placing) {
	rated := season.Race{ID: round, At: a.services.Now()}
	for _, p := range places {
		rated.Places = append(rated.Places, season.Placing{Player: p.ID, Place: p.Place})
	}
	if err := a.services.Seasons.AddRace(rated); err != nil {
		a.log.Error("a race was not rated", "error", err)
	}
}

// raceWon tells the lobby, and credits the win within the winner's storage quota.
func (a *Arcade) raceWon(winner race.Win) {
	a.services.Presence.Post(presence.Event{
		Kind: presence.RaceWon, Who: winner.ID, Name: winner.Name,
		Game: winner.Game.Name, Score: winner.Score, Racers: winner.Racers,
	})
	const winBytes = 256
	refusal := a.services.Quotas.Store(winner.ID, winner.Address, winBytes)
	if refusal == nil {
		a.services.News.RaceWon(winner.ID)
	}
}
