package arcade

import (
	"context"

	"ssh-arcade/arcade/internal/moderation"
	"ssh-arcade/arcade/internal/store"
)

func (a *Arcade) openModeration(ctx context.Context, db *store.Store) (err error) {
	s := a.services
	s.Moderation, err = moderation.Open(ctx, moderation.Config{
		Store: db, Players: s.Players, Bans: s.Bans, Boards: s.Boards, Ladders: s.Seasons.Ladders,
		Presence: s.Presence, Now: s.Now, Enforce: a.backend.EnforceEntry,
	})
	return err
}

// startModeration shows the players whose bans have run out, even if nobody connects.
func (a *Arcade) startModeration(ctx context.Context) {
	a.everyMinute(ctx, func(ctx context.Context) { a.warnOfBans(a.services.Moderation.FollowBans(ctx)) })
}

func (a *Arcade) warnOfBans(err error) {
	if err != nil {
		a.log.Warn("cannot show a player whose ban is over; retrying every minute", "error", err)
	}
}
