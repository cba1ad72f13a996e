package arcade

import (
	"context"
	"errors"

	"ssh-arcade/arcade/internal/backend"
	"ssh-arcade/arcade/internal/cluster"
	"ssh-arcade/arcade/internal/store"
	"ssh-arcade/arcade/internal/store/relay"
)

// joinCluster shares races and presence with the other nodes of a database.
func (a *Arcade) joinCluster(url string) error {
	database, err := relay.New(url, a.log)
	if err != nil {
		return err
	}
	s := a.services
	node := cluster.Join(cluster.Config{
		Now: s.Now, Relay: database, Arbiter: database, Hub: s.Presence, Rooms: s.Races, Players: s.Players,
	})
	a.onClose(database.Close)
	a.onClose(node.Close)
	return nil
}

// follow keeps memory up to date with what other nodes store, until Close.
func (a *Arcade) follow(ctx context.Context, db *store.Store) {
	a.untilClose(ctx, func(ctx context.Context) {
		db.Follow(ctx, a.catchUp, func(err error) {
			wasAway := a.databaseAway.Swap(err != nil)
			switch {
			case errors.Is(err, store.ErrRewound):
				a.halt(err)
			case err != nil && !wasAway:
				a.log.Error("cannot follow the other nodes; retrying until it works", "error", err)
			case err == nil && wasAway:
				a.log.Info("following the other nodes again")
			}
		})
	})
}

// catchUp is safe to repeat. Players and levels come before the runs that need their names and pars.
func (a *Arcade) catchUp(ctx context.Context, changes store.Changes) error {
	s := a.services
	var failures []error
	reloadIf := func(changed bool, reload func(context.Context) error) {
		if changed {
			failures = append(failures, reload(ctx))
		}
	}
	for _, id := range changes.Deleted {
		s.Players.Forget(id)
	}
	for _, id := range changes.Players {
		failures = append(failures, s.Players.Refresh(ctx, id))
	}
	reloadIf(changes.Dailies, s.Daily.Reload)
	reloadIf(changes.Host, s.Host.Sync)
	reloadIf(changes.Contests, s.Contests.Reload)
	reloadIf(changes.Moderation, s.Moderation.Sync)
	if err := errors.Join(failures...); err != nil {
		return err
	}
	for _, run := range changes.Runs {
		s.Boards.Enter(run)
	}
	for _, id := range changes.Scores {
		failures = append(failures, s.Boards.Reload(ctx, id))
	}
	for _, id := range changes.Assists {
		failures = append(failures, s.Referee.Refresh(ctx, id))
	}
	for _, id := range changes.Ladders {
		failures = append(failures, s.Seasons.Reload(ctx, id))
	}
	reloadIf(changes.Seasons, s.Seasons.ReloadClosed)
	reloadIf(changes.Published, s.Workshop.Reload)
	reloadIf(changes.Pars, s.Pars.Reload)
	reloadIf(changes.Bans, a.backend.ReloadBans)
	if err := errors.Join(failures...); err != nil {
		return err
	}
	for id, reason := range changes.Kicks {
		s.Sessions.EndPlayer(s.Players.Get(id).ID, backend.Kicked(reason))
	}
	if changes.Announcement != "" {
		s.Sessions.Announce(changes.Announcement)
	}
	return nil
}
