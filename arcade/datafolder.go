package arcade

import (
	"context"
	"crypto/ed25519"
	"errors"
	"fmt"
	"os"
	"path/filepath"

	"github.com/gofrs/flock"

	"ssh-arcade/arcade/internal/server"
	"ssh-arcade/arcade/internal/store"
)

// The files in a data folder.
const (
	hostKeyFile  = "ssh_host_ed25519_key"
	databaseFile = "arcade.db"
	lockFile     = "lock"
	// nodeFile marks the folder of a node, so that no backup of it passes for the arcade's.
	nodeFile = "postgres"
	// movedFile says that Migrate has copied the database, and when.
	movedFile = "arcade.db.moved"
)

const nodeFileText = "This arcade keeps its data in PostgreSQL. Back it up with pg_dump.\n"

// openStore opens the store and finds the host key.
func (a *Arcade) openStore(ctx context.Context, config Config) (db *store.Store, err error) {
	if store.IsPostgres(config.Store) {
		return a.openNode(ctx, config)
	}
	if config.Store != "" && config.Store != "sqlite" && config.Store != "memory" {
		return nil, errors.New("the store must be sqlite, memory or a postgres:// URL")
	}
	unlock, err := lockFolder(config.Data)
	if err != nil {
		return nil, err
	}
	a.closers = append(a.closers, unlock)
	a.hostKey, err = server.HostKey(filepath.Join(config.Data, hostKeyFile))
	if err != nil {
		return nil, err
	}
	if config.Store == "memory" {
		db, err = store.OpenMemory(ctx)
	} else {
		db, err = a.openSQLite(ctx, config.Data)
	}
	if err == nil {
		a.closers = append(a.closers, db.Close)
		a.startErasing(ctx, db, config.Data)
	}
	return db, err
}

func (a *Arcade) openSQLite(ctx context.Context, data string) (*store.Store, error) {
	db, err := store.Open(ctx, filepath.Join(data, databaseFile))
	if err != nil {
		return nil, err
	}
	if db.Backup != "" {
		a.log.Info("migrated the database", "copy_of_the_old_one", db.Backup, "kept_for_days", copyDays)
	}
	_ = os.Remove(filepath.Join(data, movedFile)) // there is seldom one
	wasNode := os.Remove(filepath.Join(data, nodeFile)) == nil
	if wasNode {
		a.log.Warn("this folder last served from PostgreSQL; what was stored there is not here")
	}
	return db, nil
}

// openNode takes no lock, since a node keeps nothing of its own in the folder.
func (a *Arcade) openNode(ctx context.Context, config Config) (*store.Store, error) {
	proposed, err := proposeHostKey(filepath.Join(config.Data, hostKeyFile))
	if err != nil {
		return nil, err
	}
	db, err := store.OpenPostgres(ctx, config.Store)
	if err != nil {
		return nil, err
	}
	a.closers = append(a.closers, db.Close)
	a.hostKey, err = db.HostKey(ctx, proposed)
	if err != nil {
		return nil, err
	}
	if mayExist(filepath.Join(config.Data, databaseFile)) && !mayExist(filepath.Join(config.Data, nodeFile)) {
		a.log.Warn("the data folder holds an SQLite arcade, which this node does not use; arcade migrate moves it")
	}
	a.startErasing(ctx, db, config.Data)
	return db, markAsNode(config.Data)
}

// proposeHostKey prefers a key that players may know already.
func proposeHostKey(path string) (ed25519.PrivateKey, error) {
	if mayExist(path) {
		return server.HostKey(path)
	}
	_, key, err := ed25519.GenerateKey(nil)
	return key, err
}

func markAsNode(data string) error {
	err := os.MkdirAll(data, 0o700)
	if path := filepath.Join(data, nodeFile); err == nil && !mayExist(path) {
		err = os.WriteFile(path, []byte(nodeFileText), 0o600)
	}
	if err != nil {
		return fmt.Errorf("mark the data folder: %w", err)
	}
	return nil
}

// lockFolder makes a data folder if need be, and claims it until unlock or the end of the process.
// Two arcades on one database would each answer from a different memory.
func lockFolder(folder string) (unlock func() error, err error) {
	if err := os.MkdirAll(folder, 0o700); err != nil {
		return nil, fmt.Errorf("make the data folder: %w", err)
	}
	lock := flock.New(filepath.Join(folder, lockFile))
	switch locked, err := lock.TryLock(); {
	case err != nil:
		return nil, fmt.Errorf("lock the data folder: %w", err)
	case !locked:
		return nil, fmt.Errorf("another arcade is using the data folder %s; "+
			"stop it, or choose another with --data", folder)
	}
	return lock.Unlock, nil
}
