package arcade

import (
	"context"

	"ssh-arcade/arcade/internal/presence"
	"ssh-arcade/arcade/internal/season"
	"ssh-arcade/arcade/internal/store"
	"ssh-arcade/leaderboard/ladder"
)

func (a *Arcade) openSeasons(ctx context.Context, db *store.Store) (err error) {
	s := a.services
	s.Seasons, err = season.Open(ctx, season.Config{
		Store: db, Outbox: s.Outbox, Players: s.Players, Now: s.Now, Closed: a.seasonClosed,
	})
	return err
}

// startClosingSeasons closes those that are over, now and then every minute.
func (a *Arcade) startClosingSeasons(ctx context.Context) {
	closeDue := a.whileSaving(func(ctx context.Context) {
		if err := a.services.Seasons.CloseDue(ctx); err != nil && ctx.Err() == nil {
			a.log.Warn("cannot close the season; retrying every minute", "error", err)
		}
	})
	closeDue(ctx)
	a.everyMinute(ctx, closeDue)
}

// seasonClosed tells the lobby of the winners.
func (a *Arcade) seasonClosed(places []ladder.Place) {
	s := a.services
	for _, place := range places {
		if place.Rank == 1 && place.Badge() {
			s.Presence.Post(presence.Event{
				Kind: presence.SeasonWon, Who: place.Player, Name: s.Players.Get(place.Player).Name, Ladder: place.Key,
			})
		}
	}
}
