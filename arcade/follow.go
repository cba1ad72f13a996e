package arcade

import (
	"context"
	"errors"
	"sync"

	"ssh-arcade/arcade/internal/backend"
	"ssh-arcade/arcade/internal/store"
)

// follow keeps memory up to date with what other nodes store, until Close.
func (a *Arcade) follow(ctx context.Context, db *store.Store) {
	ctx, stop := context.WithCancel(context.WithoutCancel(ctx))
	var follower sync.WaitGroup
	follower.Go(func() {
		db.Follow(ctx, a.catchUp, func(err error) {
			switch wasAway := a.databaseAway.Swap(err != nil); {
			case errors.Is(err, store.ErrRewound):
				a.halt(err)
			case err != nil && !wasAway:
				a.log.Error("cannot follow the other nodes; retrying until it works", "error", err)
			case err == nil && wasAway:
				a.log.Info("following the other nodes again")
			}
		})
	})
	a.closers = append(a.closers, func() error { stop(); follower.Wait(); return nil })
}

// catchUp is safe to repeat. Players and dailies come before the runs that need their names and pars.
func (a *Arcade) catchUp(ctx context.Context, changes store.Changes) error {
	b := a.services
	var failures []error
	reloadIf := func(changed bool, reload func(context.Context) error) {
		if changed {
			failures = append(failures, reload(ctx))
		}
	}
	for _, id := range changes.Deleted {
		b.Players.Forget(id)
	}
	for _, id := range changes.Players {
		failures = append(failures, b.Players.Refresh(ctx, id))
	}
	reloadIf(changes.Dailies, b.Daily.Reload)
	if err := errors.Join(failures...); err != nil {
		return err
	}
	for _, run := range changes.Runs {
		b.Boards.Enter(run)
	}
	for _, id := range changes.Scores {
		failures = append(failures, b.Boards.Reload(ctx, id))
	}
	for _, id := range changes.Assists {
		failures = append(failures, b.Referee.Refresh(ctx, id))
	}
	reloadIf(changes.Published, b.Workshop.Reload)
	reloadIf(changes.Pars, b.Pars.Reload)
	reloadIf(changes.Bans, a.backend.ReloadBans)
	if err := errors.Join(failures...); err != nil {
		return err
	}
	for id, reason := range changes.Kicks {
		b.Sessions.EndPlayer(b.Players.Get(id).ID, backend.Kicked(reason))
	}
	if changes.Announcement != "" {
		b.Sessions.Announce(changes.Announcement)
	}
	return nil
}
