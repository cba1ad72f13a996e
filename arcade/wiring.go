package arcade

import (
	"context"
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
	"ssh-arcade/arcade/internal/rush"
	"ssh-arcade/arcade/internal/search"
	"ssh-arcade/arcade/internal/store"
	"ssh-arcade/arcade/internal/workshop"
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
	type opener func(context.Context, *store.Store) error
	for _, open := range []opener{a.openClub, a.openHost, a.openBoards, a.openContests} {
		if err := open(ctx, db); err != nil {
			return err
		}
	}
	s.Outbox = outbox.New(s.Players, a.log)
	s.News = news.New(db, s.Outbox, a.log)
	s.Presence = presence.NewHub(s.Now)
	if err := a.openSeasons(ctx, db); err != nil {
		return err
	}
	a.openRaces()
	s.Rush = rush.New(rush.Config{Now: s.Now, Make: s.Search.Stage, Record: s.Seasons.AddRush})
	s.Pars, err = search.OpenPars(ctx, s.Search, db, s.Outbox)
	if err != nil {
		return err
	}
	s.Referee, err = fairplay.Open(ctx, fairplay.Config{
		Store: db, Outbox: s.Outbox, Boards: s.Boards, Now: s.Now,
		Sealers: []fairplay.Sealer{s.Daily, s.Races, s.Rush, s.Contests},
	})
	if err != nil {
		return err
	}
	s.Play = play.New(play.Config{
		Store: db, Outbox: s.Outbox, Boards: s.Boards, Players: s.Players, Referee: s.Referee,
		Now: s.Now, Log: a.log, RecordSet: a.recordSet, Bettered: a.bettered,
	})
	s.Workshop, err = workshop.Open(ctx, workshop.Config{
		Store: db, Outbox: s.Outbox, Players: s.Players, Catalog: s.Catalog, Daily: s.Daily,
		Referee: s.Referee, Search: s.Search, Pars: s.Pars,
	})
	if err != nil {
		return err
	}
	return a.openModeration(ctx, db)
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
	a.startClosingSeasons(ctx)
	a.startClub(ctx)
	a.startContests(ctx)
	a.startModeration(ctx)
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
			s.Seasons.Forget(from) // whoever linked them reads the joint player again
		},
		Renamed: func() {
			s.Boards.Refresh()
			s.Presence.Refresh()
			s.Seasons.Refresh()
			s.Workshop.Relist()
		},
		Deleted: func(ids []player.ID) {
			for _, id := range ids {
				s.Sessions.EndPlayer(id, backend.ErrDeleted)
				s.Boards.Forget(id)
				s.Referee.Forget(id)
				s.Play.Forget(id)
				s.Races.Forget(id)
				s.Seasons.Forget(id)
				s.Presence.Forget(id)
			}
		},
	})
}
