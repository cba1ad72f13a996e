package arcade

import (
	"context"
	"fmt"
	"os"

	"ssh-arcade/arcade/internal/host"
	"ssh-arcade/arcade/internal/keyfile"
	"ssh-arcade/arcade/internal/player"
	"ssh-arcade/arcade/internal/store"
	"ssh-arcade/levels"
)

func (a *Arcade) openHost(ctx context.Context, db *store.Store) (err error) {
	s := a.services
	s.Host, err = host.Open(ctx, host.Config{
		Store: db, Catalog: s.Catalog, Files: a.files, Log: a.log,
		ReadFiles: a.readFiles, KeysRead: a.backend.EnforceBans,
	})
	a.files = host.Files{}
	return err
}

// readFiles reads the admin keys and the paths of levels. No pack gets a name that is taken.
func (a *Arcade) readFiles(taken []string) (files host.Files) {
	files.Admins, files.KeysErr = readAdminKeys(a.config.AdminKeys)
	files.Shelves, files.Problems, files.LevelsErr = levels.ReadPaths(a.config.Reading, taken, a.config.Levels...)
	return files
}

func readAdminKeys(path string) (map[player.Fingerprint]bool, error) {
	if path == "" {
		return nil, nil
	}
	file, err := os.ReadFile(path)
	if err != nil {
		return nil, fmt.Errorf("read the admin keys: %w", err)
	}
	keys, err := keyfile.Parse(file)
	if err != nil {
		return nil, fmt.Errorf("admin keys %s, %w", path, err)
	}
	admins := map[player.Fingerprint]bool{}
	for _, key := range keys {
		admins[key.Fingerprint] = true
	}
	return admins, nil
}
