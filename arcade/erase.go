package arcade

import (
	"context"
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"time"

	"ssh-arcade/arcade/internal/store"
)

// copyDays is how long a copy of the database stays in the data folder, with the
// players who have been deleted since. It is as long as the package keeps a backup.
const copyDays = 14

// sweepPlayers forgets those who left with nothing stored, unless something of theirs may be waiting for the store.
func (a *Arcade) sweepPlayers(context.Context) {
	if !a.savingDelayed() {
		a.services.Players.Sweep()
	}
}

// startErasing removes, now and then every minute, what the data folder still has of deleted players.
func (a *Arcade) startErasing(ctx context.Context, db *store.Store, data string) {
	failing := false
	erase := func(ctx context.Context) {
		err := errors.Join(db.Scrub(ctx), a.expireCopies(data, db.Shared()))
		if err != nil && !failing && ctx.Err() == nil {
			a.log.Warn("cannot remove the traces of deleted players; retrying every minute", "error", err)
		}
		failing = err != nil
	}
	erase(ctx)
	a.everyMinute(ctx, erase)
}

// expireCopies removes the old copies that upgrades have made, whole or cut short by a
// crash. On a node it also removes the database that Migrate has left.
func (a *Arcade) expireCopies(data string, isNode bool) (err error) {
	matching := func(pattern string) []string {
		names, _ := fs.Glob(os.DirFS(data), pattern) // fails only on a bad pattern
		return names
	}
	fresh := func(name string) bool {
		info, err := os.Lstat(filepath.Join(data, name))
		return err != nil || !info.Mode().IsRegular() || time.Since(info.ModTime()) < copyDays*24*time.Hour
	}
	expired := slices.DeleteFunc(slices.Concat(matching(databaseFile+".v[0-9]*.bak"), matching(".arcade-[0-9]*")), fresh)
	// A database that has changed since the move has something that PostgreSQL lacks.
	if isNode && !fresh(movedFile) && unchangedSinceMove(data) {
		expired = append(expired, databaseFile, movedFile)
	}
	for _, name := range expired {
		failure := os.Remove(filepath.Join(data, name))
		if failure == nil {
			a.log.Info("removed an old copy of the database", "file", name)
		}
		err = errors.Join(err, failure)
	}
	return err
}

func unchangedSinceMove(data string) bool {
	moved, movedErr := os.Stat(filepath.Join(data, movedFile))
	database, err := os.Stat(filepath.Join(data, databaseFile))
	return movedErr == nil && err == nil && !database.ModTime().After(moved.ModTime()) &&
		!mayExist(filepath.Join(data, databaseFile+"-wal"))
}
