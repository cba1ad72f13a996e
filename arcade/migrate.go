package arcade

import (
	"context"
	"errors"
	"fmt"
	"os"
	"path/filepath"

	"ssh-arcade/arcade/internal/store"
)

const movedFileText = "arcade.db has been moved to PostgreSQL. A node removes it %d days after this file's date.\n"

// Migrated counts what Migrate has copied.
type Migrated = store.Moved

// Migrate copies the SQLite arcade in a data folder, host key included, into an
// empty PostgreSQL database: all of it or nothing. The folder keeps its copy for a while.
func Migrate(ctx context.Context, data, url string) (_ Migrated, err error) {
	database, keyPath := filepath.Join(data, databaseFile), filepath.Join(data, hostKeyFile)
	if !store.IsPostgres(url) {
		return Migrated{}, errors.New("the target must be a postgres:// URL")
	}
	if !mayExist(database) {
		return Migrated{}, fmt.Errorf("%s holds no arcade to move", data)
	}
	unlock, err := lockFolder(data)
	if err != nil {
		return Migrated{}, err
	}
	defer func() { err = errors.Join(err, unlock()) }()
	hostKey, err := readHostKey(keyPath)
	if err != nil {
		return Migrated{}, fmt.Errorf("cannot move %s: %w", data, err)
	}
	db, err := store.Open(ctx, database)
	if err != nil {
		return Migrated{}, err
	}
	moved, err := db.Move(ctx, url, hostKey)
	closing := db.Close() // its last write, which has to come before the mark's date
	if err != nil {
		return Migrated{}, errors.Join(fmt.Errorf("nothing was moved: %w", err), closing)
	}
	err = os.WriteFile(filepath.Join(data, movedFile), fmt.Appendf(nil, movedFileText, copyDays), 0o600)
	return moved, errors.Join(closing, err, markAsNode(data))
}
