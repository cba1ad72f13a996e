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
	b := a.services
	nameSecret := sha256.Sum256(append([]byte("player names "), a.hostKey.Seed()...))
	b.Players, err = player.Open(ctx, db, nameSecret[:], b.Now)
	if err != nil {
		return err
	}
	b.Bans, err = ban.Open(ctx, db, b.Now)
	if err != nil {
		return err
	}
	b.Daily, err = daily.Open(ctx, db, b.Search, b.Games, b.Now)
	if err != nil {
		return err
	}
	pars, err := countedPars(b.Daily)
	if err != nil {
		return err
	}
	b.Boards, err = leaderboard.Open(ctx, db, pars)
	if err != nil {
		return err
	}
	b.Outbox = outbox.New(b.Players, a.log)
	b.News = news.New(db, b.Outbox, a.log)
	b.Presence = presence.NewHub(b.Now)
	b.Races = race.New(race.Config{Now: b.Now, NewLevel: a.raceLevel, Won: a.raceWon})
	b.Pars, err = search.OpenPars(ctx, b.Search, db, b.Outbox)
	if err != nil {
		return err
	}
	b.Referee, err = fairplay.Open(ctx, fairplay.Config{
		Store: db, Outbox: b.Outbox, Boards: b.Boards, Sealers: []fairplay.Sealer{b.Daily, b.Races}, Now: b.Now,
	})
	if err != nil {
		return err
	}
	b.Play = play.New(play.Config{
		Store: db, Outbox: b.Outbox, Boards: b.Boards, Players: b.Players, Referee: b.Referee,
		Now: b.Now, Log: a.log, RecordSet: a.recordSet,
	})
	b.Workshop, err = workshop.Open(ctx, workshop.Config{
		Store: db, Outbox: b.Outbox, Players: b.Players, Catalog: b.Catalog, Daily: b.Daily,
		Referee: b.Referee, Search: b.Search, Pars: b.Pars,
	})
	return err
}

// start begins the work that goes on until Close.
func (a *Arcade) start(ctx context.Context, db *store.Store, config Config) error {
	b := a.services
	a.closeWithin(ctx, func(ctx context.Context) error { return b.Outbox.Close(ctx, config.Data) })
	a.closers = append(a.closers, func() error { b.Races.Close(); return nil })
	if db.Shared() {
		if err := a.joinCluster(config.Store); err != nil {
			return err
		}
	}
	a.observePlayers()
	a.everyMinute(ctx, a.sweepPlayers)
	if err := b.Outbox.Recover(ctx, config.Data); err != nil {
		return err
	}
	b.Outbox.Start(ctx)
	if db.Shared() {
		a.follow(ctx, db)
	}
	return nil
}

func (a *Arcade) observePlayers() {
	b := a.services
	b.Players.Observe(player.Observer{
		Merged: func(from, into player.ID) {
			b.Boards.Merge(from, into)
			b.Referee.Merge(from, into)
			b.Play.Merge(from, into)
			b.Presence.Merge(from, into)
		},
		Renamed: func() {
			b.Boards.Refresh()
			b.Presence.Refresh()
			b.Workshop.Relist()
		},
		Deleted: func(ids []player.ID) {
			for _, id := range ids {
				b.Sessions.EndPlayer(id, backend.ErrDeleted)
				b.Boards.Forget(id)
				b.Referee.Forget(id)
				b.Play.Forget(id)
				b.Races.Forget(id)
				b.Presence.Forget(id)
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
	b := a.services
	if level.Pack == "" { // a local file
		return
	}
	b.Presence.Post(presence.Event{
		Kind: presence.RecordSet, Who: run.Player, Name: b.Players.Get(run.Player).Name,
		Game: run.Game.Name, Level: level, Score: run.Score,
	})
	for _, holder := range beaten {
		if who := b.Players.Get(holder); who.CanReturn() {
			b.News.Beaten(news.Defeat{Player: who.ID, By: run.Player, Level: level, Key: run.Level})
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
	if a.services.Quotas.Store(winner.ID, winner.Address, winBytes) == nil {
		a.services.News.RaceWon(winner.ID)
	}
}
