package arcade

import (
	"context"

	"ssh-arcade/arcade/internal/host"
	"ssh-arcade/arcade/internal/store"
	"ssh-arcade/levels"
)

func (a *Arcade) openHost(ctx context.Context, db *store.Store) (err error) {
	s := a.services
	config := host.Config{
		Store: db, Catalog: s.Catalog, Files: a.files, Log: a.log,
		ReadFiles: a.readFiles, KeysRead: a.backend.EnforceBans,
	}
	if a.hook != nil {
		a.club, err = a.openClub(ctx, db)
		if err != nil {
			return err
		}
		config.Tell = a.club.tell
	}
	s.Host, err = host.Open(ctx, config)
	a.files = host.Files{}
	return err
}

// startHost begins to post to the webhook, if there is one.
func (a *Arcade) startHost(ctx context.Context) {
	if a.club == nil {
		return
	}
	a.club.tellDailies()
	a.untilClose(ctx, a.club.sender.Run)
	wasDelayed := false
	a.everyMinute(ctx, func(context.Context) {
		delayed := a.savingDelayed()
		if !delayed && !wasDelayed { // the runs that an outage has held up may be the winners
			a.club.tellDailies()
		}
		wasDelayed = delayed
	})
}

// readFiles reads the admin keys and the paths of levels. No pack gets a name that is taken.
func (a *Arcade) readFiles(taken []string) (files host.Files) {
	files.Admins, files.KeysErr = readAdminKeys(a.config.AdminKeys)
	files.Shelves, files.Problems, files.LevelsErr = levels.ReadPaths(a.config.Reading, taken, a.config.Levels...)
	return files
}
