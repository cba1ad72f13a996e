package arcade

import (
	"context"
	"crypto/rand"
	"crypto/sha256"

	"ssh-arcade/arcade/internal/backend"
	"ssh-arcade/arcade/internal/ban"
	"ssh-arcade/arcade/internal/daily"
	"ssh-arcade/arcade/internal/fairplay"
	"ssh-arcade/arcade/internal/news"
	"ssh-arcade/arcade/internal/outbox"
	"ssh-arcade/arcade/internal/play"
	"ssh-arcade/arcade/internal/player"
	"ssh-arcade/arcade/internal/presence"
	"ssh-arcade/arcade/internal/race"
	"ssh-arcade/arcade/internal/search"
	"ssh-arcade/arcade/internal/store"
	"ssh-arcade/arcade/internal/workshop"
	"ssh-arcade/leaderboard"
	"ssh-arcade/levels"
)

// load builds, from the store, the parts that answer from memory.
func (a *Arcade) load(ctx context.Context, db *store.Store) (err error) {
	s := a.services
	nameSecret := sha256.Sum256(append([]byte("player names "), a.hostKey.Seed()...))
	s.Players, err = player.Open(ctx, db, nameSecret[:], s.Now)
	if err != nil {
		return err
	}
	s.Bans, err = ban.Open(ctx, db, s.Now)
	if err != nil {
		return err
	}
	s.Daily, err = daily.Open(ctx, db, s.Search, s.Games, s.Now)
	if err != nil {
		return err
	}
	pars, err := countedPars(s.Daily)
	if err != nil {
		return err
	}
	s.Boards, err = leaderboard.Open(ctx, db, pars)
	if err != nil {
		return err
	}
	s.Outbox = outbox.New(s.Players, a.log)
	s.News = news.New(db, s.Outbox, a.log)
	s.Presence = presence.NewHub(s.Now)
	s.Races = race.New(race.Config{Now: s.Now, NewLevel: a.raceLevel, Won: a.raceWon})
	s.Pars, err = search.OpenPars(ctx, s.Search, db, s.Outbox)
	if err != nil {
		return err
	}
	s.Referee, err = fairplay.Open(ctx, fairplay.Config{
		Store: db, Outbox: s.Outbox, Boards: s.Boards, Sealers: []fairplay.Sealer{s.Daily, s.Races}, Now: s.Now,
	})
	if err != nil {
		return err
	}
	s.Play = play.New(play.Config{
		Store: db, Outbox: s.Outbox, Boards: s.Boards, Players: s.Players, Referee: s.Referee,
		Now: s.Now, Log: a.log, RecordSet: a.recordSet,
	})
	s.Workshop, err = workshop.Open(ctx, workshop.Config{
		Store: db, Outbox: s.Outbox, Players: s.Players, Catalog: s.Catalog, Daily: s.Daily,
		Referee: s.Referee, Search: s.Search, Pars: s.Pars,
	})
	return err
}

// start begins the work that goes on until Close.
func (a *Arcade) start(ctx context.Context, db *store.Store, config Config) error {
	s := a.services
	a.closers = append(a.closers, func() error {
		ctx, cancel := context.WithTimeout(context.WithoutCancel(ctx), closeTimeout)
		defer cancel()
		return s.Outbox.Close(ctx, config.Data)
	})
	a.onClose(s.Races.Close)
	if db.Shared() {
		if err := a.joinCluster(config.Store); err != nil {
			return err
		}
	}
	a.observePlayers()
	a.everyMinute(ctx, a.sweepPlayers)
	if err := s.Outbox.Recover(ctx, config.Data); err != nil {
		return err
	}
	s.Outbox.Start(ctx)
	if db.Shared() {
		a.follow(ctx, db)
	}
	return nil
}

func (a *Arcade) observePlayers() {
	s := a.services
	s.Players.Observe(player.Observer{
		Merged: func(from, into player.ID) {
			s.Boards.Merge(from, into)
			s.Referee.Merge(from, into)
			s.Play.Merge(from, into)
			s.Presence.Merge(from, into)
		},
		Renamed: func() {
			s.Boards.Refresh()
			s.Presence.Refresh()
			s.Workshop.Relist()
		},
		Deleted: func(ids []player.ID) {
			for _, id := range ids {
				s.Sessions.EndPlayer(id, backend.ErrDeleted)
				s.Boards.Forget(id)
				s.Referee.Forget(id)
				s.Play.Forget(id)
				s.Races.Forget(id)
				s.Presence.Forget(id)
			}
		},
	})
}

// countedPars gives the par of the levels that earn points: those that no
// player or host can add to.
func countedPars(calendar *daily.Calendar) (func(levels.Key) int, error) {
	builtIn, _, err := levels.Open()
	if err != nil {
		return nil, err
	}
	pars := map[levels.Key]int{}
	for _, pack := range builtIn.Packs() {
		for _, level := range pack.Levels {
			pars[level.Key] = level.Par
		}
	}
	return func(key levels.Key) int {
		if par, isBuiltIn := pars[key]; isBuiltIn {
			return par
		}
		level, _ := calendar.Find(key)
		return level.Par
	}, nil
}

func (a *Arcade) raceLevel(ctx context.Context, game *levels.Game, variant string) (race.Level, error) {
	var seed [32]byte
	rand.Read(seed[:])
	fresh, err := a.services.Search.Fresh(ctx, game, variant, levels.RaceSize, seed)
	if err != nil {
		return race.Level{}, err
	}
	level := levels.Describe(levels.ID{}, game.Title+" race", "", fresh.Board)
	level.Par = len(fresh.Route)
	return race.Level{Level: level, Route: fresh.Route}, nil
}

// recordSet tells the lobby now, and the former holders at their next visit.
func (a *Arcade) recordSet(level levels.ID, run leaderboard.Run, beaten []player.ID) {
	s := a.services
	if level.Pack == "" { // a local file
		return
	}
	s.Presence.Post(presence.Event{
		Kind: presence.RecordSet, Who: run.Player, Name: s.Players.Get(run.Player).Name,
		Game: run.Game.Name, Level: level, Score: run.Score,
	})
	for _, holder := range beaten {
		if who := s.Players.Get(holder); who.CanReturn() {
			s.News.Beaten(news.Defeat{Player: who.ID, By: run.Player, Level: level, Key: run.Level})
		}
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
