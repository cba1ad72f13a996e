package arcade

import (
	"context"
	"crypto/sha256"
	"fmt"

	"ssh-arcade/arcade/internal/backend"
	"ssh-arcade/arcade/internal/ban"
	"ssh-arcade/arcade/internal/daily"
	"ssh-arcade/arcade/internal/live"
	"ssh-arcade/arcade/internal/news"
	"ssh-arcade/arcade/internal/outbox"
	"ssh-arcade/arcade/internal/play"
	"ssh-arcade/arcade/internal/player"
	"ssh-arcade/arcade/internal/search"
	"ssh-arcade/arcade/internal/store"
	"ssh-arcade/arcade/internal/workshop"
	"ssh-arcade/games"
	"ssh-arcade/leaderboard"
	"ssh-arcade/levels"
)

// load builds, from the store, the parts that answer from memory. The URL is empty
// unless the store is shared.
func (a *Arcade) load(ctx context.Context, db *store.Store, folder, url string) (err error) {
	b := a.backend
	nameSecret := sha256.Sum256(append([]byte("player names "), a.hostKey.Seed()...))
	if b.Players, err = player.Open(ctx, db, nameSecret[:], b.Now); err != nil {
		return err
	}
	if b.Bans, err = ban.Open(ctx, db, b.Now); err != nil {
		return err
	}
	if b.Daily, err = daily.Open(ctx, db, b.Search, b.Now); err != nil {
		return err
	}
	pars, err := countedPars(b.Daily)
	if err != nil {
		return err
	}
	if b.Boards, err = leaderboard.Open(ctx, db, pars); err != nil {
		return err
	}
	b.Outbox = outbox.New(b.Players, a.log)
	b.News = news.New(db, b.Outbox, a.log)
	if b.Pars, err = search.OpenPars(ctx, b.Search, db, b.Outbox); err != nil {
		return err
	}
	b.Play, err = play.Open(ctx, play.Config{
		Store: db, Outbox: b.Outbox, Boards: b.Boards, Players: b.Players, Now: b.Now, Log: a.log, RecordSet: a.recordSet,
	})
	if err != nil {
		return err
	}
	b.Workshop, err = workshop.Open(ctx, workshop.Config{
		Store: db, Outbox: b.Outbox, Players: b.Players, Catalog: b.Catalog, Daily: b.Daily, Search: b.Search, Pars: b.Pars,
	})
	if err != nil {
		return err
	}
	a.closeWithin(ctx, func(ctx context.Context) error { return b.Outbox.Close(ctx, folder) })
	if b.Live, err = a.openLive(ctx, live.Config{Now: b.Now, Course: a.course, Won: a.raceWon}, url); err != nil {
		return err
	}
	a.observePlayers()
	a.everyMinute(ctx, a.sweepPlayers)
	if err := b.Outbox.Recover(ctx, folder); err != nil {
		return err
	}
	b.Outbox.Start(ctx)
	return nil
}

func (a *Arcade) observePlayers() {
	b := a.backend
	b.Players.Observe(player.Observer{
		Merged: func(from, into player.ID) {
			b.Boards.Merge(from, into)
			b.Play.Merge(from, into)
			b.Live.Merge(from, into)
		},
		Renamed: func() {
			b.Boards.Refresh()
			b.Live.Refresh()
			b.Workshop.Relist()
		},
		Deleted: func(ids []player.ID) {
			for _, id := range ids {
				b.Sessions.EndPlayer(id, backend.ErrDeleted)
				b.Boards.Forget(id)
				b.Play.Forget(id)
				b.Live.Forget(id)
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

func (a *Arcade) course(ctx context.Context, game *games.Rules) (live.Course, error) {
	fresh, err := a.backend.Search.RaceLevel(ctx, game)
	if err != nil {
		return live.Course{}, err
	}
	level := levels.Describe(levels.ID{}, backend.GameName(game)+" race", "", fresh.Board)
	level.Par = len(fresh.Route)
	return live.Course{Level: level, Route: fresh.Route}, nil
}

// recordSet tells the lobby now, and the former holders at their next visit.
func (a *Arcade) recordSet(level levels.ID, run leaderboard.Run, beaten []player.ID) {
	b := a.backend
	if level.Pack == "" { // a local file
		return
	}
	did := fmt.Sprintf("set a record on %s: %s", level, backend.Spell(run.Score, run.Game.Metrics[0]))
	b.Live.Post(live.Event{Who: run.Player, Name: b.Players.Get(run.Player).Name, Did: did})
	for _, holder := range beaten {
		if who := b.Players.Get(holder); who.CanReturn() {
			b.News.Beaten(news.Defeat{Player: who.ID, By: run.Player, Level: level, Key: run.Level})
		}
	}
}

// raceWon credits a win, within the winner's storage ration.
func (a *Arcade) raceWon(winner live.Entrant) {
	const winBytes = 256
	if a.backend.Rations.Store(winner.ID, winner.Address, winBytes) == nil {
		a.backend.News.RaceWon(winner.ID)
	}
}
